//! Draws a structure as an isometric picture, seen from above its south-east corner.
//!
//! Colours and patterns are this crate's own, and nothing is read from the game. The same input
//! always gives the same picture.

mod camera;
mod cut;
mod legend;
mod light;
mod look;
mod paint;
mod picture;
mod quantise;
mod ray;
mod rgb;
mod scene;

use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Rotation};
use quarry_structure::Structure;

pub use cut::Cutaway;
pub use look::has_colour;
pub use picture::Picture;

use camera::Camera;
use scene::Scene;

/// What [`View::size_pixels`] is kept within.
pub const SIZES_PIXELS: RangeInclusive<u32> = 200..=4000;

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub rotation: Rotation,
    pub cutaway: Option<Cutaway>,
    /// The most that the drawing measures either way. A legend adds to its height.
    pub size_pixels: u32,
}

/// A numbered pin, with a line in the legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    /// The cell of a chest, or of a mob's feet, before any turn.
    pub pos: BlockPos,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Mobs,
    Boss,
    Chest,
}

/// `None` if there is nothing to see: only air, or all of it cut away.
pub fn render(structure: &Structure, marks: &[Mark], view: View) -> Option<Picture> {
    let scene = Scene::new(structure, view.rotation, view.cutaway);
    let turn =
        |mark: &Mark| Mark { pos: view.rotation.turn(mark.pos, structure.size()), ..mark.clone() };
    let marks: Vec<_> = marks.iter().map(turn).collect();
    let size = view.size_pixels.clamp(*SIZES_PIXELS.start(), *SIZES_PIXELS.end());
    let camera = Camera::framing(&scene, &marks, size)?;
    let mut picture = paint::paint(&scene, &camera);
    legend::draw(&mut picture, &scene, &camera, &marks);
    Some(picture)
}
