//! A realm opens, runs and fails. A win ends in [`super::reward`].

use std::collections::BTreeSet;
use std::sync::Arc;

use quarry_content::{SpawnPoint, Template, limits};
use quarry_protocol::AnchorId;

use super::{Affixes, Realm, Stake, aura, show};
use crate::context::{Audience, Context};
use crate::creature::{self, Happening, Owner};
use crate::random::Seed;
use crate::record::Record;
use crate::text::Key;
use crate::{Anchor, Engine, fight};

const MOST_MOBS_PER_POINT: u32 = 4 * limits::MOBS_PER_SPAWN_POINT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    TimedOut,
    Abandoned,
    /// Through no fault of the players: the ruin was removed, or a mob fits nowhere in it.
    Broken,
}

pub(super) fn open(engine: &mut Engine, template: &Arc<Template>, stake: Stake) {
    let (id, (fights, mut arena)) = (stake.anchor, fight::parts(engine));
    fights.begin_realm(&mut arena, id, template);
    let Engine { cx, anchors, fights, ledger, realms, .. } = engine;
    let tier = cx.content.realm.tier(stake.keystone.tier).clone();
    let affixes = affixes_of(cx, &anchors[id], &stake);
    let totals = affixes.totals();
    let level = tier.mob_level.saturating_add_signed(totals.level_bonus).clamp(1, limits::LEVEL);
    let extra = fight::extra_percent(&template.entry, fights.near(id).count());
    for point in &template.blueprint.spawn_points {
        let count = (f64::from(fight::grown(point.count, extra)) * totals.mobs).round() as u32;
        let count = count.clamp(1, MOST_MOBS_PER_POINT);
        ledger.enlist_in_realm(id, template, &at_level(point, level), count, level);
    }
    cx.put(&stake);
    let time_limit = totals.time_limit.into_iter().chain(cx.content.realm.time_limit).min();
    let witnesses: BTreeSet<_> = fights.near(id).chain([stake.player]).collect();
    let mut realm = Realm {
        stake,
        ruin: template.display.clone(),
        tier,
        affixes,
        total_mobs: ledger.count(Owner::Realm(id)),
        time_limit: time_limit.map(|length| cx.delay(length)),
        shown_seconds: None,
        abandonment: None,
        briefed: BTreeSet::new(),
    };
    witnesses.iter().for_each(|player| realm.brief(cx, *player));
    aura::proclaim(cx, &realm, &witnesses);
    realms.open.insert(id, realm);
    show::refresh_bar(engine, id);
}

/// A draw depends on the ruin and not on the attempt, so a refunded keystone is no free reroll.
fn affixes_of(cx: &Context, anchor: &Anchor, Stake { keystone, .. }: &Stake) -> Affixes {
    let settings = &cx.content.realm;
    let (chosen, tier) =
        (Affixes::named(settings, &keystone.affixes), settings.tier(keystone.tier));
    if !chosen.is_empty() {
        return chosen;
    }
    let seed = Seed::new(cx.identity.seed, "affixes").with_number(anchor.id.0);
    let seed = seed.with_number(anchor.round).with_number(tier.number);
    Affixes::draw(&settings.affixes, tier, &mut seed.generator())
}

/// A health that the blueprint states is that of the point's own level.
fn at_level(point: &SpawnPoint, level: u32) -> SpawnPoint {
    let scale = |level| creature::spec(&point.mob, level).health_scale;
    let health = point.health.map(|health| health * scale(level) / scale(point.level));
    SpawnPoint { health, level, ..point.clone() }
}

pub(super) fn tick(engine: &mut Engine, id: AnchorId) {
    let Engine { cx, fights, realms, .. } = engine;
    let Some(realm) = realms.open.get_mut(&id) else { return };
    realm.abandonment = match fights.near(id).next() {
        Some(_) => None,
        None => realm.abandonment.or(Some(cx.delay(cx.content.realm.abandon_after))),
    };
    if realm.time_limit.is_some_and(|limit| limit.is_over(cx.now)) {
        fail(engine, id, Failure::TimedOut);
    } else if realm.abandonment.is_some_and(|wait| wait.is_over(cx.now)) {
        fail(engine, id, Failure::Abandoned);
    } else if realm.seconds_left(cx.now) != realm.shown_seconds {
        show::refresh_bar(engine, id);
    }
}

pub(super) fn creature_news(engine: &mut Engine, id: AnchorId, what: &Happening) {
    if !engine.fights.is_realm(id) {
        return;
    }
    let (fights, mut arena) = fight::parts(engine);
    match *what {
        Happening::Hurt { by, damage, .. } => {
            fights.creature_hurt(arena.cx, &arena.anchors[id], by, damage)
        }
        Happening::Killed { ref mob, killer, .. } => {
            fights.count_kill(arena.cx, &arena.anchors[id], mob, killer);
            if arena.ledger.count(Owner::Realm(id)) == 0 {
                arena.ledger.dismiss(arena.cx, Owner::Realm(id));
                fights.win_realm(&mut arena, id);
            }
            show::refresh_bar(engine, id);
        }
        Happening::NoRoom => fail(engine, id, Failure::Broken),
        _ => {}
    }
}

pub(super) fn fail(engine: &mut Engine, id: AnchorId, failure: Failure) {
    let Engine { cx, fights, ledger, grants, realms, .. } = engine;
    let Some(Realm { stake, ruin, .. }) = realms.open.remove(&id) else { return };
    let key = match failure {
        Failure::TimedOut => Key::RealmTimedOut,
        Failure::Abandoned => Key::RealmAbandoned,
        Failure::Broken => Key::RealmBroken,
    };
    for player in fights.near(id).chain([stake.player]).collect::<BTreeSet<_>>() {
        cx.tell(Audience::Player(player), key, &[("ruin", &ruin)]);
    }
    cx.forget::<Stake>(stake.key());
    if cx.content.realm.consume_keystone && failure != Failure::Broken {
        cx.tell(Audience::Player(stake.player), Key::KeystoneConsumed, &[]);
    } else {
        cx.tell(Audience::Player(stake.player), Key::KeystoneRefunded, &[]);
        stake.keystone.give(cx, grants, stake.player);
    }
    ledger.dismiss(cx, Owner::Realm(id));
    let (fights, mut arena) = fight::parts(engine);
    fights.lose_realm(&mut arena, id);
}
