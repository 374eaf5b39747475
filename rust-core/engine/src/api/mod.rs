//! What other plugins ask through the Java API.

mod order;

use quarry_protocol::{Action, ApiCall, Notice, Query, Verdict};

use self::order::Orders;
use crate::build::{Cause, LandFact};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::{Anchor, command, item};

#[derive(Debug, Default)]
pub(crate) struct Api {
    orders: Orders,
}

impl Feature for Api {
    fn fact(Engine { cx, anchors, api, .. }: &mut Engine, fact: &Fact) {
        if let Some(&LandFact::AnchorBuilt { anchor, .. }) = fact.get() {
            let anchor = anchors[anchor].info(cx.content.config.protection);
            cx.act(Action::Announce { notice: Notice::Spawned { anchor } });
        }
        api.orders.hear(cx, anchors, fact);
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        let Query::Api { call } = query else { return None };
        let Engine { cx, anchors, builder, .. } = engine;
        Some(match *call {
            ApiCall::Item { ref id, amount } => {
                Verdict::Items { items: item::make(cx, id, amount).into_iter().collect() }
            }
            ApiCall::Templates => {
                Verdict::Lines { lines: cx.content.ruins().map(|it| it.id.clone()).collect() }
            }
            ApiCall::Spawn { ticket, ref template, place, rotation } => {
                order::place(engine, ticket, template, (place, rotation));
                Verdict::Allow
            }
            ApiCall::Remove { id } if anchors.get(id).is_some_and(Anchor::stands) => {
                builder.remove(cx, anchors, id, Cause::Api);
                Verdict::Allow
            }
            ApiCall::Remove { .. } => Verdict::Deny,
            ApiCall::Near { place, radius } => {
                described(engine, command::nearest(engine, place, radius))
            }
            ApiCall::Ruins => {
                let ids = engine.anchors.ids_where(Anchor::stands);
                described(engine, ids.into_iter().map(|id| &engine.anchors[id]).collect())
            }
        })
    }
}

fn described(engine: &Engine, anchors: Vec<&Anchor>) -> Verdict {
    let protection = engine.cx.content.config.protection;
    Verdict::Anchors { anchors: anchors.iter().map(|it| it.info(protection)).collect() }
}
