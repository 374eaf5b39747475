//! The menu that edits a spawner. It makes the same changes as the commands, with the same checks.

mod pages;

use quarry_content::{SpawnerField, SpawnerMob, SpawnerRules};
use quarry_protocol::{Actor, PlayerId};

use super::command::{add_mob_to, remove_mob_from, set_field, show_to, teleport};
use super::route::parts;
use crate::context::{Audience, Context};
use crate::screen::{self, Next, Screen, View};
use crate::text::Key;
use crate::{Engine, permission};

const NODE: &str = "quarryruins.command.spawner";

#[derive(Debug)]
pub(super) struct Editor {
    id: u64,
    page: Page,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    Field(SpawnerField),
    Mob(String),
    NewMob,
    ConfirmRemoval,
}

/// Each says what a thing is to be, so one that is clicked twice does no more than once.
#[derive(Clone, Debug)]
pub(super) enum Choice {
    Open(Page),
    Set(SpawnerField, String),
    SetMob(SpawnerMob),
    RemoveMob(String),
    Show,
    Teleport,
    Respawn,
    Remove,
}

impl Editor {
    pub const fn of(id: u64) -> Self {
        Self { id, page: Page::Main }
    }

    fn act(&self, engine: &mut Engine, player: PlayerId, choice: Choice) -> Result<Next, String> {
        let id = self.id;
        let (line, next) = match choice {
            Choice::Open(page) => return Ok(self.turn_to(engine, player, page)),
            Choice::Set(field, value) => {
                return self.amend(engine, |cx, rules| set_field(cx, rules, field, &value));
            }
            Choice::SetMob(entry) => {
                let page = Page::Mob(entry.mob.clone());
                self.amend(engine, |cx, rules| add_mob_to(cx, rules, entry))?;
                return Ok(self.turn_to(engine, player, page));
            }
            Choice::RemoveMob(mob) => {
                self.amend(engine, |cx, rules| remove_mob_from(cx, rules, &mob))?;
                return Ok(self.turn_to(engine, player, Page::Main));
            }
            Choice::Show => (show_to(engine, player, id)?, Next::Close),
            Choice::Teleport => (teleport(engine, player, id)?, Next::Close),
            Choice::Respawn => {
                let (spawners, mut pasture) = parts(engine);
                (spawners.respawn(&mut pasture, id)?, Next::Close)
            }
            Choice::Remove => {
                let (spawners, mut pasture) = parts(engine);
                (spawners.remove(&mut pasture, id).unwrap_or_default(), Next::Close)
            }
        };
        engine.cx.say(Audience::Player(player), line);
        Ok(next)
    }

    fn amend(
        &self,
        engine: &mut Engine,
        change: impl FnOnce(&Context, &mut SpawnerRules) -> Result<(), String>,
    ) -> Result<Next, String> {
        let (spawners, mut pasture) = parts(engine);
        spawners.amend(&mut pasture, self.id, change).map(|()| Next::Stay)
    }

    fn turn_to(&self, engine: &mut Engine, player: PlayerId, page: Page) -> Next {
        if page != self.page {
            screen::open(engine, player, Self { id: self.id, page });
        }
        Next::Stay
    }
}

impl View for Editor {
    type Choice = Choice;

    fn draw(&self, engine: &Engine, _: Option<PlayerId>) -> Option<Screen<Choice>> {
        pages::draw(engine, engine.spawners.placed.get(&self.id)?, &self.page)
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, choice: Choice) -> Next {
        let cx = &engine.cx;
        let Some(player) = actor.player else { return Next::Close };
        let (refusal, next) = if !permission::has(actor, NODE) {
            (cx.line(Key::CommandNoPermission, &[("permission", &NODE)]), Next::Close)
        } else if !engine.spawners.placed.contains_key(&self.id) {
            (cx.line(Key::SpawnerUnknown, &[("typed", &self.id)]), Next::Close)
        } else {
            match self.act(engine, player, choice) {
                Ok(next) => return next,
                Err(refusal) => (refusal, Next::Stay),
            }
        };
        engine.cx.say(Audience::Player(player), refusal);
        next
    }
}
