//! Applying what the core asks for.

use quarry_protocol::{Action, LogLevel};

use super::block_work::Work;
use crate::{CONSOLE, Channel, Player, Screen, Server, names};

impl Server {
    pub(super) fn apply(&mut self, action: Action) {
        if self.options.record_actions {
            self.actions.push(action.clone());
        }
        if !self.keeps(self.check(&action)) {
            return;
        }
        match action {
            Action::Log { level, text } => self.log(level, &text),
            Action::SetBudget { micros_per_tick } => {
                self.shim.budget_micros = Some(micros_per_tick)
            }
            Action::SetNotableBlocks { blocks } => self.shim.notable = blocks.into_iter().collect(),
            Action::SetRecipes { recipes } => self.shim.recipes = recipes,
            Action::Watch { chunk, boxes } => self.watch(chunk, boxes),

            Action::HoldChunk { chunk, blocking } => self.hold_chunk(chunk, blocking),
            Action::ReleaseChunk { chunk } => self.release_chunk(chunk),
            Action::ReadBlocks { task, world, bounds, capture } => {
                self.queue_read(task, world, bounds, capture);
            }
            Action::WriteBlocks { task, world, blocks, stamp } => {
                self.queue_write(task, world, blocks, stamp);
            }
            Action::Probe { task, world, bounds } => self.probe(task, world, bounds),
            Action::ReadBiomes { task, world, x, z } => self.read_biomes(task, world, x, z),
            Action::ReadLight { task, world, blocks } => self.read_light(task, world, &blocks),
            Action::ReadStructures { task, chunk } => self.read_structures(task, chunk),
            Action::RollTable { task, table, place, seed } => {
                self.roll_table(task, &table, place, seed);
            }
            Action::Stock { task, place, items, stamp } => self.stock(task, place, items, stamp),
            Action::Vet { task, world, bounds, claims_only } => {
                self.shim.queue.push_back(Work::Vet { task, world, bounds, claims_only });
            }

            Action::Spawn { lease, place, spec, health } => self.spawn(lease, place, spec, health),
            Action::Adopt { entity, lease } => self.set_lease(entity, Some(lease)),
            Action::Release { entity } => self.set_lease(entity, None),
            Action::Despawn { entity } => drop(self.take_mob(entity)),
            Action::Inspect { entities } => entities.into_iter().for_each(|it| self.inspect(it)),
            Action::Teleport { entity, place, facing } => self.teleport(entity, place, facing),
            Action::Shoot { from, at, missile } => self.shoot(from, at, missile),

            Action::Give { player, after, items } => self.grant_items(player, after, &items),
            Action::Take { player, after, mark, amount } => {
                self.take_marked(player, after, &mark, amount);
            }
            Action::Relabel { player, mark, lore } => self.relabel(player, &mark, &lore),
            Action::SavePlayer { player } => self.online_mut(player).map_or((), Player::save),

            Action::Chat { player, text } => self.tell(player, Channel::Chat, &text),
            Action::Broadcast { permission, text } => self.broadcast(permission, &text),
            Action::ActionBar { player, text } => self.tell(player, Channel::ActionBar, &text),
            Action::Title { player, title, subtitle }
            | Action::Caption { player, title, subtitle, .. } => {
                self.tell(player, Channel::Title, &title);
                self.tell(player, Channel::Subtitle, &subtitle);
            }
            Action::Sound { player, sound, .. } => {
                self.tell(player, Channel::Sound, names::short(&sound));
            }
            Action::ShowBar { player, bar } => self.set_bar(player, Some(bar)),
            Action::HideBar { player } => self.set_bar(player, None),
            Action::SoundAt { place, sound, volume, .. } => self.sound_at(place, &sound, volume),
            Action::ShowParticles { particles } => self.show_particles(particles),
            Action::Highlight { player, blocks, ticks } => self.highlight(player, blocks, ticks),
            Action::Preview { player, world, blocks } => self.preview(player, world, &blocks),
            Action::ClearPreview { player } => self.clear_preview(player),
            Action::ShowMarkers { player, world, markers } => {
                self.show_markers(player, world, markers);
            }
            Action::Affect { player, effect } => self.affect(player, effect),
            Action::SetHealing { player, allowed } => self.set_healing(player, allowed),

            Action::ShowMenu { player, screen: id, menu } => {
                self.open_screen(player, Screen::Menu { id, menu });
            }
            Action::ShowForm { player, screen: id, form } => {
                self.open_screen(player, Screen::Form { id, form });
            }
            Action::CloseScreen { player, screen } => self.close_if_open(player, screen),

            Action::RunCommand { player, command } => self.dispatch(player, command),
            Action::Pay { task, player, currency, hundredths } => {
                self.pay(task, player, currency, hundredths);
            }
            Action::ReadBalance { task, player, currency } => {
                self.read_balance(task, player, currency);
            }
            Action::Consult { task, player, placeholders } => {
                self.consult(task, player, &placeholders);
            }
            Action::SetPlaceholders { player, values } => self.set_placeholders(player, values),
            Action::Propose { task, proposal } => self.propose(task, proposal),
            Action::Announce { notice } => self.traces.notices.push(notice),
        }
    }

    fn log(&mut self, level: LogLevel, text: &str) {
        let channel = match level {
            LogLevel::Info => Channel::Info,
            LogLevel::Warning => Channel::Warning,
            LogLevel::Error => Channel::Error,
        };
        self.show(CONSOLE, channel, text);
    }
}
