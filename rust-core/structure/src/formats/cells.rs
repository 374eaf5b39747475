//! A vanilla file's list of blocks, held in a third of the memory that its entries would take.

use std::collections::BTreeMap;
use std::fmt;

use quarry_protocol::BlockPos;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::vanilla::{Block, Triple};
use crate::limits;
use crate::nbt::Compound;

#[derive(Default)]
pub(super) struct Cells {
    /// In the file's order.
    pub states: Vec<(BlockPos, i32)>,
    /// Of the last entry for each place.
    pub block_entities: BTreeMap<BlockPos, Compound>,
    /// Those of earlier entries too.
    pub stored_block_entities: usize,
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(list: D) -> Result<Self, D::Error> {
        list.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Cells {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of blocks")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(Block { pos: Triple(pos), state, nbt }) = list.next_element()? {
            self.states.push((pos, state));
            self.stored_block_entities += usize::from(nbt.is_some());
            match nbt {
                // One over the limit is enough for the file to be refused.
                Some(data) if self.block_entities.len() <= limits::BLOCK_ENTITIES => {
                    self.block_entities.insert(pos, data)
                }
                _ => self.block_entities.remove(&pos),
            };
        }
        Ok(self)
    }
}
