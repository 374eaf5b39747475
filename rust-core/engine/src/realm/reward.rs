//! What a won realm pays, and the first keystone, which an ordinary clear may drop.

use quarry_content::Goal;
use quarry_protocol::{AnchorId, PlayerId};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Keystone, Realm, Stake};
use crate::Engine;
use crate::context::{Audience, Context};
use crate::economy::{self, Money};
use crate::loot::{self, Payment, Terms};
use crate::random::Seed;
use crate::record::Record;
use crate::text::Key;

/// The players to whom an anchor has dropped its keystone.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Finders {
    pub anchor: AnchorId,
    players: Vec<PlayerId>,
}

impl Record for Finders {
    const KIND: &'static str = "keystone-finders";

    fn key(&self) -> String {
        self.anchor.to_string()
    }
}

pub(super) fn anchor_cleared(engine: &mut Engine, id: AnchorId, fighters: &[PlayerId]) {
    let Some(realm) = engine.realms.open.remove(&id) else {
        return drop_first_keystones(engine, id, fighters);
    };
    let Engine { cx, fights, .. } = engine;
    cx.forget::<Stake>(realm.stake.key());
    for audience in fights.near(id).map(Audience::Player) {
        cx.tell(audience, Key::RealmWon, &[("ruin", &realm.ruin), ("tier", &realm.tier.number)]);
    }
    fighters.iter().for_each(|player| pay(engine, &realm, *player));
}

fn pay(Engine { cx, anchors, grants, economy, .. }: &mut Engine, realm: &Realm, player: PlayerId) {
    let (id, tier, totals) = (realm.stake.anchor, &realm.tier, realm.affixes.totals());
    let (content, round) = (cx.content.clone(), anchors[id].round);
    if let Some(table) = &tier.table {
        let (growth_scaled, quantity) =
            (content.realm.growth_scaled, tier.loot_bonus * totals.loot);
        let terms = Terms { growth_scaled, quantity, unique: totals.unique };
        let seed = seed(cx, "realm loot", id, player).with_number(round);
        loot::pay(cx, Payment { player, table: table.id.clone(), anchor: Some(id), seed, terms });
    }
    let currency = &tier.reward.currency;
    let amount = Money::of(tier.reward.hundredths as f64 / 100.0 * totals.currency);
    if amount > Money::ZERO && economy::is_available(cx, currency) {
        let reason = format!("the tier {} realm of ruin {id}", tier.number);
        economy.deposit(cx, player, (currency, amount), &reason);
        let (spoken, name) = (economy::spoken(cx, currency, amount), cx.server.player_name(player));
        economy.audit(cx, amount, &format!("{name} was paid {spoken} for {reason}"));
        cx.tell(Audience::Player(player), Key::RealmMoney, &[("amount", &spoken)]);
    }
    let mut rng = seed(cx, "realm keystones", id, player).with_number(round).generator();
    let chances = [content.realm.keystone_chance, content.realm.next_tier_chance];
    for (number, chance) in (tier.number..=content.realm.max_tier()).zip(chances) {
        if rng.random_bool(chance) {
            Keystone::blank(number).give(cx, grants, player);
        }
    }
}

/// A player has one roll at each anchor. A lost one is lost again, so only wins are stored.
fn drop_first_keystones(engine: &mut Engine, id: AnchorId, fighters: &[PlayerId]) {
    let Engine { cx, anchors, fights, grants, realms, .. } = engine;
    let Some(template) = fights.template(cx, &anchors[id]).cloned() else { return };
    if template.blueprint.goal == Goal::Explore && template.blueprint.spawn_points.is_empty() {
        return;
    }
    let round = if template.repeat_rewards { anchors[id].round } else { 1 };
    for &player in fighters {
        let mut rng = seed(cx, "first keystone", id, player).with_number(round).generator();
        if !rng.random_bool(cx.content.realm.first_keystone_chance) {
            continue;
        }
        let finders =
            realms.finders.entry(id).or_insert(Finders { anchor: id, players: Vec::new() });
        let is_first = !finders.players.contains(&player);
        if is_first {
            finders.players.push(player);
            cx.put(finders);
        }
        if is_first || template.repeat_rewards {
            Keystone::blank(1).give(cx, grants, player);
        }
    }
}

fn seed(cx: &Context, purpose: &str, anchor: AnchorId, player: PlayerId) -> Seed {
    Seed::new(cx.identity.seed, purpose).with_number(anchor.0).with_number(player.0.as_u128())
}
