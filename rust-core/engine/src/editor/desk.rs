//! What a command on an open draft works with.

use std::fmt::Display;

use quarry_content::loose;
use quarry_protocol::{BlockPos, Bounds, HORIZON, PlayerId};

use super::draft::{Draft, Lens};
use super::entry::{self, Entry};
use crate::Engine;
use crate::anchor::Anchors;
use crate::command::{Answer, args};
use crate::context::Context;
use crate::loot::Loot;
use crate::text::{self, Key};

pub(super) struct Desk<'a> {
    pub cx: &'a mut Context,
    pub anchors: &'a Anchors,
    pub loot: &'a Loot,
    pub draft: &'a mut Draft,
}

pub(super) fn sit(
    engine: &mut Engine,
    player: PlayerId,
    work: impl FnOnce(&mut Desk<'_>) -> Answer,
) -> Answer {
    let Engine { cx, anchors, editors, loot, .. } = engine;
    let draft = editors.drafts.get_mut(&player).ok_or_else(|| cx.line(Key::EditorNone, &[]))?;
    let lines = work(&mut Desk { cx, anchors, loot, draft })?;
    editors.touch(player);
    Ok(lines)
}

impl<'a> Desk<'a> {
    pub fn answer(&self, key: Key, values: &[(&str, &dyn Display)]) -> Answer {
        Ok(vec![self.cx.line(key, values)])
    }

    pub fn lens(&self) -> Result<Lens<'a>, String> {
        let refusal = || self.cx.line(Key::EditorNoRuin, &[("template", &self.draft.template)]);
        self.draft.lens(self.anchors).ok_or_else(refusal)
    }

    /// The block of the world that was typed, or else aimed at. With neither it is the one that
    /// is `below` blocks under the player's feet.
    pub fn block(&self, typed: Option<[&str; 3]>, below: i32) -> Result<BlockPos, String> {
        let (cx, anchor) = (&*self.cx, self.lens()?.anchor);
        let player = cx.server.player(self.draft.editor);
        let Some(player) = player.filter(|it| it.state.place.world == anchor.world) else {
            return Err(cx.line(Key::EditorOtherWorld, &[("id", &anchor.id)]));
        };
        let feet = player.state.place.pos;
        let Some([x, y, z]) = typed else {
            return Ok(player.aim.unwrap_or(feet.offset(0, -below, 0)));
        };
        let read = |typed, here| args::coordinate(cx, typed, Some(here), -HORIZON..=HORIZON);
        Ok(BlockPos::new(read(x, feet.x)?, read(y, feet.y)?, read(z, feet.z)?))
    }

    /// Where in the blueprint a block of the world is. It has to be in `allowed`.
    pub fn locate(&self, block: BlockPos, allowed: Bounds) -> Result<BlockPos, String> {
        let Bounds { min, max } = allowed;
        if !allowed.contains(block) {
            let values: [(&str, &dyn Display); 3] =
                [("position", &block), ("from", &min), ("to", &max)];
            return Err(self.cx.line(Key::EditorOutside, &values));
        }
        Ok(self.lens()?.in_blueprint(block))
    }

    pub fn entry(&self, typed: &str) -> Result<Entry, String> {
        let mut entries = entry::own(&self.draft.sheet);
        let exact = entries.iter().position(|it| it.name == typed);
        let any_case = || entries.iter().position(|it| it.name.eq_ignore_ascii_case(typed));
        if let Some(index) = exact.or_else(any_case) {
            return Ok(entries.swap_remove(index));
        }
        let fixed = self.lens().map(|lens| entry::fixed(self.cx, self.draft, lens));
        let like = quarry_content::closest(typed, entries.iter().map(|it| it.name.as_str()));
        let key = match like {
            _ if fixed.iter().flatten().any(|it| it.name == typed) => Key::EditorFixed,
            Some(_) => Key::EditorNoEntrySuggest,
            None => Key::EditorNoEntry,
        };
        let (typed, like) = (text::quoted(typed), text::quoted(like.unwrap_or_default()));
        Err(self.cx.line(key, &[("typed", &typed), ("suggestion", &like)]))
    }
}

/// The row whose word was typed, in any letter case and with `_` for `-`.
pub(super) fn choose<'a, T: Copy>(
    cx: &Context,
    typed: &str,
    rows: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, String> {
    let rows: Vec<_> = rows.into_iter().collect();
    let found = rows.iter().find(|(word, _)| loose(word) == loose(typed));
    found.map(|(_, value)| *value).ok_or_else(|| {
        let words: Vec<_> = rows.iter().map(|(word, _)| *word).collect();
        let like = quarry_content::closest(typed, words.iter().copied());
        let key = if like.is_some() { Key::EditorNoChoiceSuggest } else { Key::EditorNoChoice };
        let (typed, choices, like) =
            (text::quoted(typed), words.join(", "), like.unwrap_or_default());
        cx.line(key, &[("typed", &typed), ("choices", &choices), ("suggestion", &like)])
    })
}

/// Which of the words were typed, in any order.
pub(super) fn switches<const N: usize>(
    cx: &Context,
    typed: &[&str],
    words: [&str; N],
) -> Result<[bool; N], String> {
    let typed = typed.iter().map(|it| choose(cx, it, words.map(|word| (word, word))));
    let typed = typed.collect::<Result<Vec<_>, _>>()?;
    Ok(words.map(|word| typed.contains(&word)))
}
