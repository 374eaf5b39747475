//! From a keystone in the hand to an open realm. Every refusal comes before the keystone is taken.

use std::sync::Arc;
use std::time::Duration;

use quarry_content::Template;
use quarry_protocol::{AnchorId, AnchorState, Click, PlayerId, Verdict};
use serde::{Deserialize, Serialize};

use super::{Keystone, Stake, life};
use crate::context::Audience;
use crate::record::Purpose;
use crate::text::Key;
use crate::{Engine, Land};

/// Taking an item needs a few ticks. One that takes longer than this no longer holds others off.
const OPENING_LASTS: Duration = Duration::from_secs(10);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Activation {
    anchor: AnchorId,
    keystone: Keystone,
}

impl Purpose for Activation {
    const KIND: &'static str = "activation";
}

/// The error is the text to tell, with no prefix.
pub(super) fn begin(
    engine: &mut Engine,
    player: PlayerId,
    anchor: AnchorId,
    keystone: Keystone,
) -> Result<(), String> {
    let template = vet(engine, player, anchor)?;
    let Engine { cx, realms, grants, .. } = engine;
    if realms.opening.get(&anchor).is_some_and(|(_, lapse)| !lapse.is_over(cx.now)) {
        return Err(cx.text(Key::RealmOpening, &[("ruin", &template.display)]));
    }
    if !grants.charge(cx, player, (keystone.mark(), 1), &Activation { anchor, keystone }) {
        return Err(cx.text(Key::KeystoneGone, &[]));
    }
    realms.opening.insert(anchor, (player, cx.delay(OPENING_LASTS)));
    Ok(())
}

pub(super) fn settled(engine: &mut Engine, player: PlayerId, activation: Activation, taken: bool) {
    let (Activation { anchor, keystone }, audience) = (activation, Audience::Player(player));
    // Nothing waits for a keystone that was taken across a restart, or long after a player quit.
    let opening = engine.realms.opening.extract_if(anchor..=anchor, |_, it| it.0 == player).next();
    let awaited = opening.is_some_and(|(_, (_, lapse))| !lapse.is_over(engine.cx.now));
    if !taken {
        return engine.cx.tell(audience, Key::KeystoneGone, &[]);
    }
    match awaited.then(|| vet(engine, player, anchor)) {
        Some(Ok(template)) => life::open(engine, &template, Stake { anchor, player, keystone }),
        refused => {
            let Engine { cx, grants, .. } = engine;
            if let Some(Err(refusal)) = refused {
                cx.say(audience, cx.prefixed(refusal));
            }
            cx.tell(audience, Key::KeystoneRefunded, &[]);
            keystone.give(cx, grants, player);
        }
    }
}

/// The template, if the player can make this anchor a realm now.
pub(super) fn vet(
    engine: &Engine,
    player: PlayerId,
    id: AnchorId,
) -> Result<Arc<Template>, String> {
    let Engine { cx, anchors, fights, entries, .. } = engine;
    let anchor = &anchors[id];
    let template = fights.template(cx, anchor).filter(|_| anchor.land == Land::Built);
    let template = template.ok_or_else(|| cx.text(Key::RealmNotReady, &[]))?;
    let mut killers = fights.progress(id).shares.iter().filter(|share| share.kills > 0);
    let refusal = if cx.server.player(player).is_none_or(|it| it.state.spectator) {
        Key::RealmSpectator
    } else if fights.is_realm(id) {
        Key::RealmAlready
    } else if anchor.adopted {
        Key::RealmAdopted
    } else if anchor.state == AnchorState::Cleared {
        Key::RealmCleared
    } else if template.blueprint.spawn_points.is_empty() || template.missing_plugin.is_some() {
        Key::RealmNoMobs
    } else if killers.any(|share| !entries.parties.are_together(cx, player, share.player)) {
        Key::RealmContested
    } else {
        return fights.admits(cx, anchor, player).map(|()| Arc::clone(template));
    };
    Err(cx.text(refusal, &[("ruin", &template.display)]))
}

/// `None` unless a keystone is used on a core. A bare click on one only gets a hint.
pub(super) fn click(engine: &mut Engine, player: PlayerId, click: &Click) -> Option<Verdict> {
    let Engine { cx, anchors, fights, .. } = engine;
    let anchor = anchors.at(click.place).filter(|it| it.land == Land::Built && click.main_hand)?;
    let cores = &fights.template(cx, anchor)?.blueprint.cores;
    if !cores.iter().any(|core| anchor.locate(*core) == click.place.pos) {
        return None;
    }
    let (id, held) = (anchor.id, cx.server.player(player)?.pack.held.as_ref());
    let Some(keystone) = held.and_then(Keystone::of) else {
        if vet(engine, player, id).is_ok() {
            engine.cx.notify(player, engine.cx.text(Key::RealmCoreHint, &[]));
        }
        return None;
    };
    if let Err(refusal) = begin(engine, player, id, keystone) {
        engine.cx.notify(player, refusal);
    }
    Some(Verdict::Deny)
}
