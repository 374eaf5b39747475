//! The templates that each player has come near. Only those of online players are in memory.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{PlayerId, TaskId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::context::{Audience, Context};
use crate::record::{Record, RecordsFetched};
use crate::text::Key;

#[derive(Debug, Serialize, Deserialize)]
struct Discovery {
    player: PlayerId,
    template: String,
    at: Timestamp,
}

impl Record for Discovery {
    const KIND: &'static str = "discovery";
    const EAGER: bool = false;

    fn key(&self) -> String {
        format!("{}/{}", self.player, self.template)
    }
}

#[derive(Debug, Default)]
pub(super) struct Discoveries {
    known: BTreeMap<PlayerId, BTreeSet<String>>,
    /// Each with its player, and the templates that they have come near meanwhile.
    fetching: BTreeMap<TaskId, (PlayerId, BTreeSet<String>)>,
}

impl Discoveries {
    /// `None` in the moment after a join.
    pub fn of(&self, player: PlayerId) -> Option<&BTreeSet<String>> {
        self.known.get(&player)
    }

    pub fn player_joined(&mut self, cx: &mut Context, player: PlayerId) {
        if !self.fetching.values().any(|(other, _)| *other == player) {
            self.fetching
                .insert(cx.fetch::<Discovery>(format!("{player}/")), (player, BTreeSet::new()));
        }
    }

    pub fn player_quit(&mut self, player: PlayerId) {
        self.known.remove(&player);
    }

    pub fn fetched(&mut self, cx: &mut Context, fetched: &RecordsFetched) {
        let Some((player, approached)) = self.fetching.remove(&fetched.task) else { return };
        let stored = fetched.read::<Discovery>().unwrap_or_else(|cause| {
            cx.warn(format!(
                "The codex of {} is shown empty: {cause}.",
                cx.server.player_name(player)
            ));
            Vec::new()
        });
        self.known.insert(player, stored.into_iter().map(|it| it.template).collect());
        approached.iter().for_each(|template| self.make(cx, player, template));
        if cx.server.player(player).is_none() {
            self.player_quit(player);
        }
    }

    /// One that was made under another plugin. The player is told nothing.
    pub fn inherit(&mut self, cx: &mut Context, player: PlayerId, template: &str) {
        let is_new = self.known.get_mut(&player).is_none_or(|it| it.insert(template.to_owned()));
        if is_new {
            cx.put(&Discovery { player, template: template.to_owned(), at: cx.now });
        }
    }

    pub fn make(&mut self, cx: &mut Context, player: PlayerId, template: &str) {
        let Some(known) = self.known.get_mut(&player) else {
            let waiting = self.fetching.values_mut().filter(|(other, _)| *other == player);
            return waiting.for_each(|(_, approached)| _ = approached.insert(template.to_owned()));
        };
        if known.contains(template) {
            return;
        }
        // A palette or a room that an admin placed by itself has no page.
        let Some(ruin) =
            cx.content.ruins().find(|it| it.id == template).map(|it| it.display.clone())
        else {
            return;
        };
        known.insert(template.to_owned());
        cx.put(&Discovery { player, template: template.to_owned(), at: cx.now });
        cx.tell(Audience::Player(player), Key::DiscoveryMade, &[("ruin", &ruin)]);
    }
}
