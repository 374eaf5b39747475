//! Making a template from a selection or from a structure file.
//!
//! Nothing is stored: the world and the file are only read, so whatever is cut short can be asked
//! for again.

mod create;
mod import;
mod markers;
mod reading;
mod route;
mod selection;

use std::collections::BTreeMap;

use quarry_content::TemplateId;
use quarry_protocol::{Actor, Blocks, Bounds, PlayerId};

pub(crate) use self::create::save;
use self::import::Shelves;
pub(crate) use self::import::import;
pub(crate) use self::markers::markers;
use self::reading::Reading;
use self::selection::Selections;
pub(crate) use self::selection::{pos1, pos2};
use crate::command::Call;
use crate::context::{Audience, Context};
use crate::text::Key;
use crate::{Anchor, Engine};

/// A player, or with `None` the console.
type Admin = Option<PlayerId>;

#[derive(Debug, Default)]
pub(crate) struct Captures {
    selections: Selections,
    /// Each admin's one job. It has no reading once it is on the other thread.
    jobs: BTreeMap<Admin, Option<(Reading, Goal)>>,
    /// The templates that are written and wait for a reload, by id.
    written: BTreeMap<String, Admin>,
    /// How the jobs of those who quit went.
    unheard: BTreeMap<PlayerId, Vec<String>>,
    shelves: Shelves,
}

/// What a box is read for.
#[derive(Debug)]
enum Goal {
    Save { id: TemplateId, profile: Option<String> },
    ListMarkers,
    AddMarkers(Box<Anchor>),
}

impl Captures {
    fn check_idle(&self, cx: &Context, actor: &Actor) -> Result<(), String> {
        if self.jobs.contains_key(&actor.player) {
            Err(cx.line(Key::CaptureBusy, &[]))
        } else {
            Ok(())
        }
    }

    /// Hands each reading that has ended to the other thread.
    fn collect(&mut self, cx: &mut Context) {
        let mut failed = Vec::new();
        for (&admin, job) in &mut self.jobs {
            let Some((reading, goal)) = job.take_if(|(reading, _)| reading.has_ended()) else {
                continue;
            };
            let bounds = reading.bounds;
            match reading.finish(cx) {
                Ok(reads) => goal.pursue(cx, admin, bounds, reads),
                Err(line) => failed.push((admin, line)),
            }
        }
        failed.into_iter().for_each(|(admin, line)| self.end(cx, admin, vec![line]));
    }

    fn end(&mut self, cx: &mut Context, admin: Admin, lines: Vec<String>) {
        self.jobs.remove(&admin);
        self.report(cx, admin, lines);
    }

    /// Whoever has quit is told at their next join, and the console meanwhile.
    fn report(&mut self, cx: &mut Context, admin: Admin, lines: Vec<String>) {
        let audience = audience(cx, admin);
        if let Some(player) = admin.filter(|_| audience == Audience::Console) {
            self.unheard.entry(player).or_default().extend(lines.iter().cloned());
        }
        for text in lines {
            let text = if audience == Audience::Console { text } else { cx.prefixed(text) };
            cx.say(audience, text);
        }
    }
}

impl Goal {
    fn pursue(self, cx: &mut Context, admin: Admin, bounds: Bounds, reads: Vec<Blocks>) {
        match self {
            Self::Save { id, profile } => create::write(cx, admin, (id, profile), bounds, reads),
            Self::ListMarkers => markers::list(cx, admin, bounds, reads),
            Self::AddMarkers(anchor) => markers::add(cx, admin, *anchor, reads),
        }
    }
}

fn audience(cx: &Context, admin: Admin) -> Audience {
    admin.filter(|it| cx.server.player(*it).is_some()).map_or(Audience::Console, Audience::Player)
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    let shelves = &engine.captures.shelves;
    match (call.command.name, call.args.len()) {
        ("pos1" | "pos2", 1..=3) if call.actor.player.is_some() => vec!["~".to_owned()],
        ("pos1" | "pos2", 4) => {
            engine.cx.server.worlds().iter().map(|it| it.name.clone()).collect()
        }
        ("import", 1) => shelves.schematics.clone(),
        ("save", 2) | ("import", 3) => shelves.profiles.clone(),
        _ => Vec::new(),
    }
}
