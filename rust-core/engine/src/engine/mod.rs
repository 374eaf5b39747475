//! The root, which holds the features and routes between them.

mod feature;
mod land;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use quarry_protocol::{Action, Event, Query, Setup, Startup, Timestamp, Verdict};

pub(crate) use self::feature::{ChunkLoad, Feature};
use self::feature::{for_each_feature, time_each_feature};
use crate::adoption::{Adoption, Fading};
use crate::anchor::Anchors;
use crate::api::Api;
use crate::build::{Builder, Rescue};
use crate::capture::Captures;
use crate::companion::Companions;
use crate::context::Context;
use crate::creature::Ledger;
use crate::dig::Digs;
use crate::economy::Economy;
use crate::editor::Editors;
use crate::entry::Entries;
use crate::fight::Fights;
use crate::generation::{Answer, Commissions, Director};
use crate::grant::Grants;
use crate::guide::Guides;
use crate::loot::Loot;
use crate::mechanism::Mechanisms;
use crate::migrate::Migration;
use crate::placeholder::Placeholders;
use crate::profile::{Clock, Pass, Profile};
use crate::realm::Realms;
use crate::record::{Damage, RecordsFetched};
use crate::reload::Reload;
use crate::screen::Screens;
use crate::server::Server;
use crate::site::Sites;
use crate::slow::FileDone;
use crate::spawner::Spawners;
use crate::staging::Stagings;
use crate::uninstall::Uninstall;
use crate::{Done, LiveContent, Stored, Work, command, permission};

/// A call from the host is: [`set_time`](Self::set_time), any finished work, its events, then a
/// tick, a query or the stop, and last [`take_output`](Self::take_output).
#[derive(Debug)]
pub struct Engine {
    pub(crate) cx: Context,
    pub(crate) anchors: Anchors,
    pub(crate) builder: Builder,
    pub(crate) rescue: Rescue,
    pub(crate) director: Director,
    pub(crate) commissions: Commissions,
    pub(crate) adoption: Adoption,
    pub(crate) fading: Fading,
    pub(crate) ledger: Ledger,
    pub(crate) fights: Fights,
    pub(crate) loot: Loot,
    pub(crate) grants: Grants,
    pub(crate) api: Api,
    pub(crate) spawners: Spawners,
    pub(crate) companions: Companions,
    pub(crate) sites: Sites,
    pub(crate) digs: Digs,
    pub(crate) guides: Guides,
    pub(crate) realms: Realms,
    pub(crate) mechanisms: Mechanisms,
    pub(crate) entries: Entries,
    pub(crate) placeholders: Placeholders,
    pub(crate) screens: Screens,
    pub(crate) economy: Economy,
    pub(crate) captures: Captures,
    pub(crate) stagings: Stagings,
    pub(crate) editors: Editors,
    pub(crate) migration: Migration,
    pub(crate) uninstall: Uninstall,
    pub(crate) profile: Profile,
    pub(crate) reload: Reload,
}

#[derive(Debug, Default)]
pub struct Output {
    pub actions: Vec<Action>,
    pub work: Vec<Work>,
}

impl Engine {
    pub fn new(startup: &Startup, live: LiveContent, mut stored: Stored) -> Result<Self, Damage> {
        let content = Arc::clone(&live.content);
        let mut cx = Context::new(startup.now, stored.identity, content, Server::new(startup));
        let anchors = Anchors::new(stored.anchors, cx.content.config.protection);
        let mut engine = Self {
            reload: Reload::new(&mut cx, live),
            fading: Fading::new(&anchors),
            anchors,
            director: Director::default(),
            commissions: Commissions::default(),
            adoption: Adoption::new(stored.player_blocks),
            builder: Builder::default(),
            rescue: Rescue::default(),
            ledger: Ledger::new(stored.rosters),
            fights: Fights::new(stored.progress),
            loot: Loot::new(stored.claims),
            grants: Grants::new(stored.grants),
            api: Api::default(),
            spawners: Spawners::default(),
            companions: Companions::default(),
            sites: Sites::default(),
            digs: Digs::default(),
            guides: Guides::default(),
            realms: Realms::default(),
            mechanisms: Mechanisms::default(),
            entries: Entries::default(),
            placeholders: Placeholders::default(),
            screens: Screens::default(),
            economy: Economy::default(),
            captures: Captures::default(),
            stagings: Stagings::default(),
            editors: Editors::default(),
            migration: Migration::default(),
            uninstall: Uninstall::default(),
            profile: Profile::default(),
            cx,
        };
        for_each_feature!(Each => <Each as Feature>::start(&mut engine, &mut stored.records)?);
        engine.content_changed();
        engine.spread_facts();
        Ok(engine)
    }

    pub fn setup(&self) -> Setup {
        Setup {
            permissions: permission::all(),
            change_permissions: vec![permission::BYPASS.to_owned()],
            grant_key: format!("grant/{}", self.cx.identity.tag()),
        }
    }

    pub fn live_content(&self) -> &LiveContent {
        &self.reload.live
    }

    /// For `/qr profile` alone.
    pub fn lend_clock(&mut self, clock: Clock) {
        self.profile.laps.clock = Some(clock);
    }

    /// Likewise: how long the whole of the host's call for a tick took.
    pub fn tick_took(&mut self, took: Duration) {
        self.profile.ticked(took);
    }

    pub fn set_time(&mut self, now: Timestamp) {
        self.cx.now = now;
    }

    pub fn handle(&mut self, event: &Event) {
        self.cx.observe(event);
        self.profile.laps.begin(Pass::Event);
        self.profile.count_event();
        match *event {
            Event::ChunkLoaded { chunk, ref stamps, from_disk, inhabited_ticks } => {
                let load = &ChunkLoad { chunk, stamps, from_disk, inhabited_ticks };
                time_each_feature!(self, Each => <Each as Feature>::chunk_loaded(self, load));
            }
            Event::EntitiesLoaded { chunk } => {
                time_each_feature!(self, Each => <Each as Feature>::entities_loaded(self, chunk));
            }
            Event::ChunkUnloaded { chunk } => {
                time_each_feature!(self, Each => <Each as Feature>::chunk_unloaded(self, chunk));
            }
            Event::PlayerMoved { player, state } => {
                time_each_feature!(self, Each => <Each as Feature>::moved(self, player, state));
            }
            _ => {
                time_each_feature!(self, Each => <Each as Feature>::event(self, event));
            }
        }
        self.spread_facts();
    }

    pub fn ask(&mut self, query: &Query) -> Verdict {
        self.profile.laps.begin(Pass::Query);
        let verdict = self.first_verdict(query).unwrap_or(match query {
            Query::Drops { .. } | Query::Api { .. } => Verdict::Items { items: Vec::new() },
            _ => Verdict::Allow,
        });
        self.spread_facts();
        verdict
    }

    pub fn complete(&mut self, done: Done) {
        match done {
            Done::Committed(commit) => self.cx.committed = commit,
            Done::Fetched { anchor, chunk, result } => {
                self.builder.fetched(&mut self.cx, &mut self.anchors, (anchor, chunk), result);
            }
            Done::LayoutFetched { anchor, result } => {
                self.cx.layout_fetched(&self.anchors[anchor], result);
                self.fights.scan_everyone();
            }
            Done::RecordsFetched { task, result } => {
                self.cx.publish(RecordsFetched { task, result })
            }
            Done::Composed { task, composed } => {
                land::answer(self, task, Answer::Composed(&composed))
            }
            Done::Computed(outcome) => self.cx.facts.push_back(outcome.0),
            Done::File { task, result } => self.cx.publish(FileDone { task, result }),
            Done::ContentLoaded(loaded) => {
                if self.reload.loaded(&mut self.cx, LiveContent::from(*loaded)) {
                    self.cx.refresh_layouts(&self.anchors);
                    self.content_changed();
                }
            }
        }
        self.profile.laps.begin(Pass::Rare);
        self.spread_facts();
    }

    pub fn tick(&mut self) {
        self.cx.tick += 1;
        self.profile.laps.begin(Pass::Rare);
        let mut nth = 0..;
        for_each_feature!(Each => {
            <Each as Feature>::tick(self);
            self.profile.laps.lap::<Each>(nth.next().unwrap_or_default());
            self.spread_facts()
        });
    }

    pub fn stop(&mut self) {
        for_each_feature!(Each => {
            <Each as Feature>::stop(self);
            self.spread_facts()
        });
    }

    /// All that changed since the last time goes into one commit.
    pub fn take_output(&mut self) -> Output {
        self.profile.laps.begin(Pass::Flush);
        time_each_feature!(self, Each => <Each as Feature>::flush(self));
        for chunk in self.cx.take_unwatched() {
            let mut boxes = Vec::new();
            for_each_feature!(Each => <Each as Feature>::boxes(self, chunk, &mut boxes));
            self.cx.act(Action::Watch { chunk, boxes });
        }
        self.cx.take_output()
    }

    fn first_verdict(&mut self, query: &Query) -> Option<Verdict> {
        let mut denied = BTreeSet::new();
        time_each_feature!(self, Each => match <Each as Feature>::ask(self, query) {
            Some(Verdict::DenyBlocks { indices }) => denied.extend(indices),
            Some(verdict) if denied.is_empty() => return Some(verdict),
            _ => {}
        });
        if denied.is_empty() {
            command::answer(self, query)
        } else {
            Some(Verdict::DenyBlocks { indices: denied.into_iter().collect() })
        }
    }

    fn spread_facts(&mut self) {
        while let Some(fact) = self.cx.facts.pop_front() {
            time_each_feature!(self, Each => <Each as Feature>::fact(self, &fact));
        }
    }

    fn content_changed(&mut self) {
        let mut blocks = BTreeSet::new();
        for_each_feature!(Each => {
            <Each as Feature>::content_changed(self);
            blocks.extend(<Each as Feature>::notable_blocks(self))
        });
        self.cx.act(Action::SetNotableBlocks { blocks: blocks.into_iter().collect() });
        self.warn_of_missing_templates();
    }

    fn warn_of_missing_templates(&mut self) {
        let content = &self.cx.content;
        let orphans =
            self.anchors.ids_where(|it| it.stands() && content.template(&it.template).is_none());
        let mut counts = BTreeMap::<&str, usize>::new();
        orphans.iter().for_each(|id| *counts.entry(&self.anchors[*id].template).or_default() += 1);
        for (template, count) in counts {
            self.cx.warn(format!(
                "The template {template} is not loaded, so its ruins ({count}) do not wake. They \
                 keep their progress until it is back, and /qr remove still works on them."
            ));
        }
    }
}
