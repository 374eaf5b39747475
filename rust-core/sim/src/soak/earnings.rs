//! The pack's rules of payment, kept a second time: what each thing that is seen puts in the books.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{AnchorId, PlayerId};

use super::asset::{Asset, VAULT_PAYOUT};
use super::audit::Scene;
use super::books::{Account, Books, Cause, Trust};
use super::ruin::{self, Kind, Ruin};
use super::seen::{Owner, Seen, Terms};

/// From a deed on the server to the commit that holds what came of it.
const ANSWER_TICKS: u64 = 2;

#[derive(Debug, Default)]
pub(super) struct Earnings {
    pub books: Books,
    /// Nobody else may be paid by a ruin's fight.
    fought: BTreeSet<(AnchorId, PlayerId)>,
    /// These must be paid by its next clear.
    shares: BTreeMap<(AnchorId, PlayerId), Trust>,
    /// The last clear that each has won.
    won: BTreeMap<(AnchorId, PlayerId), Cause>,
    clears: BTreeMap<AnchorId, u32>,
    /// The tick at which a mob of each realm last died.
    realm_deaths: BTreeMap<AnchorId, u64>,
}

impl Earnings {
    pub fn see(&mut self, seen: &Seen, scene: &Scene<'_>) {
        let now = scene.server.ticks();
        match *seen {
            Seen::Tick if scene.has_room => self.trusts().for_each(|trust| trust.ripen(now)),
            Seen::CoreLost => self.trusts().for_each(Trust::doubt),
            Seen::Built(ruin) => self.built(&ruin),
            Seen::Hurt(terms, player) => _ = self.hurt(terms, player, scene),
            Seen::Died(Terms { owner: Owner::Realm, number }) => {
                self.realm_deaths.insert(AnchorId(number), now);
            }
            Seen::Cleared(id, ref named) => {
                scene.ruins.get(&id).into_iter().for_each(|ruin| self.cleared(ruin, named, now));
            }
            Seen::Rolled(asset, id, player) => self.rolled(asset, id, player, now),
            Seen::Brushed(place) => {
                // A crash can bring back a find that is spent.
                let is_new = !scene.land.was_changed(place);
                let trust = if is_new { Trust::After(now + ANSWER_TICKS) } else { Trust::Possible };
                self.books.enter(Account::shared(Asset::Find), Cause::Find(place), 1, trust);
            }
            Seen::VaultEmptied(stratum) => self.vault_emptied(stratum, Trust::After(now)),
            Seen::GuideSpent(player) => {
                let (account, cause) = (Account::of(Asset::Guide, player), self.books.new_cause());
                self.books.enter(account, cause, -1, Trust::After(now));
            }
            Seen::Issued(asset, player, amount) => {
                let (account, cause) = (Account::of(asset, player), self.books.new_cause());
                self.books.enter(account, cause, amount.into(), Trust::Certain);
            }
            Seen::Emptied(ruin) => self.emptied(&ruin, scene),
            _ => {}
        }
    }

    /// Entering is the player's choice, so each may have paid once for each ruin that asks.
    pub fn allow_for_tolls(&mut self, scene: &Scene<'_>) {
        for ruin in scene.ruins.values().filter(|ruin| ruin.kind == Kind::Toll) {
            for account in Account::all(scene.server, &[Asset::Toll]) {
                self.books.enter(account, Cause::Ruin(ruin.id, 0), -1, Trust::Possible);
            }
        }
    }

    pub fn is_realm_won(&self, id: AnchorId, now: u64) -> bool {
        self.realm_deaths.get(&id).is_some_and(|tick| now <= tick + 1)
    }

    fn trusts(&mut self) -> impl Iterator<Item = &mut Trust> {
        self.books.trusts().chain(self.shares.values_mut())
    }

    fn built(&mut self, ruin: &Ruin) {
        if ruin.kind == Kind::Crypt {
            let account = Account::shared(Asset::Command);
            self.books.enter(account, Cause::Ruin(ruin.id, 0), 1, Trust::Possible);
        }
    }

    fn hurt(&mut self, terms: Terms, id: PlayerId, scene: &Scene<'_>) -> Option<()> {
        let ruin = scene.ruins.get(&terms.fight()?)?;
        let player = scene.server.players().iter().find(|it| it.id == id)?;
        self.fought.insert((ruin.id, id));
        let is_present = ruin.contains(player.state.place) && !player.state.spectator;
        if is_present && terms.owner == Owner::Ruin && ruin.kind != Kind::Toll {
            let share = self.shares.entry((ruin.id, id)).or_insert(Trust::Possible);
            *share = Trust::After(scene.server.ticks() + ANSWER_TICKS).max(*share);
        }
        Some(())
    }

    /// The plugin names the winners. It may name nobody who did not fight, and must name each share.
    fn cleared(&mut self, ruin: &Ruin, named: &[PlayerId], now: u64) {
        let (id, is_realm) = (ruin.id, self.is_realm_won(ruin.id, now));
        let shares = self.shares.extract_if(.., |(of, _), _| *of == id);
        let shares = shares.filter(|(_, trust)| *trust != Trust::Possible && !is_realm);
        let mut winners: BTreeSet<_> = shares.map(|((_, player), _)| player).collect();
        winners.extend(named.iter().filter(|player| self.fought.contains(&(id, **player))));
        let clears = self.clears.entry(id).or_default();
        *clears += u32::from(ruin.kind == Kind::Gate);
        let (cause, trust) = (Cause::Ruin(id, *clears), Trust::After(now));
        let prizes = [Asset::Spin, Asset::RealmLoot, Asset::RealmMoney];
        for player in winners {
            self.won.insert((id, player), cause);
            for asset in &prizes[..if is_realm { 3 } else { 1 }] {
                self.books.enter(Account::of(*asset, player), cause, 1, trust);
            }
        }
        if is_realm {
            self.books.enter(Account::shared(Asset::Keystone), cause, -1, trust);
        }
    }

    fn rolled(&mut self, asset: Asset, id: AnchorId, player: PlayerId, now: u64) {
        let (account, soon) = (Account::of(asset, player), Trust::After(now + ANSWER_TICKS));
        match (asset, self.won.get(&(id, player))) {
            (Asset::Chest, Some(&clear)) => self.books.enter(account, clear, 1, soon),
            (Asset::Lever, _) => self.books.enter(account, Cause::Ruin(id, 0), 1, soon),
            // It stays in the barrel until they take it.
            (Asset::Barrel, _) => self.books.enter(account, Cause::Ruin(id, 0), 1, Trust::Possible),
            _ => {}
        }
    }

    fn vault_emptied(&mut self, stratum: u32, trust: Trust) {
        let money = VAULT_PAYOUT * i64::from(stratum + 1);
        let keys = -i64::from(stratum == 0);
        for (asset, amount) in [(Asset::VaultLoot, 1), (Asset::Wealth, money), (Asset::Key, keys)] {
            self.books.enter(Account::shared(asset), Cause::Stratum(stratum), amount, trust);
        }
    }

    /// What was there for the taking is owed, whether or not the plugin rolled it.
    fn emptied(&mut self, ruin: &Ruin, Scene { server, land, .. }: &Scene<'_>) {
        let is_intact = |cell| !land.was_changed(ruin.at(cell));
        let once = Cause::Ruin(ruin.id, 0);
        for player in server.players().iter().map(|player| player.id) {
            let spin = Account::of(Asset::Spin, player);
            let clear = self.won.get(&(ruin.id, player)).copied();
            let clear = clear.filter(|clear| self.books.is_certain(spin, *clear));
            if let Some(clear) = clear.filter(|_| ruin.kind.has_goal() && is_intact(ruin::CHEST)) {
                self.books.enter(Account::of(Asset::Chest, player), clear, 1, Trust::Certain);
            }
            if ruin.kind == Kind::Crypt && is_intact(ruin::BARREL) {
                self.books.enter(Account::of(Asset::Barrel, player), once, 1, Trust::Certain);
            }
        }
        // Mechanisms rest in a ruin that players have made theirs.
        let is_wild = ruin::cells().all(is_intact) && server.world(ruin.world).claims.is_empty();
        if ruin.kind == Kind::Crypt && is_wild {
            self.books.enter(Account::shared(Asset::Lever), once, 1, Trust::Certain);
        }
    }
}
