//! The guide as an item. Its mark's kind is `guide_<template>`.

use quarry_content::{GUIDE_ITEM, GuideItem};
use quarry_protocol::{Item, Mark};

use crate::context::Context;
use crate::text::Key;

pub(crate) fn item_kinds(cx: &Context) -> Vec<String> {
    cx.content.ruins().map(|template| mark(&template.id).kind).collect()
}

/// The guide of this kind, if its template is loaded.
pub(crate) fn item(cx: &Context, kind: &str) -> Option<Item> {
    let template = kind.strip_prefix(GUIDE_ITEM)?;
    cx.content.templates.contains_key(template).then(|| guide_to(cx, template))
}

/// Likewise, whether or not it is.
pub(crate) fn any_item(cx: &Context, kind: &str) -> Option<Item> {
    Some(guide_to(cx, kind.strip_prefix(GUIDE_ITEM)?))
}

pub(super) fn guide_to(cx: &Context, template: &str) -> Item {
    let looks = cx.content.templates.get(template).map(|it| it.guide.item.clone());
    let mut item = looks.unwrap_or_else(|| GuideItem::default().item);
    // Another plugin's item has words of its own.
    if item.id.starts_with("minecraft:") {
        let text = |key| cx.text(key, &[("ruin", &ruin_name(cx, template))]);
        item.name = item.name.or_else(|| Some(text(Key::GuideItemName)));
        if item.lore.is_empty() {
            item.lore = text(Key::GuideItemLore).lines().map(str::to_owned).collect();
        }
    }
    Item { mark: Some(mark(template)), ..item }
}

pub(super) fn mark(template: &str) -> Mark {
    Mark::new(&format!("{GUIDE_ITEM}{template}"), "")
}

pub(super) fn template_of(item: &Item) -> Option<&str> {
    item.mark.as_ref()?.kind.strip_prefix(GUIDE_ITEM)
}

/// The id stands in for a template that is not loaded.
pub(super) fn ruin_name<'a>(cx: &'a Context, template: &'a str) -> &'a str {
    cx.content.templates.get(template).map_or(template, |it| &it.display)
}
