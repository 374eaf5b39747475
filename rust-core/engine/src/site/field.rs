//! The last checks of a spot, and the order to the builder.

use quarry_protocol::Place;
use quarry_structure::site::columns;

use super::Site;
use super::register::Register;
use super::siting::Draft;
use crate::anchor::Anchors;
use crate::build::Builder;
use crate::context::Context;
use crate::terrain::{Refusal, require};
use crate::text::Key;

/// What the survey acts on.
pub(super) struct Field<'a> {
    pub cx: &'a mut Context,
    pub register: &'a mut Register,
    pub anchors: &'a Anchors,
    pub builder: &'a mut Builder,
}

impl Field<'_> {
    pub fn check_room(&self, place: Place) -> Result<(), Refusal> {
        let spacing = f64::from(self.cx.content.sites.spacing.max(1));
        let nearest = self.register.nearest(place).map(|site| site.distance(place.pos));
        require(nearest.is_none_or(|distance| distance >= spacing), Key::SitesReasonSpacing)?;
        let area = columns(place.pos).grown(1).at_every_height();
        require(self.anchors.overlapping(place.world, area).is_empty(), Key::SitesReasonRuin)
    }

    /// The record and the builder's job go into one commit.
    pub fn commission(&mut self, place: Place, draft: Draft) -> Result<(), Refusal> {
        let Draft { archetype, centre, kind, plan, mut cells } = draft;
        let (id, world) = (self.register.next_id(), place.world);
        require(!self.builder.is_closed(), Key::UninstallReason)?;
        self.check_room(place)?;
        require(self.cx.server.players_within(world, plan.bounds).is_empty(), Key::ReasonPlayer)?;
        let footprint: Vec<_> = plan.bounds.chunks(world).collect();
        footprint.iter().for_each(|chunk| self.cx.rewatch(*chunk));
        let site = Site {
            id,
            world,
            centre,
            kind,
            archetype,
            footprint,
            plan,
            built: false,
            razed: false,
        };
        self.cx.put(&site);
        self.register.insert(site);
        cells.iter_mut().for_each(|cell| self.cx.server.rename_block(&mut cell.state));
        self.builder.build_site(self.cx, id, world, cells);
        Ok(())
    }
}
