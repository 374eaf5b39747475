//! The ways to a site: `/ruin nearest`, the astrolabe and the Ruin Map.

use quarry_content::Special;
use quarry_protocol::{Mark, Place, PlayerId, SiteId};
use serde::{Deserialize, Serialize};

use super::bearing::Bearing;
use super::codex::Perk;
use super::{Camp, Refusal, Values, items, words};
use crate::guide;
use crate::record::Purpose;
use crate::site::Site;
use crate::text::Key;

/// A blank map is taken, and one of this site is given.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Binding(SiteId);

impl Purpose for Binding {
    const KIND: &'static str = "dig-map";
}

impl<'a> Camp<'a> {
    /// Vague about a site that nobody has found, so that the astrolabe and the map have a use.
    pub(super) fn nearest(&self, here: Place) -> Result<String, Refusal> {
        let site = self.nearest_unspent(here)?;
        let bearing = Bearing::between(here.pos, site.centre);
        let key = match self.site_at(here) {
            Some(under) if under.id == site.id => Key::DigNearestHere,
            _ if self.digs.excavations.get(site.id).discovered => Key::DigNearestKnown,
            _ => Key::DigNearestUnknown,
        };
        let name = words::site(self.cx, site);
        let direction = guide::direction(self.cx, here.pos, here.pos + bearing.quarter());
        let values: Values<'_> = &[
            ("site", &name),
            ("distance", &bearing.blocks),
            ("direction", &direction),
            ("x", &site.centre.x),
            ("z", &site.centre.z),
        ];
        Ok(self.cx.line(key, values))
    }

    pub(super) fn read_astrolabe(&mut self, player: PlayerId, here: Place) -> Result<(), Refusal> {
        let site = self.nearest_unspent(here)?;
        let bearing = self.bearing(player, here, site);
        self.tell(player, Key::DigAstrolabe, &[("bearing", &bearing)]);
        Ok(())
    }

    pub(super) fn read_map(
        &mut self,
        player: PlayerId,
        here: Place,
        mark: &Mark,
    ) -> Result<(), Refusal> {
        if mark.detail.is_empty() {
            return self.bind_map(player, here);
        }
        let site = items::site_of_map(self.cx, mark).and_then(|id| self.sites.get(id));
        self.show_way(player, site.ok_or_else(|| self.cx.line(Key::DigMapFaded, &[]))?);
        Ok(())
    }

    pub(super) fn map_bound(&mut self, player: PlayerId, Binding(site): &Binding) {
        let Some(site) = self.sites.get(*site) else {
            return self.give(player, vec![items::make(self.cx, Special::RuinMap, 1)]);
        };
        self.give(player, vec![items::bound_map(self.cx, site)]);
        self.show_way(player, site);
    }

    fn bind_map(&mut self, player: PlayerId, here: Place) -> Result<(), Refusal> {
        let rank = |site: &&Site| {
            let excavation = self.digs.excavations.get(site.id);
            (excavation.discovered, excavation.is_looted(), excavation.is_spent(site))
        };
        // The first of the best, which is the nearest.
        let site = self.sites.by_distance(here).min_by_key(rank);
        let site = site.ok_or_else(|| self.cx.line(Key::DigNearestNone, &[]))?;
        // A held button clicks again before the first map is taken.
        if self.grants.open_charges::<Binding>(player).next().is_none() {
            _ = self.grants.charge(
                self.cx,
                player,
                (items::mark(Special::RuinMap), 1),
                &Binding(site.id),
            );
        }
        Ok(())
    }

    fn show_way(&mut self, player: PlayerId, site: &Site) {
        let way = match self.place_of(player).filter(|here| here.world == site.world) {
            Some(here) => self.bearing(player, here, site),
            None => self.cx.text(
                Key::DigBearingElsewhere,
                &[("world", &self.cx.server.world_name(site.world))],
            ),
        };
        let name = words::site(self.cx, site);
        let values: Values<'_> =
            &[("site", &name), ("x", &site.centre.x), ("z", &site.centre.z), ("bearing", &way)];
        self.tell(player, Key::DigMapRead, values);
    }

    fn nearest_unspent(&self, here: Place) -> Result<&'a Site, Refusal> {
        let mut sites = self.sites.by_distance(here).peekable();
        let key =
            if sites.peek().is_some() { Key::DigNearestAllSpent } else { Key::DigNearestNone };
        let site = sites.find(|site| !self.digs.excavations.get(site.id).is_spent(site));
        site.ok_or_else(|| self.cx.line(key, &[]))
    }

    /// Wayfinder adds the distance, and then the archetype.
    fn bearing(&self, player: PlayerId, here: Place, site: &Site) -> String {
        let key = match self.rank(player, Perk::Wayfinder) {
            _ if self.site_at(here).is_some_and(|under| under.id == site.id) => Key::DigBearingHere,
            0 => Key::DigBearingPlain,
            1 => Key::DigBearingDistance,
            _ => Key::DigBearingArchetype,
        };
        let bearing = Bearing::between(here.pos, site.centre);
        let direction = guide::direction(self.cx, here.pos, site.centre);
        let archetype = words::archetype(self.cx, site.archetype);
        let values: Values<'_> = &[
            ("direction", &direction),
            ("degrees", &bearing.degrees),
            ("distance", &bearing.blocks),
            ("archetype", &archetype),
        ];
        self.cx.text(key, values)
    }
}
