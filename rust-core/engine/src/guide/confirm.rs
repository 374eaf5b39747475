//! The question that a guide asks before it leads anywhere.

use quarry_protocol::{Actor, PlayerId};

use super::item::ruin_name;
use super::show;
use crate::Engine;
use crate::screen::{self, Entry, Next, Screen, View};
use crate::text::{self, Key};

const ROWS: u32 = 3;
const YES_SLOT: u32 = 11;
const GUIDE_SLOT: u32 = 13;
const NO_SLOT: u32 = 15;

#[derive(Debug)]
struct Confirmation {
    template: String,
}

pub(super) fn ask(engine: &mut Engine, player: PlayerId, template: &str) {
    match engine.guides.check(&engine.cx, &engine.anchors, player, template) {
        Ok(_) => _ = screen::open(engine, player, Confirmation { template: template.to_owned() }),
        Err(refusal) => engine.cx.notify(player, refusal),
    }
}

impl View for Confirmation {
    type Choice = bool;

    fn draw(&self, Engine { cx, .. }: &Engine, _: Option<PlayerId>) -> Option<Screen<bool>> {
        let (template, texts) =
            (cx.content.templates.get(&self.template)?, &cx.content.guide.texts);
        let ruin = text::plain(ruin_name(cx, &self.template));
        let text = |wording| show::text(cx, wording, &[("ruin", &ruin)]);
        let terms =
            if template.guide.consumable { Key::GuideTermsSpent } else { Key::GuideTermsKept };
        let button = |icon, wording| Entry::new(icon, text(wording), Vec::new());
        let entries = vec![
            Entry::new(
                &template.guide.item.id,
                template.display.clone(),
                vec![cx.text(terms, &[])],
            )
            .at(GUIDE_SLOT),
            button("minecraft:lime_dye", (&texts.yes, Key::GuideConfirmYes))
                .at(YES_SLOT)
                .choosing(true),
            button("minecraft:red_dye", (&texts.no, Key::GuideConfirmNo))
                .at(NO_SLOT)
                .choosing(false),
        ];
        Some(Screen::fixed(text((&texts.confirm_title, Key::GuideConfirmTitle)), ROWS, entries))
    }

    fn choose(
        &mut self,
        Engine { cx, anchors, guides, grants, .. }: &mut Engine,
        actor: &Actor,
        is_yes: bool,
    ) -> Next {
        if let Some(player) = actor.player.filter(|_| is_yes)
            && let Err(refusal) = guides.accept(cx, (anchors, grants), player, &self.template)
        {
            cx.notify(player, refusal);
        }
        Next::Close
    }
}
