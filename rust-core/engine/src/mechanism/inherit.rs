//! The mechanisms that fired under another plugin.

use quarry_content::Template;

use super::Mechanisms;
use crate::Anchor;
use crate::context::Context;

impl Mechanisms {
    pub fn inherit(
        &mut self,
        cx: &Context,
        anchor: &Anchor,
        template: &Template,
        fired: &[String],
    ) {
        for own in template.blueprint.mechanisms.iter().filter(|it| fired.contains(&it.id)) {
            self.remember(cx, anchor, &own.moved(anchor.rotation, |pos| anchor.project(pos)));
            self.memories.edit(anchor.id).round = anchor.round;
        }
    }
}
