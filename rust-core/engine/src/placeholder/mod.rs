//! Placeholders. The host keeps each player's values, so that it can answer from any thread, and
//! is sent them only when they change.

mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use quarry_protocol::{Action, Event, Placeholder, PlayerId};

use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::fight::ViewChanged;

#[derive(Debug, Default)]
pub(crate) struct Placeholders {
    /// What the host has, for the players who have any but the defaults.
    sent: BTreeMap<PlayerId, Vec<Placeholder>>,
    stale: BTreeSet<PlayerId>,
}

impl Feature for Placeholders {
    fn content_changed(Engine { cx, placeholders, .. }: &mut Engine) {
        cx.act(Action::SetPlaceholders { player: None, values: values::defaults() });
        placeholders.stale.extend(placeholders.sent.keys());
    }

    fn event(Engine { placeholders, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::Carries { player, .. } => _ = placeholders.stale.insert(player),
            Event::PlayerJoined { player, .. } | Event::PlayerQuit { player } => {
                placeholders.sent.remove(&player);
            }
            _ => {}
        }
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(&ViewChanged { player }) = fact.get() {
            engine.placeholders.stale.insert(player);
        }
    }

    fn tick(engine: &mut Engine) {
        let mut stale = mem::take(&mut engine.placeholders.stale);
        stale.extend(engine.guides.take_changed());
        for player in stale {
            let (values, sent) = (values::of(engine, player), &mut engine.placeholders.sent);
            if sent.get(&player).map_or(&[][..], Vec::as_slice) == values {
                continue;
            }
            if values.is_empty() {
                sent.remove(&player);
            } else {
                sent.insert(player, values.clone());
            }
            engine.cx.act(Action::SetPlaceholders { player: Some(player), values });
        }
    }
}
