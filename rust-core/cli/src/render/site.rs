//! An ancient site in cross-section.

use anyhow::{Context, Result, anyhow};
use quarry_content::closest;
use quarry_protocol::{BlockPos, Bounds};
use quarry_render::{Mark, MarkKind};
use quarry_structure::site::{Archetype, Design, Floor, Setting};
use quarry_structure::{BlockState, Structure};

pub const PREFIX: &str = "site:";
/// Between floors, so that none hides the one below. On a server it is as the rock allows.
const STOREY_BLOCKS: i32 = 17;
const SOIL_BLOCKS: i32 = 1;

pub struct Section {
    pub structure: Structure,
    pub marks: Vec<Mark>,
}

pub fn archetype(name: &str) -> Result<Archetype> {
    Archetype::named(name).ok_or_else(|| {
        let names = Archetype::ALL.map(Archetype::name);
        let help = match closest(name, names) {
            Some(other) => format!("Did you mean `{PREFIX}{other}`?"),
            None => format!("The archetypes are {}", names.join(", ")),
        };
        anyhow!("there is no archetype `{name}`\nhelp: {help}")
    })
}

/// The whole site with its shaft cut short, or one stratum of it. Roofs and near walls are off.
pub fn section(archetype: Archetype, seed: u64, stratum: Option<u8>) -> Result<Section> {
    let mut setting = Setting::sample(archetype, seed);
    for (feet, storeys) in setting.chambers.iter_mut().zip(1..) {
        *feet = setting.centre.y - 1 - storeys * STOREY_BLOCKS;
    }
    let Design { structure, plan } = setting.draw().context("the site cannot be drawn")?;
    let chosen = stratum.and_then(|it| plan.floors.get(usize::from(it)));
    let shown = chosen.map_or(plan.bounds, |floor| floor.bounds);
    let (turf, soil) = (ground(archetype).parse::<BlockState>()?, "dirt".parse::<BlockState>()?);
    let mut view = Structure::new(shown.size())?;
    for pos in shown.positions() {
        let depth = setting.centre.y - pos.y;
        let land =
            (0..=SOIL_BLOCKS).contains(&depth).then_some(if depth == 0 { &turf } else { &soil });
        let is_cut = depth > SOIL_BLOCKS && hides_a_room(&plan.floors, pos);
        if let Some(state) = structure.state(pos - plan.bounds.min).or(land).filter(|_| !is_cut) {
            view.set(pos - shown.min, state);
        }
    }
    let floors = plan.floors.iter().zip(0..).filter(|(floor, _)| shown.contains(floor.vault));
    let marks = floors.flat_map(|(floor, stratum)| marks(floor, stratum, chosen.is_some()));
    let marks = marks.map(|mark| Mark { pos: mark.pos - shown.min, ..mark }).collect();
    Ok(Section { structure: view, marks })
}

const fn ground(archetype: Archetype) -> &'static str {
    match archetype {
        Archetype::Catacomb => "grass_block",
        Archetype::SunkenShrine => "moss_block",
        Archetype::Observatory => "red_sand",
    }
}

/// The viewer is to the south-east, and the ladders are in the north and west walls.
fn hides_a_room(floors: &[Floor], pos: BlockPos) -> bool {
    let Some(floor) = floors.iter().find(|floor| pos.y >= floor.room.min.y) else { return false };
    let (Bounds { min, max }, middle) = (floor.room, floor.room.centre());
    let is_in_floor_above = pos.y > max.y + 1 && floors.iter().any(|it| it.bounds.contains(pos));
    let is_far_wall = pos.x < min.x || pos.z < min.z;
    let is_near_wall = pos.x > max.x || pos.z > max.z;
    // With the wall go its corbels, its furniture and the pillar in front of the altar.
    let is_against_it = (pos.x == max.x && pos.z > min.z) || (pos.z == max.z && pos.x > min.x);
    let is_over_altar = pos.y > middle.y && pos.x > middle.x && pos.z > middle.z;
    let is_roof = pos.y > max.y && !is_far_wall;
    let is_beside_ladder = (pos.x == middle.x + 1 && pos.z == min.z - 1)
        || (pos.z == middle.z + 1 && pos.x == min.x - 1);
    let is_shaft_side = pos.y > max.y + 1 && is_beside_ladder;
    let is_near = is_near_wall || (is_against_it && !is_far_wall && pos.y > min.y);
    !is_in_floor_above && (is_near || is_over_altar || is_roof || is_shaft_side)
}

fn marks(floor: &Floor, stratum: u8, in_detail: bool) -> Vec<Mark> {
    let mark = |kind, pos, label: &str| Mark { kind, pos, label: label.to_owned() };
    let mut marks = vec![mark(MarkKind::Chest, floor.vault, &format!("vault {stratum}"))];
    if in_detail {
        let over = |pos: BlockPos| pos.offset(0, 1, 0);
        marks.extend(floor.plug.map(|plug| mark(MarkKind::Chest, over(plug), "plug")));
        marks.extend(floor.traps.iter().map(|trap| mark(MarkKind::Mobs, trap.plate, "trap")));
    }
    marks
}
