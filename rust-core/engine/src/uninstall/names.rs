//! The name that each world last had, so that one which is not loaded can be asked for by it.

use std::collections::BTreeMap;

use quarry_protocol::WorldId;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::record::{Damage, Record, Records};

#[derive(Debug, Default)]
pub(super) struct WorldNames(BTreeMap<WorldId, String>);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct WorldName {
    world: WorldId,
    name: String,
}

impl Record for WorldName {
    const KIND: &'static str = "world";

    fn key(&self) -> String {
        self.world.to_string()
    }
}

impl WorldNames {
    pub fn load(records: &mut Records) -> Result<Self, Damage> {
        Ok(Self(records.take::<WorldName>()?.into_iter().map(|it| (it.world, it.name)).collect()))
    }

    pub fn world_loaded(&mut self, cx: &mut Context, world: WorldId, name: &str) {
        if self.0.insert(world, name.to_owned()).as_deref() != Some(name) {
            cx.put(&WorldName { world, name: name.to_owned() });
        }
    }

    pub fn list(&self, worlds: impl Iterator<Item = WorldId>) -> String {
        let name =
            |world| self.0.get(&world).cloned().unwrap_or_else(|| WorldId::to_string(&world));
        worlds.map(name).collect::<Vec<_>>().join(", ")
    }
}
