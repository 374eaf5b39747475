//! The blueprints of ruins that were made to order.
//!
//! Each is stored with its anchor, so that a ruin outlives any change to its builder or its rooms.
//! Only those of ruins in loaded chunks are in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_content::{Blueprint, Content, Template};
use quarry_protocol::AnchorId;

use crate::anchor::Anchors;
use crate::context::Context;
use crate::{Anchor, Work};

const SWEEP_PERIOD_TICKS: u64 = 1200;

#[derive(Debug, Default)]
pub(crate) struct Layouts {
    /// `None` while it is being fetched, or if it cannot be.
    known: BTreeMap<AnchorId, Option<Layout>>,
}

#[derive(Debug)]
struct Layout {
    blueprint: Blueprint,
    /// The live template, with this blueprint.
    template: Option<Arc<Template>>,
}

impl Context {
    /// `None` while the template or the anchor's layout is not loaded.
    pub fn template_of(&self, anchor: &Anchor) -> Option<&Arc<Template>> {
        if anchor.has_layout {
            self.layouts.known.get(&anchor.id)?.as_ref()?.template.as_ref()
        } else {
            self.content.template(&anchor.template)
        }
    }

    pub fn want_layout(&mut self, anchor: &Anchor) {
        if anchor.has_layout && anchor.stands() && !self.layouts.known.contains_key(&anchor.id) {
            self.layouts.known.insert(anchor.id, None);
            self.request(Work::FetchLayout { anchor: anchor.id });
        }
    }

    pub fn layout_fetched(&mut self, anchor: &Anchor, result: Result<Blueprint, String>) {
        match result {
            Ok(blueprint) => {
                let template = specialised(&self.content, anchor, &blueprint);
                self.layouts.known.insert(anchor.id, Some(Layout { blueprint, template }));
            }
            Err(cause) if anchor.stands() => {
                self.warn(format!("Ruin {} does not wake: {cause}.", anchor.id))
            }
            Err(_) => {}
        }
    }

    pub fn refresh_layouts(&mut self, anchors: &Anchors) {
        for (id, layout) in &mut self.layouts.known {
            if let Some(layout) = layout {
                layout.template = specialised(&self.content, &anchors[*id], &layout.blueprint);
            }
        }
    }

    /// A fight that is awake holds its own template.
    pub fn sweep_layouts(&mut self, anchors: &Anchors) {
        if self.tick.is_multiple_of(SWEEP_PERIOD_TICKS) {
            let in_sight = |anchor: &Anchor| {
                anchor.stands() && anchor.chunks().any(|it| self.server.is_loaded(it))
            };
            self.layouts.known.retain(|id, _| in_sight(&anchors[*id]));
        }
    }
}

fn specialised(content: &Content, anchor: &Anchor, blueprint: &Blueprint) -> Option<Arc<Template>> {
    let mut blueprint = blueprint.clone();
    // A table that has gone stays as the store gave it, empty: the chest pays once it is back.
    for chest in &mut blueprint.chests {
        if let Some(table) = content.loot_tables.get(&chest.table.id) {
            chest.table = Arc::clone(table);
        }
    }
    Some(Arc::new(Template { blueprint, ..Template::clone(content.template(&anchor.template)?) }))
}
