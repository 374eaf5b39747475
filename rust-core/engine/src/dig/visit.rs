//! A player near a site: the warning, the discovery, the strata reached and what they feel there.

use std::time::Duration;

use quarry_protocol::{Action, Notice, Place, PlayerId, SiteId, StatusEffect};

use super::codex::Perk;
use super::excavation::Phase;
use super::writ::Deed;
use super::{Camp, ticks, words};
use crate::site::Site;
use crate::text::Key;

/// How far past the warning a player goes before they can be warned again, in blocks.
const LEAVING_MARGIN: f64 = 16.0;
/// Effects are renewed each second. Night vision flickers in its last ten.
const PERK_LASTS: Duration = Duration::from_secs(13);
const DARKNESS_LASTS: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    site: SiteId,
    /// The revealed stratum that they are on.
    stratum: Option<u8>,
}

impl<'a> Camp<'a> {
    pub(super) fn observe(&mut self, player: PlayerId) {
        let before = self.digs.visits.remove(&player);
        let state = self.cx.server.player(player).map(|it| it.state);
        let Some(place) = state.filter(|it| !it.spectator).map(|it| it.place) else { return };
        let Some(site) = self.site_near(place, before) else { return };
        let (before, excavation) =
            (before.filter(|it| it.site == site.id), self.digs.excavations.get(site.id));
        let stratum = site.floor_at(place.pos).filter(|it| excavation.is_revealed(*it));
        self.digs.visits.insert(player, Visit { site: site.id, stratum });

        let (distance, rules) = (site.distance(place.pos), &self.cx.content.digs);
        let is_there =
            distance <= f64::from(rules.discovery_radius) || self.site_at(place).is_some();
        if before.is_none()
            && distance <= f64::from(rules.warning_radius)
            && !excavation.is_spent(site)
        {
            self.tell(player, Key::DigSiteWarning, &[]);
            self.cx.sound(player, "minecraft:ambient.cave");
        }
        if is_there {
            self.discover(player, site);
        }
        if let Some(stratum) = stratum.filter(|_| stratum != before.and_then(|it| it.stratum)) {
            self.reach(player, site, stratum);
        }
    }

    /// Once a second, for those who are near a site.
    pub(super) fn attend_visitors(&mut self) {
        for player in self.digs.visits.keys().copied().collect::<Vec<_>>() {
            self.observe(player);
            self.renew_effects(player);
        }
    }

    fn site_near(&self, place: Place, before: Option<Visit>) -> Option<&'a Site> {
        let rules = &self.cx.content.digs;
        let is_near = |site: &&Site| {
            let margin =
                if before.is_some_and(|it| it.site == site.id) { LEAVING_MARGIN } else { 0.0 };
            site.distance(place.pos)
                <= f64::from(rules.warning_radius.max(rules.discovery_radius)) + margin
        };
        self.site_at(place).or_else(|| self.sites.nearest(place).filter(is_near))
    }

    fn discover(&mut self, player: PlayerId, site: &Site) {
        if self.digs.diggers.get(player).known_sites.contains(&site.id) {
            return;
        }
        self.digs.diggers.edit(player).known_sites.insert(site.id);
        self.digs.excavations.edit(site.id).discovered = true;
        let name = words::site(self.cx, site);
        let title = self.cx.text(Key::DigSiteTitle, &[("site", &name)]);
        let subtitle = self.cx.text(Key::DigSiteSubtitle, &[]);
        self.cx.act(Action::Title { player, title, subtitle });
        let is_spent = self.digs.excavations.get(site.id).is_spent(site);
        let key = if is_spent { Key::DigSiteSpent } else { Key::DigSiteDiscovered };
        self.tell(player, key, &[("site", &name)]);
    }

    fn reach(&mut self, player: PlayerId, site: &Site, stratum: u8) {
        let excavation = self.digs.excavations.get(site.id);
        if excavation.is_spent(site) {
            return;
        }
        if excavation.phase(stratum) == Phase::Undiscovered {
            self.digs.excavations.edit(site.id).stratum_mut(stratum).phase = Phase::Discovered;
        }
        self.credit(player, Deed::Reach, stratum.into());
        if self.digs.diggers.get(player).strata_reached.contains(&(site.id, stratum)) {
            return;
        }
        self.digs.diggers.edit(player).strata_reached.insert((site.id, stratum));
        let signature = words::signature(self.cx, site.archetype);
        self.tell(player, Key::DigSiteStratum, &[("stratum", &stratum), ("signature", &signature)]);
        let notice = Notice::StratumReached { site: site.id, stratum: stratum.into(), player };
        self.cx.act(Action::Announce { notice });
    }

    fn renew_effects(&mut self, player: PlayerId) -> Option<()> {
        self.digs.visits.get(&player)?;
        let place = self.place_of(player)?;
        let site = self.site_at(place)?;
        let is_dark = site.floor_at(place.pos).is_some_and(|it| self.is_dark(site, it));
        if is_dark && self.cx.content.digs.signatures.darkness {
            self.affect(player, "darkness", DARKNESS_LASTS);
        }
        for (perk, effect) in
            [(Perk::DeepBreath, "water_breathing"), (Perk::StarSight, "night_vision")]
        {
            if let Some(further_ranks) = self.rank(player, perk).checked_sub(1) {
                let linger = self.cx.content.digs.perks.linger * further_ranks;
                self.affect(player, effect, PERK_LASTS + linger);
            }
        }
        Some(())
    }

    fn affect(&mut self, player: PlayerId, effect: &str, lasts: Duration) {
        let effect = format!("minecraft:{effect}");
        let effect = StatusEffect { effect, amplifier: 0, ticks: ticks(lasts) };
        self.cx.act(Action::Affect { player, effect });
    }
}
