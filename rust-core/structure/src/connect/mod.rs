//! The parts of a state that the game works out from a block's neighbours. Ruins are written
//! without physics, so whatever is missing here would stay missing.

mod rules;
mod shape;

use std::collections::BTreeMap;

use quarry_protocol::BlockPos;
use shape::Shape;

use crate::{Edit, Structure, StructureError, limits};

/// A structure, with the shape of each state of its palette.
struct Scene<'a> {
    structure: &'a mut Structure,
    shapes: Vec<Shape>,
}

/// Properties to set, or under [`rules::NAME`] another block to become.
type Change = Vec<(&'static str, &'static str)>;

/// Gives a file from before 1.13 its corners, connections, pairs and halves.
pub(crate) fn connect_old(structure: &mut Structure) -> Result<(), StructureError> {
    let shapes = structure.palette().iter().map(Shape::of).collect();
    let mut scene = Scene { structure, shapes };
    let mut changed = BTreeMap::new();
    for pos in scene.structure.bounds().positions() {
        let Some(index) = scene.structure.cell(pos) else { continue };
        let Some(change) = rules::change(&scene, pos) else { continue };
        let index = *changed.entry((index, change)).or_insert_with_key(|(_, change)| {
            let mut state = scene.structure.palette()[index].clone();
            for &(key, value) in change {
                match key {
                    rules::NAME => state.name = format!("minecraft:{value}"),
                    _ => state = state.with(key, value),
                }
            }
            scene.shapes.push(Shape::of(&state));
            scene.structure.push_state(state)
        });
        scene.structure.set_cell(pos, index);
        StructureError::check_count(changed.len(), limits::PALETTE_STATES, "palette entries")?;
    }
    structure.edit_palette(|_| Edit::Keep);
    Ok(())
}

impl Scene<'_> {
    fn shape(&self, pos: BlockPos) -> Shape {
        self.structure.cell(pos).map_or(Shape::Air, |index| self.shapes[index])
    }

    /// The empty text where the terrain stays.
    fn id(&self, pos: BlockPos) -> &str {
        self.structure.state(pos).map_or("", |state| state.id())
    }

    fn has(&self, pos: BlockPos, key: &str, value: &str) -> bool {
        self.structure.state(pos).and_then(|state| state.property(key)) == Some(value)
    }

    fn facing(&self, pos: BlockPos) -> Option<crate::Side> {
        self.structure.state(pos)?.facing()
    }
}
