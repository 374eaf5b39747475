//! What other plugins ask through the Java API.

use quarry_protocol::{ApiCall, Query, Verdict};

use crate::engine::{Engine, Feature};
use crate::item;

#[derive(Debug, Default)]
pub(crate) struct Api {}

impl Feature for Api {
    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        let Query::Api { call: ApiCall::Item { id, amount } } = query else { return None };
        Some(Verdict::Items { items: item::make(&engine.cx, id, *amount).into_iter().collect() })
    }
}
