//! What affixes do to players: once as a realm opens, and for as long as they are near it.

use std::collections::BTreeSet;

use quarry_content::AffixEffect;
use quarry_protocol::{Action, PlayerId, StatusEffect};

use super::{Realm, Realms};
use crate::context::{Audience, Context};
use crate::fight::Fights;
use crate::text;

/// The game counts poison and wither down from the time that is left, so each renewal has to run
/// through 40 ticks to hurt at all. Nothing is taken off: an effect runs out in twice this.
const RENEWAL_TICKS: u32 = 40;

pub(super) fn proclaim(cx: &mut Context, realm: &Realm, witnesses: &BTreeSet<PlayerId>) {
    let tier = realm.tier.number;
    for effect in realm.affixes.effects() {
        match effect {
            AffixEffect::Broadcast(message) => {
                let text = text::fill(message, &[("ruin", &realm.ruin), ("tier", &tier)]);
                let everyone = cx.server.players().map(|(player, _)| Audience::Player(player));
                let everyone: Vec<_> = everyone.chain([Audience::Console]).collect();
                everyone.into_iter().for_each(|audience| cx.say(audience, text.clone()));
            }
            AffixEffect::Commands(patterns) => {
                for &player in witnesses {
                    let name = cx.server.player_name(player);
                    for pattern in patterns {
                        let command =
                            text::command(pattern, &[("{player}", &name), ("{tier}", &tier)]);
                        cx.act(Action::RunCommand { player: None, command });
                    }
                }
            }
            _ => {}
        }
    }
}

impl Realm {
    pub(super) fn affect(&self, cx: &mut Context, player: PlayerId) {
        for effect in self.affixes.effects() {
            let AffixEffect::PlayerStatus(statuses) = effect else { continue };
            for (effect, amplifier) in statuses.iter().cloned() {
                let effect = StatusEffect { effect, amplifier, ticks: 2 * RENEWAL_TICKS };
                cx.act(Action::Affect { player, effect });
            }
        }
    }
}

impl Realms {
    pub(super) fn renew_auras(&mut self, cx: &mut Context, fights: &Fights) {
        let mut unhealing = BTreeSet::new();
        for (&id, realm) in &self.open {
            if cx.tick.is_multiple_of(RENEWAL_TICKS.into()) {
                fights.near(id).for_each(|player| realm.affect(cx, player));
            }
            if realm.affixes.effects().any(|effect| *effect == AffixEffect::NoHeal) {
                unhealing.extend(fights.near(id));
            }
        }
        for &player in unhealing.symmetric_difference(&self.unhealing) {
            cx.act(Action::SetHealing { player, allowed: !unhealing.contains(&player) });
        }
        self.unhealing = unhealing;
    }
}
