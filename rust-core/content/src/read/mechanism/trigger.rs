//! What sets a mechanism off.

use std::time::Duration;

use quarry_protocol::{BlockPos, Bounds};

use super::spot::Spots;
use crate::yaml::Field;
use crate::{Goal, Trigger, limits};

const SHORTEST_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
enum Kind {
    Block(fn(BlockPos) -> Trigger),
    Region,
    Timer,
    Stage,
}

const KINDS: [(&str, &str, Kind); 6] = [
    ("INTERACT", "pos x y z", Kind::Block(Trigger::Interact)),
    ("BLOCK_BREAK", "pos x y z", Kind::Block(Trigger::BlockBreak)),
    ("REDSTONE", "pos x y z", Kind::Block(Trigger::Redstone)),
    ("REGION_ENTER", "from to", Kind::Region),
    ("TIMER", "interval", Kind::Timer),
    ("STAGE", "stage", Kind::Stage),
];

pub(super) fn read(entry: Field<'_>, spots: Spots, goal: Option<&Goal>) -> Option<Trigger> {
    match super::kind(entry, &KINDS)? {
        Kind::Block(at) => {
            let pos = Spots::required(entry)?;
            spots.within_reach(entry, Bounds::of_block(pos)).map(|_| at(pos))
        }
        Kind::Region => Spots::area(entry).map(Trigger::RegionEnter),
        Kind::Timer => {
            let field = entry.require("interval")?;
            let interval = field.duration()?;
            if interval < SHORTEST_INTERVAL {
                field.error("`interval` must be half a second or more");
            }
            Some(Trigger::Timer(interval))
        }
        Kind::Stage => {
            let field = entry.require("stage")?;
            let stage = stage(field, goal)?;
            if stage == 0 {
                field.error("this never fires: stages count from 1");
            }
            Some(Trigger::Stage(stage))
        }
    }
}

pub(super) fn stage(field: Field<'_>, goal: Option<&Goal>) -> Option<u32> {
    let stage = field.whole(0..=limits::STAGES + 1)?;
    if let Some(once_cleared) = goal.map(Goal::stage_once_cleared).filter(|&last| stage > last) {
        field
            .error(format!("this never fires: the ruin does not reach stage {stage}"))
            .help(format!("The clear counts as stage {once_cleared}"));
    }
    Some(stage)
}
