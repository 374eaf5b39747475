//! Today's writs.

use quarry_protocol::{Actor, PlayerId};

use super::{Link, follow, link};
use crate::Engine;
use crate::dig::writ::{Deed, Writ};
use crate::screen::{Entry, Next, Screen, View};
use crate::text::Key;

#[derive(Debug)]
pub(in crate::dig) struct WritBoard;

impl View for WritBoard {
    type Choice = Link;

    fn draw(
        &self,
        Engine { cx, digs, .. }: &Engine,
        viewer: Option<PlayerId>,
    ) -> Option<Screen<Link>> {
        let writs = digs.writs(cx, viewer?);
        let entry = |writ: &Writ| {
            let icon = match writ.deed {
                _ if writ.is_done() => "minecraft:lime_dye",
                Deed::FellSentinels => "minecraft:wither_skeleton_skull",
                Deed::Extract => "minecraft:chest",
                Deed::Reach => "minecraft:ladder",
            };
            let reward = cx.text(Key::DigWritReward, &[("coins", &writ.reward)]);
            let name = cx.text(Key::DigWritName, &[("task", &writ.task(cx))]);
            Entry::new(icon, name, vec![writ.standing(cx), reward])
        };
        let mut entries: Vec<_> = writs.list.iter().map(entry).collect();
        if writs.earned > 0 {
            entries.push(link(
                cx,
                "minecraft:gold_nugget",
                Key::DigButtonCollect,
                &["writs", "collect"],
            ));
        }
        let text = vec![
            cx.text(Key::DigWritAbout, &[]),
            cx.text(Key::DigWritEarned, &[("coins", &writs.earned)]),
        ];
        Some(Screen::new(cx.text(Key::DigWritTitle, &[]), text, entries))
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, link: Link) -> Next {
        follow(engine, actor, link)
    }
}
