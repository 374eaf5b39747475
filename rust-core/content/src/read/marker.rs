//! Marker signs, as entries of the blueprint.

use std::collections::BTreeSet;

use quarry_protocol::BlockPos;
use quarry_structure::{Marker, MarkerKind};

use super::spawn::Spawns;
use super::{LootTables, chest, mechanism};
use crate::diagnostic::listed;
use crate::folder::Location;
use crate::names::short;
use crate::yaml::{Document, Field};
use crate::{Chest, Diagnostic, Goal, SpawnCommand, SpawnPoint, Unlock, limits};

/// The markers of one structure file, and what is wrong with them.
pub(super) struct Markers {
    /// Each with the words that name it in a message.
    signs: Vec<(String, Marker)>,
    document: Document,
}

impl Markers {
    pub fn new(file: &Location, markers: Vec<Marker>) -> Self {
        let signs = markers.into_iter().map(|it| (format!("the sign at {}", it.pos), it)).collect();
        Self { signs, document: Document::parse(file.shown(), b"") }
    }

    /// A blueprint's entry in the same place wins, as when the signs were once copied into it.
    pub fn add_mobs<'a>(&'a self, spawns: &mut Spawns<'a>) {
        let written: BTreeSet<_> = spawns.points.iter().map(|(_, point)| point.pos).collect();
        for (at, marker) in self.each() {
            let &MarkerKind::Mob { ref mob, count, level, stage } = &marker.kind else { continue };
            let pos = marker.pos.offset(0, -1, 0);
            if written.contains(&pos) || written.contains(&marker.pos) {
                continue;
            }
            let most = [limits::MOBS_PER_SPAWN_POINT, limits::LEVEL, limits::STAGES];
            let numbers = [("count", count), ("level", level), ("stage", stage)];
            for ((what, number), most) in numbers.into_iter().zip(most) {
                if number > most {
                    at.error(format!("its {what} is {number}, and the most is {most}"));
                }
            }
            let Some(mob) = spawns.spawned_mob(at, mob) else {
                spawns.complete = false;
                continue;
            };
            let id = format!("{}@{},{},{}", short(&mob), pos.x, pos.y, pos.z);
            let (name, health, equipment) = (None, None, Vec::new());
            let point = SpawnPoint { id, pos, mob, count, level, stage, name, health, equipment };
            spawns.points.push((at, point));
        }
    }

    /// `goal` is `None` if it is not known here.
    pub fn add_chests(
        &self,
        chests: &mut Vec<Chest>,
        tables: &LootTables<'_>,
        goal: Option<&Goal>,
    ) {
        let written: BTreeSet<_> = chests.iter().map(|chest| chest.pos).collect();
        for (at, &Marker { pos, ref kind, .. }) in self.each() {
            let MarkerKind::Chest { table, unlock_stage } = kind else { continue };
            if written.contains(&pos) {
                continue;
            }
            let unlock = unlock_stage.map_or(Unlock::Cleared, |it| chest::at_stage(at, it, goal));
            chests.extend(tables.named(at, table).map(|table| Chest {
                id: format!("chest@{},{},{}", pos.x, pos.y, pos.z),
                pos,
                table,
                unlock,
                per_player_once: true,
                growth_scaled: true,
            }));
        }
    }

    pub fn add_fittings(&self, cores: &mut Vec<BlockPos>, commands: &mut Vec<SpawnCommand>) {
        for (at, &Marker { pos, ref kind, .. }) in self.each() {
            match kind {
                MarkerKind::Core if !cores.contains(&pos) => cores.push(pos),
                MarkerKind::Command(command) if commands.iter().all(|it| it.pos != pos) => {
                    mechanism::check_spawn_command(at, command);
                    commands.push(SpawnCommand { pos, command: command.clone() });
                }
                _ => {}
            }
        }
    }

    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        let kinds = || self.signs.iter().map(|(_, marker)| &marker.kind);
        let commands = listed(kinds().filter_map(|kind| match kind {
            MarkerKind::Command(command) => Some(command),
            _ => None,
        }));
        if !commands.is_empty() {
            // A file from a stranger can hold any command, and nobody reads its signs.
            let message = format!("its `[command]` signs run as the console: {commands}");
            self.document.root().note(message);
        }
        self.document.into_diagnostics()
    }

    fn each(&self) -> impl Iterator<Item = (Field<'_>, &Marker)> {
        self.signs.iter().map(|(words, marker)| (self.document.root().about(words), marker))
    }
}
