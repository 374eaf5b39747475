//! Telling the core what has changed in players and skies, at the times that the contract names.

use quarry_protocol::{BlockPos, Event, Pack, Place, PlayerState, Query, Standing};

use super::Shim;
use crate::{Player, Server};

const SKY_TICKS: u64 = 20;
const STANDING_TICKS: u64 = 40;
const AIM_BLOCKS: f64 = 64.0;

/// What the core last heard of a player.
pub(super) struct Reported {
    state: PlayerState,
    pack: Pack,
    standing: Standing,
    aim: Option<BlockPos>,
}

impl Server {
    /// Once a tick.
    pub(super) fn poll(&mut self) {
        self.lose_overlays();
        let last = std::mem::replace(&mut self.shim.polled_at, self.paced_ticks);
        let is_due = |period: u64| last / period != self.paced_ticks / period;
        for world in self.worlds.iter().filter(|world| world.loaded && is_due(SKY_TICKS)) {
            self.shim.send(Event::SkySeen { world: world.id, sky: world.sky });
        }
        for player in self.players.iter().filter(|player| player.online) {
            self.shim.report_state(player);
            if is_due(STANDING_TICKS) {
                self.shim.report_standing(player);
            }
        }
    }

    pub(super) fn report_asker(&mut self, query: &Query) {
        let (Query::Use { actor, .. }
        | Query::UseItem { actor, .. }
        | Query::UseCreature { actor, .. }
        | Query::Command { actor, .. }) = query
        else {
            return;
        };
        if let Some(player) = self.players.iter().find(|it| Some(it.id) == actor.player) {
            self.shim.report_state(player);
            self.shim.report_pack(player);
            self.shim.report_standing(player);
            if matches!(query, Query::UseItem { .. } | Query::Command { .. }) {
                let Place { world, pos } = player.state.place;
                let is_in_sight = |it: &Place| {
                    it.world == world
                        && it.pos.distance(pos) <= AIM_BLOCKS
                        && self.is_loaded(it.chunk())
                };
                let block = player.aim.filter(is_in_sight).map(|it| it.pos);
                if self.shim.is_news(player, |it| &mut it.aim, &block) {
                    self.shim.send(Event::PlayerAims { player: player.id, block });
                }
            }
        }
    }

    pub(crate) fn report_pack(&mut self, name: &str) {
        let id = self.player(name).id;
        self.players.iter().filter(|it| it.id == id).for_each(|it| self.shim.report_pack(it));
    }
}

impl Shim {
    pub fn introduce(&mut self, player: &Player, from_disk: bool) {
        let Player { id, state, bedrock, .. } = *player;
        let (pack, standing) = (Pack::default(), Standing::default());
        self.reported.insert(id, Reported { state, pack, standing, aim: None });
        let (name, grant_number) = (player.name.clone(), self.grant_number(player));
        self.send(Event::PlayerJoined {
            player: id,
            name,
            state,
            grant_number,
            from_disk,
            bedrock,
        });
        self.report_pack(player);
        self.report_standing(player);
    }

    fn report_state(&mut self, player: &Player) {
        if self.is_news(player, |it| &mut it.state, &player.state) {
            self.send(Event::PlayerMoved { player: player.id, state: player.state });
        }
    }

    fn report_pack(&mut self, player: &Player) {
        let pack = player.inventory().pack();
        if self.is_news(player, |it| &mut it.pack, &pack) {
            self.send(Event::Carries { player: player.id, pack });
        }
    }

    fn report_standing(&mut self, player: &Player) {
        if self.is_news(player, |it| &mut it.standing, &player.standing) {
            let standing = player.standing.clone();
            self.send(Event::StandingChanged { player: player.id, standing });
        }
    }

    /// Notes the value as told.
    fn is_news<T: Clone + PartialEq>(
        &mut self,
        player: &Player,
        field: impl FnOnce(&mut Reported) -> &mut T,
        value: &T,
    ) -> bool {
        let stale = self.reported.get_mut(&player.id).map(field).filter(|told| **told != *value);
        stale.map(|told| told.clone_from(value)).is_some()
    }
}
