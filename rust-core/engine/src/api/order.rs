//! Ruins that other plugins ask for. Each order gets one answer.

use std::collections::BTreeMap;

use quarry_protocol::{
    Action, AnchorId, AnchorInfo, BlockPos, Bounds, HORIZON, Notice, Place, Rotation,
};

use crate::anchor::Anchors;
use crate::build::{BuildFact, LandFact};
use crate::context::{Audience, Context};
use crate::fact::Fact;
use crate::generation::{Commission, Corner, Errand, Site};
use crate::text::{self, Key};
use crate::{Engine, command};

/// The tickets of those that are being built.
#[derive(Debug, Default)]
pub(super) struct Orders(BTreeMap<AnchorId, u64>);

impl Orders {
    pub fn hear(&mut self, cx: &mut Context, anchors: &Anchors, fact: &Fact) {
        match fact.get() {
            Some(&BuildFact::Commissioned { ticket, outcome: Ok(anchor) }) => {
                _ = self.0.insert(anchor, ticket)
            }
            Some(BuildFact::Commissioned { ticket, outcome: Err(why) }) => {
                answer(cx, *ticket, Err(why))
            }
            _ => {}
        }
        match fact.get() {
            Some(LandFact::AnchorBuilt { anchor, .. })
                if let Some(ticket) = self.0.remove(anchor) =>
            {
                answer(cx, ticket, Ok(anchors[*anchor].info(cx.content.config.protection)))
            }
            Some(LandFact::AnchorRecycled { anchor })
                if let Some(ticket) = self.0.remove(anchor) =>
            {
                answer(cx, ticket, Err(&cx.text(Key::ApiCalledOff, &[])))
            }
            _ => {}
        }
    }
}

pub(super) fn place(
    engine: &mut Engine,
    ticket: u64,
    template: &str,
    (place, rotation): (Place, Option<Rotation>),
) {
    let Engine { cx, anchors, builder, commissions, .. } = engine;
    let template = command::args::template(cx, template).and_then(|template| {
        command::check_plugins(cx, &template)?;
        let land = Bounds::of_block(BlockPos::default()).grown(HORIZON);
        let is_there = cx.server.world(place.world).is_some() && land.contains(place.pos);
        is_there.then_some(template).ok_or_else(|| cx.text(Key::ApiNowhere, &[]))
    });
    match template {
        Err(why) => answer(cx, ticket, Err(&why)),
        Ok(template) => {
            let (audience, corner, errand) = (Audience::Console, Corner::Lowest, Errand::Build);
            let commission =
                Commission { audience, template, place, corner, rotation, seed: None, errand };
            commissions.begin_for_api(&mut Site { cx, anchors, builder }, commission, ticket);
        }
    }
}

fn answer(cx: &mut Context, ticket: u64, outcome: Result<AnchorInfo, &str>) {
    let prefix = text::plain(&cx.text(Key::Prefix, &[]));
    let why = text::plain(outcome.as_ref().err().unwrap_or(&""));
    let refusal = why.strip_prefix(&prefix).unwrap_or(&why).to_owned();
    cx.act(Action::Announce { notice: Notice::Ordered { ticket, anchor: outcome.ok(), refusal } });
}
