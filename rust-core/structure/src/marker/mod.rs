//! Signs that stand for blueprint entries.

mod text;

use std::fmt;

use quarry_protocol::BlockPos;

use crate::nbt::Compound;
use crate::{BlockState, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    /// The sign's own cell. A mob stands in it, on the block below.
    pub pos: BlockPos,
    /// The way that the sign's text looks.
    pub facing: Side,
    pub kind: MarkerKind,
}

/// Names are as written: nothing here knows which mobs and tables there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarkerKind {
    /// Each number is at least 1. A MythicMobs name starts with `mm-`.
    Mob {
        mob: String,
        count: u32,
        level: u32,
        stage: u32,
    },
    /// `unlock_stage` is `None` for a blank line, and for `cleared`.
    Chest {
        table: String,
        unlock_stage: Option<u32>,
    },
    Core,
    /// With no leading slash.
    Command(String),
}

/// A sign that has a marker's first line, and then something that the marker cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {tag} sign at {pos} {fault}")]
pub struct MarkerProblem {
    pub pos: BlockPos,
    tag: String,
    fault: String,
    pub help: &'static str,
}

type Lines = [String; 4];
/// What is wrong, and how the sign is written.
type Fault = (String, &'static str);

const MOB_HELP: &str = "Its lines are [mob], the mob, count*level such as 3*2, and the stage";
const CHEST_HELP: &str = "Its lines are [chest], the loot table, and a stage or `cleared`";
const COMMAND_HELP: &str = "Write the command on lines 2 to 4, which are joined with spaces";

impl Marker {
    /// `None` if neither side of the sign is a marker. The front is asked first.
    pub(crate) fn of_sign(
        pos: BlockPos,
        sign: &BlockState,
        data: &Compound,
    ) -> Option<Result<Self, MarkerProblem>> {
        if !sign.id().ends_with("sign") {
            return None;
        }
        let front = facing(sign);
        let sides = [(text::front(data), front), (text::back(data), front.opposite())];
        sides.into_iter().find_map(|(lines, facing)| {
            let tag = lines[0].to_lowercase();
            Some(match kind(&tag, &lines)? {
                Ok(kind) => Ok(Self { pos, facing, kind }),
                Err((fault, help)) => Err(MarkerProblem { pos, tag, fault, help }),
            })
        })
    }

    /// What is placed where `sign` was.
    pub fn block(&self, sign: &BlockState) -> BlockState {
        let is_wet = sign.property("waterlogged") == Some("true");
        match self.kind {
            MarkerKind::Chest { .. } => BlockState::of("chest")
                .with("facing", self.facing.name())
                .with("type", "single")
                .with("waterlogged", is_wet),
            MarkerKind::Core => BlockState::of("lodestone"),
            _ if is_wet => BlockState::of("water").with("level", 0),
            _ => BlockState::air(),
        }
    }
}

impl fmt::Display for MarkerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mob { mob, count, level, stage } => {
                write!(f, "mob: {count} {mob}, level {level}, stage {stage}")
            }
            Self::Chest { table, unlock_stage: None } => write!(f, "chest: {table}"),
            Self::Chest { table, unlock_stage: Some(stage) } => {
                write!(f, "chest: {table}, stage {stage}")
            }
            Self::Core => f.write_str("core"),
            Self::Command(command) => write!(f, "command: {command}"),
        }
    }
}

fn facing(sign: &BlockState) -> Side {
    let sixteenths = sign.property("rotation").and_then(|text| text.parse::<u8>().ok());
    let standing = Side::South.clockwise((usize::from(sixteenths.unwrap_or(0)) + 2) / 4);
    sign.facing().unwrap_or(standing)
}

fn kind(tag: &str, lines: &Lines) -> Option<Result<MarkerKind, Fault>> {
    Some(match tag {
        "[mob]" | "[spawn]" => mob(or(&lines[1], "zombie"), lines),
        "[mythicmob]" | "[mmob]" => match lines[1].to_lowercase() {
            name if name.is_empty() => Err(("names no mob on line 2".into(), MOB_HELP)),
            name if name.starts_with("mm-") => mob(lines[1].clone(), lines),
            _ => mob(format!("mm-{}", lines[1]), lines),
        },
        "[chest]" | "[loot]" => chest(lines),
        "[core]" => Ok(MarkerKind::Core),
        "[command]" | "[cmd]" => command(lines),
        _ => return None,
    })
}

fn mob(mob: String, lines: &Lines) -> Result<MarkerKind, Fault> {
    let both = or(&lines[2], "1");
    let (count, level) = both.split_once(['*', 'x', 'X', '×']).unwrap_or((&both, "1"));
    let (count, level) = positive(count)
        .zip(positive(level))
        .ok_or_else(|| misplaced(lines, 3, "a count and level", MOB_HELP))?;
    let stage =
        positive(&or(&lines[3], "1")).ok_or_else(|| misplaced(lines, 4, "a stage", MOB_HELP))?;
    Ok(MarkerKind::Mob { mob, count, level, stage })
}

fn chest(lines: &Lines) -> Result<MarkerKind, Fault> {
    let unlock_stage = match lines[2].to_lowercase().as_str() {
        "" | "clear" | "cleared" => None,
        stage => Some(stage.parse().map_err(|_| misplaced(lines, 3, "a stage", CHEST_HELP))?),
    };
    Ok(MarkerKind::Chest { table: or(&lines[1], "default"), unlock_stage })
}

fn command(lines: &Lines) -> Result<MarkerKind, Fault> {
    let parts: Vec<_> = lines[1..].iter().map(String::as_str).filter(|l| !l.is_empty()).collect();
    let joined = parts.join(" ");
    match joined.strip_prefix('/').unwrap_or(&joined) {
        "" => Err(("has no command".into(), COMMAND_HELP)),
        command => Ok(MarkerKind::Command(command.to_owned())),
    }
}

fn or(line: &str, default: &str) -> String {
    if line.is_empty() { default } else { line }.to_owned()
}

fn positive(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|&number| number > 0)
}

fn misplaced(lines: &Lines, number: usize, wanted: &str, help: &'static str) -> Fault {
    let shown: String = lines[number - 1].chars().take(40).collect();
    (format!("has `{shown}` on line {number}, which is not {wanted}"), help)
}
