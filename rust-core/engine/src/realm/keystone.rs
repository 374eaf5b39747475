//! The keystone as an item. Its mark's detail is `1:<tier>`, and after a reroll `1:<tier>:<ids>`.

use quarry_protocol::{Item, Mark, PlayerId};
use serde::{Deserialize, Serialize};

use super::Affixes;
use crate::GrantStatus;
use crate::context::Context;
use crate::grant::Grants;
use crate::text::{self, Key};

const KIND: &str = "keystone";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Keystone {
    pub tier: u32,
    /// With none, they are drawn when it is used.
    pub affixes: Vec<String>,
}

/// The kinds of its items, as `/qr give` offers them.
pub(crate) fn item_kinds(cx: &Context) -> Vec<String> {
    let tiers = cx.content.realm.tiers.iter().map(|tier| format!("{KIND}_{}", tier.number));
    [KIND.to_owned()].into_iter().chain(tiers).collect()
}

/// `keystone`, `keystone_<tier>`, or the tier alone as QinhRuins writes it.
pub(crate) fn item(cx: &Context, kind: &str) -> Option<Item> {
    let tier = if kind == KIND { "1" } else { kind.strip_prefix("keystone_").unwrap_or(kind) };
    let tier = tier.parse().ok().filter(|tier| *tier > 0)?;
    Some(Keystone::blank(cx.content.realm.tier(tier).number).item(cx))
}

impl Keystone {
    pub(super) const fn blank(tier: u32) -> Self {
        Self { tier, affixes: Vec::new() }
    }

    pub(super) fn of(item: &Item) -> Option<Self> {
        let mark = item.mark.as_ref().filter(|mark| mark.kind == KIND)?;
        let fields = mark.detail.strip_prefix("1:")?;
        let (tier, ids) = fields.split_once(':').unwrap_or((fields, ""));
        let affixes = ids.split_terminator(',').map(str::to_owned).collect();
        Some(Self { tier: tier.parse().ok()?, affixes })
    }

    /// The one in the main hand, or else the one that is meant beyond doubt, as all are alike.
    pub fn in_hand(cx: &Context, player: PlayerId) -> Option<Self> {
        let pack = &cx.server.player(player)?.pack;
        pack.held.as_ref().and_then(Self::of).or_else(|| {
            let mut carried = pack.marked.iter().filter_map(Self::of);
            carried.next().filter(|first| carried.all(|other| other == *first))
        })
    }

    pub(super) fn mark(&self) -> Mark {
        let ids = if self.affixes.is_empty() {
            String::new()
        } else {
            format!(":{}", self.affixes.join(","))
        };
        Mark::new(KIND, format!("1:{}{ids}", self.tier))
    }

    pub(super) fn give(&self, cx: &mut Context, grants: &mut Grants, player: PlayerId) {
        grants.owe(cx, player, vec![self.item(cx)], GrantStatus::Owed);
    }

    /// Another plugin's item keeps its own name and lore.
    fn item(&self, cx: &Context) -> Item {
        let look = &cx.content.realm.keystone;
        let fill = |text: &String| text::fill(text, &[("tier", &self.tier)]);
        let usual = |key| cx.text(key, &[("tier", &self.tier)]);
        let mut item = Item { mark: Some(self.mark()), ..Item::plain(&look.id, 1) };
        if look.id.starts_with("minecraft:") {
            let name = look.name.as_ref().map_or_else(|| usual(Key::KeystoneName), fill);
            item.name = Some(name).filter(|name| !name.is_empty());
            item.lore = match &look.lore {
                Some(lines) => lines.iter().map(fill).collect(),
                None => usual(Key::KeystoneLore).lines().map(str::to_owned).collect(),
            };
            item.model_data = look.model_data;
        }
        for affix in Affixes::named(&cx.content.realm, &self.affixes).iter() {
            item.lore.push(cx.text(Key::KeystoneAffix, &[("name", &affix.name)]));
            let lore = affix.lore.iter().map(|it| cx.text(Key::KeystoneAffixLore, &[("line", it)]));
            item.lore.extend(lore.filter(|line| !line.is_empty()));
        }
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(kind: &str, detail: &str) -> Item {
        Item { mark: Some(Mark::new(kind, detail)), ..Item::default() }
    }

    #[test]
    fn the_format_is_pinned() {
        let rolled = Keystone { tier: 12, affixes: vec!["a:b".to_owned(), "mire".to_owned()] };
        for (keystone, detail) in [(Keystone::blank(3), "1:3"), (rolled, "1:12:a:b,mire")] {
            assert_eq!(keystone.mark(), Mark::new("keystone", detail));
            assert_eq!(Keystone::of(&marked("keystone", detail)), Some(keystone));
        }
    }

    #[test]
    fn other_marks_are_no_keystones() {
        for (kind, detail) in
            [("ruin_key", "1:3"), ("keystone", ""), ("keystone", "2:3"), ("keystone", "1:x")]
        {
            assert_eq!(Keystone::of(&marked(kind, detail)), None, "{kind} {detail}");
        }
    }
}
