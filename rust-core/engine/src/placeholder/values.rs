//! What each placeholder stands for.

use std::fmt::Display;

use quarry_content::{BossGate, Goal, Stage};
use quarry_protocol::plugin::MYTHIC_MOBS;
use quarry_protocol::{AnchorState, Placeholder, PlayerId};

use crate::context::Context;
use crate::creature::Owner;
use crate::fight::{self, Progress};
use crate::realm::{self, Keystone, Realm};
use crate::text::{self, Key};
use crate::{Anchor, Engine};

/// Every name, under what it is when there is nothing to tell.
const DEFAULTS: [(&str, &str); 3] = [
    ("false", "boss_active boss_unlocked realm_active guide_active"),
    (
        "0",
        "stage kills_* boss_kills boss_required boss_remaining realm_tier realm_mobs realm_total realm_time guide_distance",
    ),
    (
        "",
        "ruin max_stage stage_name completed objective progress realm_name realm_affixes realm_affix_count guide_ruin guide_direction guide_world keystone_tier",
    ),
];

#[derive(Default)]
struct Values(Vec<Placeholder>);

pub(super) fn defaults() -> Vec<Placeholder> {
    let mut values = Values::default();
    for (value, names) in DEFAULTS {
        names.split(' ').for_each(|name| values.set(name, value));
    }
    values.0
}

/// Those that have something to tell. A player who is offline has none.
pub(super) fn of(engine: &Engine, player: PlayerId) -> Vec<Placeholder> {
    let Engine { cx, anchors, fights, ledger, realms, guides, .. } = engine;
    let Some(online) = cx.server.player(player) else { return Vec::new() };
    let mut values = Values::default();
    let mut near: Vec<_> = fights.around(player).iter().map(|id| &anchors[*id]).collect();
    near.sort_by_key(|anchor| anchor.remoteness(online.state.place.pos));
    near.first().into_iter().for_each(|anchor| values.ruin(engine, anchor, player));
    if let Some((id, realm)) = near.iter().find_map(|it| Some((it.id, realms.at(it.id)?))) {
        values.realm(cx, realm, ledger.count(Owner::Realm(id)));
    }
    if let Some(bearing) = guides.bearing(player) {
        values.set("guide_active", true);
        values.set("guide_ruin", &bearing.ruin);
        values.set("guide_distance", bearing.distance);
        values.set("guide_direction", &bearing.direction);
        values.set("guide_world", &bearing.world);
    }
    if let Some(keystone) = Keystone::in_hand(cx, player) {
        values.set("keystone_tier", keystone.tier);
    }
    values.0
}

impl Values {
    fn set(&mut self, name: &str, value: impl Display) {
        self.0.push(Placeholder { name: name.to_owned(), value: value.to_string() });
    }

    fn ruin(&mut self, Engine { cx, fights, .. }: &Engine, anchor: &Anchor, player: PlayerId) {
        let Some(template) = fights.template(cx, anchor) else { return };
        let (goal, progress) = (&template.blueprint.goal, fights.progress(anchor.id));
        let is_cleared = anchor.state == AnchorState::Cleared;
        self.set("ruin", &template.display);
        self.set("completed", is_cleared);
        self.set("stage", anchor.stage);
        if let Goal::Stages(stages) = goal {
            self.set("max_stage", stages.last().map_or(1, |stage| stage.number));
            self.set("stage_name", fight::stage_name(cx, fight::stage_of(stages, anchor.stage).1));
        } else {
            self.set("max_stage", 1);
        }
        for (mob, kills) in progress.share(player).into_iter().flat_map(|share| &share.mobs) {
            self.set(&format!("kills_{}", as_written(mob).to_lowercase()), kills);
        }
        match goal {
            _ if is_cleared => {
                self.set("objective", cx.text(Key::PlaceholderObjectiveDone, &[]));
                self.set("progress", "100%");
            }
            _ if fights.is_realm(anchor.id) => {}
            Goal::Stages(stages) => {
                self.stage(cx, fight::stage_of(stages, anchor.stage).1, progress)
            }
            Goal::Gate(gate) => self.gate(gate, progress),
            Goal::Explore => {}
        }
    }

    fn stage(&mut self, cx: &Context, stage: &Stage, progress: &Progress) {
        let quotas = progress.quotas(stage).map(|(mob, kills, required)| {
            let mob = fight::mob_name(mob);
            cx.text(
                Key::PlaceholderObjective,
                &[("mob", &mob), ("kills", &kills), ("required", &required)],
            )
        });
        let separator = cx.text(Key::PlaceholderObjectiveSeparator, &[]);
        self.set("objective", quotas.collect::<Vec<_>>().join(&separator));
        let (kills, required) = progress.toward_stage(stage);
        self.set("progress", format!("{kills}/{required}"));
    }

    fn gate(&mut self, gate: &BossGate, progress: &Progress) {
        let (kills, required) = progress.toward_gate(gate);
        self.set("progress", format!("{kills}/{required}"));
        self.set("boss_active", true);
        self.set("boss_unlocked", progress.boss_called);
        self.set("boss_kills", kills);
        self.set("boss_required", required);
        self.set("boss_remaining", required - kills);
    }

    fn realm(&mut self, cx: &Context, realm: &Realm, mobs: usize) {
        let time = realm.seconds_left(cx.now).map(realm::clock);
        self.set("realm_active", true);
        self.set("realm_tier", realm.tier.number);
        self.set("realm_name", &realm.ruin);
        self.set("realm_affixes", realm.affixes.names());
        self.set("realm_affix_count", realm.affixes.iter().len());
        self.set("realm_mobs", mobs);
        self.set("realm_total", realm.total_mobs);
        self.set("realm_time", time.unwrap_or_else(|| cx.text(Key::PlaceholderNoTimeLimit, &[])));
    }
}

/// As a blueprint names it.
fn as_written(mob: &str) -> String {
    text::vanilla(mob).replace(&format!("{MYTHIC_MOBS}:"), "mm-")
}
