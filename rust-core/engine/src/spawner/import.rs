//! Makes the spawners agree with an export, wholly or not at all.
//!
//! An entry stands for the spawner at its place. Ids mean nothing on another server, so they only
//! tell apart two in one spot, and are kept where they are free.

use std::collections::BTreeMap;

use quarry_content::ExportedSpawner;
use quarry_protocol::{Bounds, Place, WorldId};

use super::transfer::Parsed;
use super::{Pasture, Spawners};
use crate::context::Context;
use crate::text::{self, Key};

/// Chat is no place for a long list, and `/qr check` has the rest.
const PROBLEMS_TOLD: usize = 10;

impl Spawners {
    pub(super) fn import(&mut self, pasture: &mut Pasture<'_>, parsed: &Parsed) {
        let (Parsed { audience, file, result }, cx) = (parsed, &mut *pasture.cx);
        let problems = match result {
            Ok(entries) => match self.locate(cx, entries) {
                Ok(places) => {
                    let (added, changed) = self.apply(pasture, entries, &places);
                    let same = entries.len() - added - changed;
                    return pasture.cx.tell(
                        *audience,
                        Key::SpawnerImported,
                        &[
                            ("file", file),
                            ("added", &added),
                            ("changed", &changed),
                            ("same", &same),
                        ],
                    );
                }
                Err(problem) => vec![problem],
            },
            Err(problems) => problems.iter().map(|it| text::plain(&it.to_string())).collect(),
        };
        for problem in problems.iter().take(PROBLEMS_TOLD) {
            cx.tell(*audience, Key::SpawnerImportProblem, &[("problem", problem)]);
        }
        cx.tell(
            *audience,
            Key::SpawnerImportRefused,
            &[("file", file), ("count", &problems.len())],
        );
    }

    /// A world that is not loaded is known by the spawners that it has.
    fn locate(&self, cx: &Context, entries: &[ExportedSpawner]) -> Result<Vec<Place>, String> {
        let stored = self.placed.values().map(|it| (it.world_name.as_str(), it.place.world));
        let loaded = cx.server.worlds().iter().map(|it| (it.name.as_str(), it.id));
        let worlds: BTreeMap<&str, WorldId> = stored.chain(loaded).collect();
        let locate = |ExportedSpawner { world: name, pos, .. }: &ExportedSpawner| {
            let typed = text::quoted(name);
            let Some(&world) = worlds.get(name.as_str()) else {
                let names = worlds.keys().copied().collect::<Vec<_>>().join(", ");
                return Err(
                    cx.text(Key::SpawnerImportNoWorld, &[("world", &typed), ("worlds", &names)])
                );
            };
            // One who stands on the highest block is above the world.
            match cx.server.world(world) {
                Some(it) if !it.holds(Bounds::of_block(*pos)) && pos.y != it.max_y + 1 => Err(cx
                    .text(
                        Key::SpawnerImportOutside,
                        &[("pos", pos), ("world", &typed), ("min", &it.min_y), ("max", &it.max_y)],
                    )),
                _ => Ok(Place { world, pos: *pos }),
            }
        };
        entries.iter().map(locate).collect()
    }

    /// How many it added, and how many it changed.
    fn apply(
        &mut self,
        pasture: &mut Pasture<'_>,
        entries: &[ExportedSpawner],
        places: &[Place],
    ) -> (usize, usize) {
        let (mut added, mut changed) = (0, 0);
        let highest_asked = entries.iter().filter_map(|entry| entry.id).max().unwrap_or(0);
        for ((entry, place), twin) in entries.iter().zip(places).zip(self.twins(entries, places)) {
            let rules = entry.rules.clone();
            match twin {
                Some(id) if self.placed[&id].rules == rules => {}
                Some(id) => {
                    self.set_rules(pasture.residents, id, rules);
                    changed += 1;
                }
                None => {
                    let id = entry.id.filter(|id| !self.placed.contains_key(id));
                    let id = id.unwrap_or(self.last_id.max(highest_asked) + 1);
                    self.place(pasture.cx, id, (*place, entry.world.clone()), rules);
                    added += 1;
                }
            }
        }
        (added, changed)
    }

    /// The spawner that each entry stands for. In one spot those with the same id are paired
    /// first, then those with the same rules, then the rest in order.
    fn twins(&self, entries: &[ExportedSpawner], places: &[Place]) -> Vec<Option<u64>> {
        let mut unpaired = BTreeMap::<Place, Vec<u64>>::new();
        self.placed.values().for_each(|it| unpaired.entry(it.place).or_default().push(it.id));
        type Test<'a> = &'a dyn Fn(&ExportedSpawner, u64) -> bool;
        let tests: [Test<'_>; 3] = [
            &|entry, id| entry.id == Some(id),
            &|entry, id| entry.rules == self.placed[&id].rules,
            &|_, _| true,
        ];
        let mut twins = vec![None; entries.len()];
        for test in tests {
            for ((entry, place), twin) in entries.iter().zip(places).zip(&mut twins) {
                if let Some(ids) = unpaired.get_mut(place).filter(|_| twin.is_none()) {
                    *twin = ids.iter().position(|id| test(entry, *id)).map(|at| ids.remove(at));
                }
            }
        }
        twins
    }
}
