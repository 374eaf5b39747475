//! What the checkers are told: things that happen on the server, never the core's own state.

use quarry_protocol::{
    Action, AnchorId, Blocks, Lease, Notice, Place, PlayerId, Proposal, Stamp, WorldId,
};

use super::asset::Asset;
use super::pack::{ARRIVED, asset_of_table};
use super::ruin::Ruin;
use crate::Block;

#[derive(Debug)]
pub(crate) enum Seen {
    Tick,
    /// The core stopped, crashed or was rebuilt, and has lost what it had not stored.
    CoreLost,
    /// Chunks and players are back at their last write.
    Killed,
    Built(Ruin),
    /// The plugin has begun to give a ruin's land back.
    Restoring(AnchorId),
    /// A mechanism or a site writes over these blocks.
    Edited(Vec<Place>),
    /// Anything but the plugin changes a block.
    Changed(Place, Block),
    Spawned(Terms),
    Hurt(Terms, PlayerId),
    Died(Terms),
    Cleared(AnchorId, Vec<PlayerId>),
    /// The loot event, for a table of a ruin.
    Rolled(Asset, AnchorId, PlayerId),
    Given,
    Brushed(Place),
    VaultEmptied(u32),
    GuideSpent(PlayerId),
    /// A script hands out something to spend.
    Issued(Asset, PlayerId, u32),
    /// At the end of a game, every player has tried to take all that this ruin holds.
    Emptied(Ruin),
}

/// A lease, as `docs/storage.md` gives its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Terms {
    pub owner: Owner,
    pub number: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Ruin,
    Realm,
    Mechanism,
    Site,
    Curator,
    Spawner,
    Companion,
}

impl Terms {
    pub fn of(lease: Option<&Lease>) -> Option<Self> {
        let (letter, number) = lease?.0.split(':').nth(2)?.split_at_checked(1)?;
        let owner = match letter {
            "a" => Owner::Ruin,
            "r" => Owner::Realm,
            "m" => Owner::Mechanism,
            "d" => Owner::Site,
            "n" => Owner::Curator,
            "s" => Owner::Spawner,
            "c" => Owner::Companion,
            _ => return None,
        };
        Some(Self { owner, number: number.parse().ok()? })
    }

    /// The ruin whose fight or realm it belongs to.
    pub fn fight(self) -> Option<AnchorId> {
        matches!(self.owner, Owner::Ruin | Owner::Realm).then_some(AnchorId(self.number))
    }
}

impl Seen {
    pub(super) fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Announce { notice: Notice::Spawned { anchor } } => {
                Self::Built(Ruin::of(&anchor)?)
            }
            Action::Announce { notice: Notice::Cleared { anchor, players } } => {
                Self::Cleared(anchor.id, players)
            }
            Action::Announce { notice: Notice::VaultExtracted { stratum, .. } } => {
                Self::VaultEmptied(stratum)
            }
            Action::Propose { proposal: Proposal::Loot { player, anchor, table, .. }, .. } => {
                Self::Rolled(asset_of_table(&table)?, anchor?.id, player)
            }
            Action::WriteBlocks { world, blocks, stamp, .. } => {
                Self::of_write(world, &blocks, &stamp)?
            }
            Action::Spawn { lease, .. } => Self::Spawned(Terms::of(Some(&lease))?),
            Action::Give { .. } => Self::Given,
            Action::Chat { player, text } if text.contains(ARRIVED) => Self::GuideSpent(player),
            _ => return None,
        })
    }

    /// A ruin's stamp is `<database>-<anchor>-<time>`, and its revision 2 is the restore.
    fn of_write(world: WorldId, blocks: &Blocks, stamp: &Stamp) -> Option<Self> {
        if let Ok(anchor) = stamp.owner.split('-').nth(1)?.parse() {
            return (stamp.revision == 2).then_some(Self::Restoring(AnchorId(anchor)));
        }
        let written = (0..blocks.cells.len()).filter(|cell| blocks.state(*cell).is_some());
        Some(Self::Edited(
            written.map(|cell| Place { world, pos: blocks.bounds.pos_at(cell) }).collect(),
        ))
    }
}
