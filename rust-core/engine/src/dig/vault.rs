//! A stratum's gate and vault: refused, paid for, emptied and sealed.

use quarry_content::{Seal, Special};
use quarry_protocol::{Action, Notice, PlayerId, SiteId};
use serde::{Deserialize, Serialize};

use super::excavation::{Phase, floors};
use super::writ::Deed;
use super::{Camp, Refusal, items, words};
use crate::economy::{self, Money};
use crate::loot::{self, Payment, Terms};
use crate::record::Purpose;
use crate::site::{self, Site};
use crate::text::Key;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Toll {
    site: SiteId,
    stratum: u8,
    amount: u32,
}

impl Purpose for Toll {
    const KIND: &'static str = "dig-toll";
}

impl Camp<'_> {
    pub(super) fn try_vault(
        &mut self,
        player: PlayerId,
        site: &Site,
        stratum: u8,
    ) -> Result<(), Refusal> {
        self.check_way(site, stratum)?;
        self.check_signature(site, stratum)?;
        let seal = self.cx.content.digs.gates[usize::from(stratum)];
        if seal.guarded && !self.digs.excavations.get(site.id).stratum(stratum).guardian_beaten {
            self.wake_guardian(site, stratum);
            return Err(self
                .cx
                .line(Key::DigVaultGuarded, &[("price", &words::price(self.cx, seal))]));
        }
        let mark = items::toll(self.cx, site, stratum, 1).mark.unwrap_or_default();
        let has = self.grants.spendable(self.cx, player, &mark);
        let toll = Toll { site: site.id, stratum, amount: seal.amount };
        let is_charged = self.grants.charge(self.cx, player, (mark, seal.amount), &toll);
        if is_charged { Ok(()) } else { Err(self.lacking(seal, has)) }
    }

    pub(super) fn toll_paid(&mut self, player: PlayerId, toll: &Toll) -> Option<()> {
        let (site, stratum) = (self.sites.get(toll.site)?, toll.stratum);
        let floor = site.floor(stratum)?;
        // Another player paid while this one's toll waited for them to come back.
        if !self.digs.excavations.get(site.id).phase(stratum).is_locked() {
            self.give(player, vec![items::toll(self.cx, site, stratum, toll.amount)]);
            self.tell(player, Key::DigVaultTooLate, &[]);
            return None;
        }
        self.enter_phase(site, stratum, Phase::Breached(player));
        self.sound(site.place(floor.vault), "block.vault.open_shutter");
        let witnesses = self.cx.server.players_within(site.world, floor.bounds);
        for witness in witnesses.into_iter().chain([player]) {
            self.fill_chapter(witness, site.archetype, stratum);
        }
        Some(())
    }

    /// Takes up the vaults that a stop or a crash left half open.
    pub(super) fn resume_vaults(&mut self, site: &Site) {
        for (stratum, _) in floors(site) {
            let phase = self.digs.excavations.get(site.id).phase(stratum);
            if matches!(phase, Phase::Breached(_) | Phase::Excavated) {
                self.digs.opening.insert((site.id, stratum), 0);
            }
        }
    }

    pub(super) fn step_vaults(&mut self) {
        let now = self.cx.tick;
        let due: Vec<_> = self.digs.opening.extract_if(.., |_, tick| *tick <= now).collect();
        for ((id, stratum), _) in due {
            let Some(site) = self.sites.get(id) else { continue };
            match self.digs.excavations.get(id).phase(stratum) {
                Phase::Breached(opener) => _ = self.excavate(opener, site, stratum),
                _ => self.seal(site, stratum),
            }
        }
    }

    fn check_way(&self, site: &Site, stratum: u8) -> Result<(), Refusal> {
        let excavation = self.digs.excavations.get(site.id);
        let key = match excavation.phase(stratum) {
            _ if excavation.is_spent(site) => Key::DigSiteSpent,
            Phase::Excavated | Phase::Sealed => Key::DigVaultEmpty,
            Phase::Breached(_) => Key::DigVaultOpening,
            _ if !excavation.is_revealed(stratum) => Key::DigVaultOutOfTurn,
            _ if self.is_being_paid_for(site.id, stratum) => Key::DigVaultOpening,
            _ => return Ok(()),
        };
        Err(self.cx.line(key, &[("site", &words::site(self.cx, site))]))
    }

    fn is_being_paid_for(&self, site: SiteId, stratum: u8) -> bool {
        let players = self.cx.server.players();
        let mut tolls = players.flat_map(|(player, _)| self.grants.open_charges::<Toll>(player));
        tolls.any(|toll| (toll.site, toll.stratum) == (site, stratum))
    }

    fn lacking(&self, seal: Seal, has: u32) -> Refusal {
        let key = match seal.item {
            Special::RuinKey => Key::DigVaultNeedsKey,
            Special::AncientTablet => Key::DigVaultNeedsTablet,
            _ => Key::DigVaultNeedsFragments,
        };
        self.cx.line(key, &[("needed", &seal.amount), ("has", &has)])
    }

    fn enter_phase(&mut self, site: &Site, stratum: u8, phase: Phase) {
        let excavation = self.digs.excavations.edit(site.id);
        excavation.discovered = true;
        excavation.stratum_mut(stratum).phase = phase;
        if phase != Phase::Sealed {
            let due = self.cx.tick + u64::from(self.cx.content.digs.vault_step_ticks);
            self.digs.opening.insert((site.id, stratum), due);
        }
    }

    /// The loot, the money and the new phase go into one commit.
    fn excavate(&mut self, opener: PlayerId, site: &Site, stratum: u8) -> Option<()> {
        let floor = site.floor(stratum)?;
        self.enter_phase(site, stratum, Phase::Excavated);
        if stratum == 0 {
            self.give(opener, vec![items::make(self.cx, Special::AncientTablet, 1)]);
        }
        if let Some(pool) = self.cx.content.digs.tables.vaults.get(&(site.archetype, stratum)) {
            let (table, seed) = (pool.id.clone(), self.seed("vault", site.place(floor.vault)));
            loot::pay(
                self.cx,
                Payment { player: opener, table, anchor: None, seed, terms: Terms::PLAIN },
            );
        }
        self.pay_out(opener, site, stratum);
        if !floor.descent.is_empty() {
            self.write(site, site::cells(&floor.descent));
            self.tell_site(site, Key::DigVaultDescent, &[("stratum", &(stratum + 1))]);
        }
        Some(())
    }

    fn pay_out(&mut self, player: PlayerId, site: &Site, stratum: u8) {
        let gross = Money(self.cx.content.digs.vault_payout).times(u32::from(stratum) + 1);
        let tax = economy::tax(self.cx, gross);
        let [said_gross, said_tax] = [gross, tax].map(|amount| words::money(self.cx, amount));
        self.tell(player, Key::DigVaultEmptied, &[("gross", &said_gross), ("tax", &said_tax)]);
        let share = self.take_share(player, site, gross - tax);
        let net = gross - tax - share;
        let reason = format!("the vault of site {}, stratum {stratum}", site.id);
        self.economy.deposit(self.cx, player, (&economy::SERVER, net), &reason);
        let name = self.cx.server.player_name(player);
        let line =
            format!("{name} emptied {reason}: {gross} less {tax} tax and a share of {share}");
        self.economy.audit(self.cx, gross, &line);
        self.credit(player, Deed::Extract, net.0);
        let notice =
            Notice::VaultExtracted { site: site.id, stratum: stratum.into(), player, net: net.0 };
        self.cx.act(Action::Announce { notice });
    }

    fn seal(&mut self, site: &Site, stratum: u8) {
        self.enter_phase(site, stratum, Phase::Sealed);
        if let Some(floor) = site.floor(stratum) {
            self.sound(site.place(floor.vault), "block.vault.close_shutter");
        }
        if self.digs.excavations.get(site.id).is_spent(site) {
            self.tell_site(site, Key::DigSiteSpent, &[("site", &words::site(self.cx, site))]);
        }
    }
}
