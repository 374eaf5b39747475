//! Play at ancient sites: finds, vaults, the alert, Relic Coins and the codex.
//!
//! A site's plan never changes, and belongs to [`crate::site`]. What players have done to it is an
//! [`Excavation`], and what a player has earned is a [`Digger`].

mod admin;
mod alert;
mod bearing;
mod book;
mod claim;
mod codex;
mod coin;
mod command;
mod curator;
mod descent_charge;
mod digger;
mod excavation;
mod find;
mod guard;
mod items;
mod job;
mod keeper;
mod npc;
mod route;
mod selfcheck;
mod sense;
mod signature;
mod trap;
mod vault;
mod view;
mod visit;
mod wayfinding;
mod words;
mod writ;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::time::Duration;

use quarry_protocol::{Action, BlockPos, Item, Place, PlayerId, SiteId, TaskId};

use self::book::Book;
pub(crate) use self::command::{command, nodes, offers};
use self::digger::Digger;
use self::excavation::Excavation;
pub(crate) use self::items::{item, item_kinds};
use crate::build::{Builder, Cell};
use crate::context::{Audience, Context, Delay};
use crate::creature::Ledger;
use crate::economy::Economy;
use crate::grant::Grants;
use crate::random::Seed;
use crate::server::TICK_MILLIS;
use crate::site::{Site, Sites};
use crate::text::Key;
use crate::{Engine, GrantStatus};

#[derive(Debug, Default)]
pub(crate) struct Digs {
    excavations: Book<SiteId, Excavation>,
    diggers: Book<PlayerId, Digger>,
    treasuries: BTreeMap<String, claim::Treasury>,
    /// The pots and suspicious blocks that earn nothing.
    barren: BTreeSet<Place>,
    curators: BTreeMap<u64, npc::Curator>,
    /// Only the sites whose alert is above 0.
    alerts: BTreeMap<SiteId, alert::Alert>,
    /// The traps that have fired at alerted sites, by their plates.
    reloading: BTreeMap<SiteId, BTreeMap<BlockPos, Delay>>,
    /// Only the players who are near a site.
    visits: BTreeMap<PlayerId, visit::Visit>,
    /// The vaults between breached and sealed, with the tick of their next step.
    opening: BTreeMap<(SiteId, u8), u64>,
    soundings: BTreeMap<TaskId, descent_charge::Sounding>,
}

impl Digs {
    /// Where players have put blocks in the site's masonry and rooms.
    pub fn built_on(&self, site: SiteId) -> &BTreeSet<BlockPos> {
        &self.excavations.get(site).built_on
    }
}

/// The parts of the engine that digging changes.
struct Camp<'a> {
    cx: &'a mut Context,
    digs: &'a mut Digs,
    sites: &'a Sites,
    builder: &'a mut Builder,
    ledger: &'a mut Ledger,
    grants: &'a mut Grants,
    economy: &'a mut Economy,
}

/// The line that says why nothing was done.
type Refusal = String;
type Values<'a> = &'a [(&'a str, &'a dyn Display)];

impl<'a> Camp<'a> {
    fn of(engine: &'a mut Engine) -> Self {
        let Engine { cx, digs, sites, builder, ledger, grants, economy, .. } = engine;
        Self { cx, digs, sites, builder, ledger, grants, economy }
    }

    fn site_at(&self, place: Place) -> Option<&'a Site> {
        self.sites.at(place.chunk())
    }

    fn place_of(&self, player: PlayerId) -> Option<Place> {
        self.cx.server.player(player).map(|it| it.state.place)
    }

    fn tell(&mut self, player: PlayerId, key: Key, values: Values<'_>) {
        self.cx.tell(Audience::Player(player), key, values);
    }

    fn tell_refusal(&mut self, player: PlayerId, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.cx.say(Audience::Player(player), refusal);
        }
    }

    fn tell_site(&mut self, site: &Site, key: Key, values: Values<'_>) {
        for player in self.cx.server.players_within(site.world, site.plan.bounds) {
            self.tell(player, key, values);
        }
    }

    fn give(&mut self, player: PlayerId, items: Vec<Item>) {
        self.grants.owe(self.cx, player, items, GrantStatus::Owed);
    }

    fn write(&mut self, site: &Site, cells: Vec<Cell>) {
        if !cells.is_empty() {
            self.builder.edit_site(self.cx, site.id, site.world, cells);
        }
    }

    fn sound(&mut self, place: Place, sound: &str) {
        let sound = format!("minecraft:{sound}");
        self.cx.act(Action::SoundAt { place, sound, volume: 1.0, pitch: 1.0 });
    }

    fn seed(&self, purpose: &str, Place { world, pos }: Place) -> Seed {
        let seed = Seed::new(self.cx.identity.seed, purpose).with_number(world.0.as_u128());
        [pos.x, pos.y, pos.z].iter().fold(seed, |seed, it| seed.with_number(it.cast_unsigned()))
    }
}

fn ticks(duration: Duration) -> u32 {
    u32::try_from(duration.as_millis() / u128::from(TICK_MILLIS)).unwrap_or(u32::MAX)
}
