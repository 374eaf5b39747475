//! What is known of a chunk of a ruin that another plugin built, and left no stamp for.

use quarry_protocol::ChunkPos;

use super::Anchor;

/// It stands in [`Anchor::confirmed`] until the chunk is seen restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heritage {
    /// Nobody has looked for what players built there before the move.
    Unexamined = 0x81,
    Examined = 0x82,
    /// Where the ruin has its blocks is not known, so a player's cannot be told from them.
    Uncharted = 0x83,
}

impl Anchor {
    pub(crate) fn is_inherited(&self) -> bool {
        self.confirmed.iter().any(|mark| *mark >= Heritage::Unexamined as u8)
    }

    /// In any of its chunks.
    pub(crate) fn has(&self, heritage: Heritage) -> bool {
        self.confirmed.contains(&(heritage as u8))
    }

    pub(crate) fn is_unexamined_in(&self, chunk: ChunkPos) -> bool {
        let mark = self.chunk_index(chunk).and_then(|index| self.confirmed.get(index));
        mark == Some(&(Heritage::Unexamined as u8))
    }
}
