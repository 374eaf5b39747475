use std::time::Duration;

use quarry_protocol::{BlockPos, Bounds, Facing, Item, Rotation, StatusEffect};
use quarry_structure::BlockState;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct MechanismSettings {
    pub enabled: bool,
    /// Timers and regions heed the players who are this near the ruin.
    pub scan_radius: u32,
    pub period_ticks: u32,
    pub max_fill_volume: usize,
    /// Alive at once from one ruin's mechanisms.
    pub max_mobs: u32,
    /// How many mechanisms in a row may set each other off.
    pub max_chain: u32,
}

/// A ruin that was made to order stores these, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mechanism {
    /// Unique in the blueprint. What has fired is stored under it.
    pub id: String,
    pub trigger: Trigger,
    pub deeds: Vec<Deed>,
    pub once: bool,
    pub cooldown: Duration,
    pub require_stage: u32,
    /// Of its audience.
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    Interact(BlockPos),
    BlockBreak(BlockPos),
    Redstone(BlockPos),
    RegionEnter(Bounds),
    Timer(Duration),
    Stage(u32),
}

/// What a blueprint calls an action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Fill {
        area: Bounds,
        state: String,
    },
    Spawn {
        feet: BlockPos,
        mob: String,
        count: u32,
        level: u32,
    },
    Message {
        text: String,
    },
    Title {
        title: String,
        subtitle: String,
    },
    Sound {
        sound: String,
        volume: f32,
        pitch: f32,
    },
    Effect {
        effect: StatusEffect,
    },
    /// With no leading slash.
    Command {
        command: String,
        as_player: bool,
        target: Target,
    },
    /// `table` is an id in [`crate::Content::loot_tables`].
    Loot {
        table: String,
        pos: Option<BlockPos>,
        growth_scaled: bool,
        target: Target,
    },
    Teleport {
        feet: BlockPos,
        facing: Option<Facing>,
        target: Target,
    },
    Particle {
        pos: BlockPos,
        particle: String,
        count: u32,
        spread: f32,
    },
    Give {
        item: Item,
        target: Target,
    },
    Npc {
        feet: BlockPos,
        name: String,
        skin: Option<String>,
        yaw: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// The player who set the mechanism off, if one did.
    Trigger,
    /// Its whole audience.
    All,
}

/// Run by the console, once, when the ruin is built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpawnCommand {
    pub pos: BlockPos,
    /// With no leading slash.
    pub command: String,
}

impl Mechanism {
    /// The same mechanism in a structure that is turned, where each position goes to `place` of it.
    #[must_use]
    pub fn moved(&self, rotation: Rotation, place: impl Fn(BlockPos) -> BlockPos) -> Self {
        let shift = |pos: &mut BlockPos| *pos = place(*pos);
        let shift_box = |area: &mut Bounds| {
            *area = Bounds::of_block(place(area.min)).union(Bounds::of_block(place(area.max)));
        };
        let turn = |yaw: &mut f32| *yaw = (*yaw + rotation.degrees() as f32).rem_euclid(360.0);
        let mut moved = self.clone();
        match &mut moved.trigger {
            Trigger::Interact(pos) | Trigger::BlockBreak(pos) | Trigger::Redstone(pos) => {
                shift(pos)
            }
            Trigger::RegionEnter(area) => shift_box(area),
            Trigger::Timer(_) | Trigger::Stage(_) => {}
        }
        for deed in &mut moved.deeds {
            match deed {
                Deed::Fill { area, state } => {
                    shift_box(area);
                    if let Ok(block) = state.parse::<BlockState>() {
                        *state = block.rotated(rotation).to_string();
                    }
                }
                Deed::Spawn { feet: pos, .. }
                | Deed::Particle { pos, .. }
                | Deed::Loot { pos: Some(pos), .. } => shift(pos),
                Deed::Teleport { feet, facing, .. } => {
                    shift(feet);
                    facing.iter_mut().for_each(|facing| turn(&mut facing.yaw));
                }
                Deed::Npc { feet, yaw, .. } => {
                    shift(feet);
                    turn(yaw);
                }
                _ => {}
            }
        }
        moved
    }

    /// Whether it gives, loots or runs a command.
    pub fn pays(&self) -> bool {
        let pays =
            |deed| matches!(deed, &Deed::Give { .. } | Deed::Loot { .. } | Deed::Command { .. });
        self.deeds.iter().any(pays)
    }

    pub fn fills(&self) -> impl Iterator<Item = Bounds> {
        self.deeds.iter().filter_map(|deed| match deed {
            Deed::Fill { area, .. } => Some(*area),
            _ => None,
        })
    }

    /// The blocks that it changes or is set off by. They belong to the ruin's box.
    pub fn blocks(&self) -> impl Iterator<Item = Bounds> {
        self.fills().chain(self.trigger.block().map(Bounds::of_block))
    }
}

impl Trigger {
    pub const fn block(self) -> Option<BlockPos> {
        match self {
            Self::Interact(pos) | Self::BlockBreak(pos) | Self::Redstone(pos) => Some(pos),
            Self::RegionEnter(_) | Self::Timer(_) | Self::Stage(_) => None,
        }
    }

    pub(crate) const fn has_player(self) -> bool {
        !matches!(self, Self::Redstone(_) | Self::Stage(_))
    }
}
