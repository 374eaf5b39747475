//! A player's twelve chapters, a row for each archetype.

use quarry_content::MOST_STRATA;
use quarry_protocol::{Actor, PlayerId};
use quarry_structure::site::Archetype;

use super::{Link, follow, link};
use crate::Engine;
use crate::context::Context;
use crate::dig::codex::Perk;
use crate::dig::digger::Digger;
use crate::dig::words;
use crate::screen::{Entry, Next, Screen, View};
use crate::text::Key;

const ROW: u32 = 9;
const ICONS: [&str; 3] =
    ["minecraft:skeleton_skull", "minecraft:heart_of_the_sea", "minecraft:spyglass"];

#[derive(Debug)]
pub(in crate::dig) struct Codex;

impl View for Codex {
    type Choice = Link;

    fn draw(&self, engine: &Engine, viewer: Option<PlayerId>) -> Option<Screen<Link>> {
        let (cx, digger) = (&engine.cx, engine.digs.diggers.get(viewer?));
        let mut entries = Vec::new();
        for ((row, archetype), icon) in (0..).zip(Archetype::ALL).zip(ICONS) {
            let name =
                cx.text(Key::DigCodexArchetype, &[("archetype", &words::archetype(cx, archetype))]);
            entries
                .push(Entry::new(icon, name, vec![words::signature(cx, archetype)]).at(row * ROW));
            entries.extend((0..MOST_STRATA).map(|stratum| {
                chapter(cx, digger, archetype, stratum).at(row * ROW + 2 + u32::from(stratum))
            }));
        }
        entries.extend([
            link(cx, "minecraft:compass", Key::DigButtonNearest, &["nearest"]).at(ROW - 1),
            link(cx, "minecraft:gold_nugget", Key::DigButtonCurator, &["curator"]).at(2 * ROW - 1),
            link(cx, "minecraft:writable_book", Key::DigButtonWrits, &["writs"]).at(3 * ROW - 1),
        ]);
        let (filled, all) =
            (digger.chapters.len(), Archetype::ALL.len() * usize::from(MOST_STRATA));
        let title = cx.text(Key::DigCodexTitle, &[("filled", &filled), ("chapters", &all)]);
        Some(Screen::fixed(title, 3, entries))
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, link: Link) -> Next {
        follow(engine, actor, link)
    }
}

fn chapter(cx: &Context, digger: &Digger, archetype: Archetype, stratum: u8) -> Entry<Link> {
    let (icon, key) = if digger.chapters.contains(&(archetype, stratum)) {
        ("minecraft:enchanted_book", Key::DigCodexWritten)
    } else {
        ("minecraft:gray_dye", Key::DigCodexBlank)
    };
    let perk = Perk::of_chapter(archetype, stratum);
    let (name, about) = perk.keys();
    let rank =
        cx.text(Key::DigCodexPerk, &[("perk", &cx.text(name, &[])), ("rank", &digger.rank(perk))]);
    let name = cx.text(key, &[("chapter", &words::chapter(cx, archetype, stratum))]);
    Entry::new(icon, name, vec![rank, cx.text(about, &[])])
}
