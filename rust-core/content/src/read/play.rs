//! What only play would show: a blueprint that is at odds with its structure's blocks.
//!
//! All of it is a warning. A mob is moved aside, any block can be clicked, and a command can open
//! any wall.

use quarry_protocol::{BlockPos, Bounds, Rotation};
use quarry_structure::{BlockState, Structure};

use crate::compose::{Base, Fitted, Slot};
use crate::diagnostic::quoted;
use crate::names::short;
use crate::space::Space;
use crate::yaml::Field;
use crate::{
    Chest, Deed, Goal, Mechanism, Medium, SpawnPoint, Trigger, is_container, mob_medium, mob_size,
};

/// How far the engine looks for room: this many blocks around, and twice as many down.
const SEARCH_BLOCKS: i32 = 6;
const WET: [&str; 6] =
    ["water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"];

pub(super) struct Fight<'a> {
    /// With the gate's boss.
    pub points: Vec<(Field<'a>, &'a SpawnPoint)>,
    pub goal: &'a Goal,
    pub mechanisms: &'a [Fitted],
    /// The columns that variants can be put in.
    pub varying: Vec<Bounds>,
    pub chests: &'a [Chest],
    pub cores: &'a [BlockPos],
    /// Whether players are kept from digging until it is won.
    pub is_locked: bool,
}

impl Fight<'_> {
    /// `entries` are the fields of the mechanisms.
    pub fn check(&self, structure: &Structure, entries: &[Field<'_>]) {
        let placed: Option<Vec<_>> = self.mechanisms.iter().map(|it| self.placed(it)).collect();
        let Some(mut placed) = placed else { return };
        let filled: Vec<_> = placed.iter().flat_map(Mechanism::fills).collect();
        let is_dead = |it: &Mechanism| self.is_in_the_air(it.trigger, structure, &filled);
        if entries.len() == placed.len() {
            for (at, _) in entries.iter().zip(&placed).filter(|(_, it)| is_dead(it)) {
                at.note("this trigger is in the air, so no player can set it off")
                    .help("Move it to a block of the structure file, or save the structure again");
            }
        }
        placed.retain(|it| !is_dead(it));
        let (changing, entrances) = ways(&placed);
        let mut space = Space::new(structure);
        space.changing = [changing, self.varying.clone()].concat();
        let sound: Vec<_> =
            self.points.iter().filter(|(at, point)| self.has_room(&space, *at, point)).collect();
        let has_pistons = structure.palette().iter().any(|state| state.id().contains("piston"));
        if !self.is_locked || *self.goal == Goal::Explore || has_pistons || sound.is_empty() {
            return;
        }
        let needed: Vec<_> = sound.into_iter().filter(|(_, point)| self.needs(point)).collect();
        let feet: Vec<_> = needed.iter().map(|(_, point)| point.pos.offset(0, 1, 0)).collect();
        let verdicts = needed.iter().zip(space.walled_in(&feet, &entrances));
        for ((at, point), _) in verdicts.filter(|(_, is_closed)| *is_closed) {
            at.warn(format!("no player can reach this spawn point{}", self.consequence(point)))
                .help("Nobody can dig in a ruin until it is cleared. Give it a door, or a FILL that opens one");
        }
    }

    /// With its positions counted from the corner. `None` if its origin is not known.
    fn placed(&self, Fitted { origin, mechanism }: &Fitted) -> Option<Mechanism> {
        let chests = self.chests.iter().map(|chest| (&chest.id, chest.pos));
        let mut all = chests.chain(self.points.iter().map(|(_, point)| (&point.id, point.pos)));
        let origin = match origin {
            Some(origin) => all.find(|(id, _)| *id == origin)?.1,
            None => BlockPos::default(),
        };
        Some(mechanism.moved(Rotation::None, |pos| origin + pos))
    }

    fn is_in_the_air(&self, trigger: Trigger, structure: &Structure, filled: &[Bounds]) -> bool {
        let (Trigger::Interact(pos) | Trigger::BlockBreak(pos)) = trigger else { return false };
        structure.state(pos).is_some_and(BlockState::is_air)
            && !filled.iter().chain(&self.varying).any(|area| area.contains(pos))
            && !self.chests.iter().any(|chest| chest.pos == pos)
            && !self.cores.contains(&pos)
    }

    /// Reports why not.
    fn has_room(&self, space: &Space<'_>, at: Field<'_>, point: &SpawnPoint) -> bool {
        let (feet, size) = (point.pos.offset(0, 1, 0), mob_size(&point.mob));
        let mob = quoted(short(&point.mob));
        let (min, max) = (
            feet.offset(-SEARCH_BLOCKS, -2 * SEARCH_BLOCKS, -SEARCH_BLOCKS),
            feet.offset(SEARCH_BLOCKS, 0, SEARCH_BLOCKS),
        );
        let around = || Bounds { min: BlockPos { y: min.y.max(0), ..min }, max }.positions();
        let is_wet = |pos| space.structure.state(pos).is_none_or(|it| WET.contains(&it.id()));
        if mob_medium(&point.mob) == Medium::Water && space.changing.is_empty() && !is_wet(feet) {
            let help = "Move it into water, or choose a mob that lives on land";
            at.warn(format!("this spawn point is dry, and {mob} needs water")).help(help);
            return false;
        }
        let fits = |feet| space.obstacle(feet, size).is_none();
        let is_stuck = !fits(feet) && !around().any(fits);
        let consequence = if is_stuck { self.consequence(point) } else { String::new() };
        // One that is given a block too high, as by the cell of a sign, only drops.
        let drops = point.pos.y >= 0 && space.obstacle(point.pos, (0, size.1)).is_none();
        let reported = match space.obstacle(feet, (0, size.1)).filter(|_| !drops) {
            Some(block) => at.warn(format!(
                "this spawn point is in a wall: {mob} would stand in {}{consequence}",
                quoted(block.id())
            )),
            None if is_stuck => {
                at.warn(format!("there is no room for {mob} at this spawn point{consequence}"))
            }
            None => return true,
        };
        let floor =
            space.floor_near(point.pos, SEARCH_BLOCKS, size.1).filter(|it| *it != point.pos);
        reported
            .help_with(|| {
                floor.map(|it| format!("Give the block that it stands on, such as {}", written(it)))
            })
            .help("Move it, or make room. Its position is the block that it stands on");
        false
    }

    fn needs(&self, point: &SpawnPoint) -> bool {
        match self.goal {
            Goal::Explore => true,
            Goal::Stages(stages) => stages.iter().any(|stage| {
                let is_named = stage.kills.is_empty() || stage.kills.contains_key(&point.mob);
                stage.number == point.stage && is_named
            }),
            Goal::Gate(gate) => {
                let is_counted = gate.count_mobs.is_empty() || gate.count_mobs.contains(&point.mob);
                gate.boss.id == point.id || is_counted
            }
        }
    }

    fn consequence(&self, point: &SpawnPoint) -> String {
        match self.goal {
            _ if !self.needs(point) => String::new(),
            Goal::Stages(_) => format!(", so stage {} may never be finished", point.stage),
            Goal::Explore | Goal::Gate(_) => ", so the ruin may never be cleared".to_owned(),
        }
    }
}

/// The blocks that mechanisms change, and where they put players.
fn ways(mechanisms: &[Mechanism]) -> (Vec<Bounds>, Vec<BlockPos>) {
    let broken = mechanisms.iter().filter_map(|it| match it.trigger {
        Trigger::BlockBreak(pos) => Some(Bounds::of_block(pos)),
        _ => None,
    });
    let entrances = mechanisms.iter().flat_map(|it| &it.deeds).filter_map(|deed| match deed {
        Deed::Teleport { feet, .. } => Some(*feet),
        _ => None,
    });
    (broken.chain(mechanisms.iter().flat_map(Mechanism::fills)).collect(), entrances.collect())
}

/// `None` if a variant is not one plain file, so that its size is not known.
pub(super) fn varying(slots: &[Slot], structure: &Structure) -> Option<Vec<Bounds>> {
    let pieces = slots.iter().flat_map(|slot| {
        slot.options.iter().filter_map(move |(_, piece)| Some((slot.pos, piece.as_ref()?)))
    });
    let columns = pieces.map(|(pos, piece)| match &piece.recipe.base {
        Base::File(file) if piece.recipe.plan.slots.is_empty() => {
            let side = file.size().x.max(file.size().z) - 1;
            let (min, max) = (pos.offset(-side, 0, -side), pos.offset(side, 0, side));
            Some(Bounds {
                min: BlockPos { y: 0, ..min },
                max: BlockPos { y: structure.size().y, ..max },
            })
        }
        _ => None,
    });
    columns.collect()
}

/// In air or water a chest is placed, which is a mistake only beside one that was meant.
pub(super) fn check_chest(at: Field<'_>, pos: BlockPos, structure: &Structure) {
    let Some(block) = structure.state(pos).filter(|block| !holds_things(block)) else { return };
    let mut beside = pos.neighbours().into_iter();
    let meant = beside.find(|&pos| structure.state(pos).is_some_and(holds_things));
    let did_you_mean = || meant.map(|it| format!("Did you mean the container at {}?", written(it)));
    if !block.is_air() && block.id() != "water" {
        at.warn(format!("this chest is no container: the block there is {}", quoted(block.id())))
            .help_with(did_you_mean)
            .help("Move it to a container, or to an empty cell, where a chest is then placed");
    } else if structure.state(pos.offset(0, -1, 0)).is_some_and(holds_things) {
        at.warn("this chest is no container but the air over one, so a second chest is placed")
            .help_with(did_you_mean);
    }
}

/// Whether players would think of opening it.
fn holds_things(block: &BlockState) -> bool {
    is_container(&block.name) || matches!(block.id(), "decorated_pot" | "ender_chest" | "vault")
}

fn written(BlockPos { x, y, z }: BlockPos) -> String {
    format!("`x: {x}, y: {y}, z: {z}`")
}
