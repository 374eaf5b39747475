//! The steps of a game that the soak's checkers watch.

use super::*;
use crate::Block;
use crate::soak::{self, Asset, Removal, Seen};

pub(super) const FORMS: Forms = &[
    ("audit", |_| act(|stage| stage.server.begin_audit())),
    ("stock X Y Z", stock),
    ("issue PLAYER keystone|guide|key|coin|toll [N]", issue),
    ("finish [uninstall]", finish),
    ("expect actions DIGEST", expect_actions),
];

fn stock(line: &mut Phrase) -> Read<Play> {
    let pos = line.position()?;
    act(move |stage| {
        let place = stage.at(pos);
        stage.server.set_block(place, Block::of(soak::STOCKED));
        stage.server.contents_mut(place).map(|items| items.push(soak::stock()))
    })
}

/// The player is saved at once, so that no crash takes it back.
fn issue(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    let (asset, item) = line.choice(&[
        ("keystone", (Asset::Keystone, Some("quarryruins:keystone_1"))),
        ("guide", (Asset::Guide, Asset::Guide.item())),
        ("key", (Asset::Key, Asset::Key.item())),
        ("coin", (Asset::Wealth, Some("quarryruins:relic_coin"))),
        ("toll", (Asset::Toll, None)),
    ])?;
    let amount = line.n_or_one()?;
    act(move |Stage { server, .. }| {
        if let Some(item) = item {
            server.give(&name, item, amount).then(|| server.player_mut(&name).save())?;
        } else {
            let currency = asset.currency()?;
            let balance = server.balance(&name, &currency) + i64::from(amount) * 100;
            server.set_balance(&name, &currency, balance);
        }
        let player = server.player(&name).id;
        server.witness(|| Some(Seen::Issued(asset, player, amount)));
        Some(())
    })
}

fn finish(line: &mut Phrase) -> Read<Play> {
    let removal = if line.accept("uninstall") { Removal::Uninstall } else { Removal::OneByOne };
    attempt(move |stage| {
        stage.server.audit.as_ref().ok_or_else(needs_audit)?;
        stage.server.finish_game(removal);
        Ok(())
    })
}

fn expect_actions(line: &mut Phrase) -> Read<Play> {
    let digest = line.number("the digest", 0..=u64::MAX)?;
    attempt(move |stage| {
        let found = stage.server.audit.as_ref().ok_or_else(needs_audit)?.digest.value();
        expect(found == digest, format!("the same-actions digest {digest}"), found)
    })
}

fn needs_audit() -> (Blame, String) {
    (Blame::Script, "this step needs an `audit` step before it".into())
}
