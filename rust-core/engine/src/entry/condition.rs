//! The conditions, and what a player is told of one that fails.

use std::time::Duration;

use quarry_content::{Entry, Price, loose};
use quarry_protocol::PlayerId;

use crate::Anchor;
use crate::context::Context;
use crate::economy::{self, Money};
use crate::text::Key;

#[derive(Debug)]
pub(crate) enum Unmet {
    Growth {
        required: f64,
        growth: u32,
    },
    Players {
        required: u32,
        present: usize,
    },
    Class(String),
    /// What is left of it.
    Cooldown(Duration),
    Cost(Price),
    /// This many others did more.
    Outranked(u32),
    /// The fight is over, and it is too late to qualify.
    Missed,
}

impl Unmet {
    pub fn text(&self, cx: &Context) -> String {
        match self {
            Self::Growth { required, growth } => {
                cx.text(Key::EntryNeedsGrowth, &[("required", required), ("growth", growth)])
            }
            Self::Players { required, present } => {
                cx.text(Key::EntryNeedsPlayers, &[("count", required), ("present", present)])
            }
            Self::Class(class) => cx.text(Key::EntryNeedsClass, &[("class", class)]),
            Self::Cooldown(left) => cx.text(Key::EntryCooldown, &[("time", &spoken(cx, *left))]),
            Self::Cost(price) => {
                let cost = economy::spoken(cx, &price.currency, Money(price.hundredths));
                cx.text(Key::EntryNeedsCost, &[("cost", &cost)])
            }
            Self::Outranked(count) => cx.text(Key::EntryOutranked, &[("count", count)]),
            Self::Missed => cx.text(Key::EntryMissed, &[]),
        }
    }

    /// With the plugin's prefix.
    pub fn line(&self, cx: &Context) -> String {
        cx.prefixed(self.text(cx))
    }
}

/// The player's growth, and the number and the classes of those who are there, in a party or not.
pub(crate) fn check_company(
    cx: &Context,
    anchor: &Anchor,
    entry: &Entry,
    player: PlayerId,
    saw_classes: bool,
) -> Result<(), Unmet> {
    let growth = cx.server.player(player).map_or(0, |it| it.growth());
    if f64::from(growth) < entry.min_growth {
        return Err(Unmet::Growth { required: entry.min_growth, growth });
    }
    if entry.min_players <= 1 && entry.required_classes.is_empty() {
        return Ok(());
    }
    let mut company = present(cx, anchor);
    // An archer can fight from beyond the radius.
    if !company.contains(&player) && cx.server.player(player).is_some() {
        company.push(player);
    }
    if entry.min_players > 1 && company.len() < entry.min_players as usize {
        return Err(Unmet::Players { required: entry.min_players, present: company.len() });
    }
    let classes =
        company.iter().filter_map(|it| cx.server.player(*it)?.standing.class_id.as_deref());
    let classes: Vec<_> = classes.map(loose).collect();
    // Where no plugin knows of classes, the condition passes.
    let has_plugin = saw_classes || anyone_has_a_class(cx);
    let is_lacking = |class: &&String| has_plugin && !classes.contains(&loose(class));
    entry
        .required_classes
        .iter()
        .find(is_lacking)
        .map_or(Ok(()), |it| Err(Unmet::Class(it.clone())))
}

pub(super) fn anyone_has_a_class(cx: &Context) -> bool {
    cx.server.players().any(|(_, player)| player.standing.class_id.is_some())
}

/// Within `enter-radius` or inside the box, and no spectator.
pub(super) fn present(cx: &Context, anchor: &Anchor) -> Vec<PlayerId> {
    let playing = cx.server.playing_in(anchor.world);
    playing
        .filter(|(_, pos)| anchor.is_near(*pos, cx.content.entry.radius))
        .map(|it| it.0)
        .collect()
}

fn spoken(cx: &Context, time: Duration) -> String {
    let all = time.as_millis().div_ceil(1000);
    let (hours, minutes, seconds) = (all / 3600, all / 60 % 60, all % 60);
    let key = match (hours, minutes) {
        (0, 0) => Key::EntrySeconds,
        (0, _) => Key::EntryMinutes,
        _ => Key::EntryHours,
    };
    cx.text(key, &[("hours", &hours), ("minutes", &minutes), ("seconds", &seconds)])
}
