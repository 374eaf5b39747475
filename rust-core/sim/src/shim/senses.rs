//! What the core has players read, hear, see and feel.

use quarry_protocol::{Bar, BlockPos, Missile, Particles, Place, PlayerId, StatusEffect};

use crate::player::permissions;
use crate::{Channel, Player, Server, Shot, names, without_colours};

/// A sound of volume 1 or less carries this many blocks.
const EARSHOT: f64 = 16.0;

impl Server {
    pub(crate) fn tell(&mut self, id: PlayerId, channel: Channel, text: &str) {
        if let Some(name) = self.online_name(id).filter(|_| !without_colours(text).is_empty()) {
            self.show(&name, channel, text);
        }
    }

    pub(super) fn broadcast(&mut self, permission: String, text: &str) {
        let asked = [permission];
        let may_hear = |it: &Player| !permissions::granted(&asked, it.op, &it.nodes).is_empty();
        self.tell_each(may_hear, Channel::Chat, text);
    }

    pub(super) fn sound_at(&mut self, place: Place, sound: &str, volume: f32) {
        let is_near = |player: &Player| {
            let Place { world, pos } = player.state.place;
            world == place.world && pos.distance(place.pos) < EARSHOT * f64::from(volume.max(1.0))
        };
        self.tell_each(is_near, Channel::Sound, names::short(sound));
    }

    pub(super) fn set_bar(&mut self, id: PlayerId, bar: Option<Bar>) {
        let Some(player) = self.online_mut(id) else { return };
        let old = std::mem::replace(&mut player.shown.bar, bar.clone());
        if let Some(bar) = bar.filter(|bar| old.is_none_or(|old| old.text != bar.text)) {
            self.tell(id, Channel::BossBar, &bar.text);
        }
    }

    pub(super) fn show_particles(&mut self, particles: Particles) {
        let has_viewer = particles.viewer.is_none_or(|id| self.online_mut(id).is_some());
        if has_viewer && self.loaded_world(particles.world).is_some() {
            self.traces.particles.push(particles);
        }
    }

    pub(super) fn highlight(&mut self, id: PlayerId, blocks: Vec<BlockPos>, ticks: u32) {
        if let Some(player) = self.online_mut(id) {
            (player.shown.highlights, player.shown.highlight_ticks) = (blocks, ticks);
        }
    }

    pub(super) fn affect(&mut self, id: PlayerId, effect: StatusEffect) {
        let Some(player) = self.online_mut(id) else { return };
        let is_new = player.effect(&effect.effect).is_none_or(|it| it.amplifier < effect.amplifier);
        let text = format!("{} {}", names::short(&effect.effect), u64::from(effect.amplifier) + 1);
        player.affect(effect);
        if is_new {
            self.tell(id, Channel::Effect, &text);
        }
    }

    pub(super) fn set_healing(&mut self, id: PlayerId, allowed: bool) {
        if let Some(player) = self.online_mut(id) {
            player.shown.healing_banned = !allowed;
        }
    }

    pub(super) fn shoot(&mut self, from: Place, at: BlockPos, missile: Missile) {
        if self.is_loaded(from.chunk()) {
            self.traces.shots.push(Shot { from, at, missile });
        }
    }

    fn tell_each(&mut self, hears: impl Fn(&Player) -> bool, channel: Channel, text: &str) {
        let hearers: Vec<_> = self.players.iter().filter(|it| hears(it)).map(|it| it.id).collect();
        hearers.into_iter().for_each(|player| self.tell(player, channel, text));
    }
}
