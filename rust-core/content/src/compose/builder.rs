//! A procedural builder's ruin, with its guards and chests as a blueprint.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use quarry_protocol::{BlockPos, Equipped, Item};
use quarry_structure::builder::{self, Builder, Cache, Guard, Loot};

use super::{Composed, Setting};
use crate::{Blueprint, BossGate, Chest, Goal, LootTable, SpawnPoint, Stage, Unlock};

/// So many of a gate's guards may live, so that one who has strayed does not hold up the boss.
const SPARED_GUARDS: u32 = 2;

#[derive(Clone, Debug)]
pub struct Procedural {
    builder: Builder,
    supplies: Arc<LootTable>,
    hoard: Arc<LootTable>,
    /// Of the default setting, which several checks of a template look at.
    sample: OnceLock<Arc<Composed>>,
}

impl Procedural {
    /// `None` if `table` does not know one of the builder's loot tables.
    pub fn new(
        builder: Builder,
        mut table: impl FnMut(&str) -> Option<Arc<LootTable>>,
    ) -> Option<Self> {
        let [supplies, hoard] = builder.loot_tables().map(|id| table(&id));
        Some(Self { builder, supplies: supplies?, hoard: hoard?, sample: OnceLock::new() })
    }

    pub fn sample(&self) -> &Composed {
        self.sample.get_or_init(|| Arc::new(self.build(&Setting::default())))
    }

    pub fn compose(&self, setting: &Setting) -> Composed {
        if *setting == Setting::default() { self.sample().clone() } else { self.build(setting) }
    }

    fn build(&self, setting: &Setting) -> Composed {
        let built = self.builder.build(setting.seed, setting.biome.as_deref());
        let spawn_points: Vec<_> = built.guards.iter().map(spawn_point).collect();
        let goal = goal(built.goal, &spawn_points);
        let chests = built.caches.iter().map(|cache| self.chest(cache, &goal)).collect();
        Composed {
            structure: Arc::new(built.structure),
            blueprint: Blueprint { spawn_points, goal, chests, ..Blueprint::default() },
            origin: BlockPos::new(0, built.depth, 0),
            corner: BlockPos::default(),
            pieces: Vec::new(),
        }
    }

    fn chest(&self, cache: &Cache, goal: &Goal) -> Chest {
        let (table, unlock) = match (cache.loot, goal) {
            (Loot::Supplies { stage }, _) => (&self.supplies, Unlock::Stage(stage)),
            // `Cleared` would open at once here. A cleared ruin is one past its only stage.
            (Loot::Hoard, Goal::Explore) => (&self.hoard, Unlock::Stage(2)),
            (Loot::Hoard, _) => (&self.hoard, Unlock::Cleared),
        };
        Chest {
            id: cache.id.to_owned(),
            pos: cache.pos,
            table: Arc::clone(table),
            unlock,
            per_player_once: true,
            growth_scaled: true,
        }
    }
}

fn spawn_point(guard: &Guard) -> SpawnPoint {
    let key = |name| format!("minecraft:{name}");
    let worn = |&(slot, item)| Equipped { slot, item: Item::plain(key(item), 1) };
    SpawnPoint {
        id: guard.id.to_owned(),
        pos: guard.pos,
        mob: key(guard.mob),
        count: guard.count,
        level: guard.level,
        stage: guard.stage,
        name: guard.name.map(str::to_owned),
        health: guard.health,
        equipment: guard.gear.iter().map(worn).collect(),
    }
}

fn goal(goal: builder::Goal, points: &[SpawnPoint]) -> Goal {
    let stage = |(number, name): (u32, &&str)| {
        let mut kills = BTreeMap::new();
        for point in points.iter().filter(|point| point.stage == number) {
            *kills.entry(point.mob.clone()).or_default() += point.count;
        }
        Stage { number, name: Some((*name).to_owned()), kills }
    };
    match goal {
        builder::Goal::Explore => Goal::Explore,
        builder::Goal::Stages(names) => Goal::Stages((1..).zip(names).map(stage).collect()),
        builder::Goal::Gate(boss) => {
            let guards: u32 = points.iter().map(|point| point.count).sum();
            Goal::Gate(Box::new(BossGate {
                required_kills: guards.saturating_sub(SPARED_GUARDS).max(1),
                count_mobs: BTreeSet::new(),
                announce: true,
                boss: spawn_point(&boss),
            }))
        }
    }
}
