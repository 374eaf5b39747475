//! Every step that plays, a file for each subject.
//!
//! A step is one function. It reads the rest of its line, and returns what is to be done when the
//! script gets there.

mod audit;
mod authoring;
mod blocks;
mod creatures;
mod faults;
mod items;
mod land;
mod players;
mod plugins;
mod ruins;
mod screens;
mod senses;
mod server;
mod sites;
mod spot;

use std::fmt::{self, Display};

pub(super) use land::LANDSCAPES;
pub(super) use plugins::plugin_name;

use super::Blame;
use super::phrase::{Count, Phrase};
use super::stage::{Outcome, Stage};
use super::words::Read;

/// How many lines or blocks a failure quotes.
const QUOTED: usize = 5;

pub(super) type Reader = fn(&mut Phrase) -> Read<Play>;
/// Each way to write a step, as the docs give it.
type Forms = &'static [(&'static str, Reader)];

pub(super) const FORMS: [Forms; 14] = [
    audit::FORMS,
    authoring::FORMS,
    blocks::FORMS,
    creatures::FORMS,
    faults::FORMS,
    items::FORMS,
    land::FORMS,
    players::FORMS,
    plugins::FORMS,
    ruins::FORMS,
    screens::FORMS,
    senses::FORMS,
    server::FORMS,
    sites::FORMS,
];

pub(super) struct Play(Box<dyn Fn(&mut Stage) -> Outcome + Send + Sync>);

impl Play {
    pub fn on(&self, stage: &mut Stage) -> Outcome {
        self.0(stage)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Play")
    }
}

/// A step that can fail.
fn attempt(step: impl Fn(&mut Stage) -> Outcome + Send + Sync + 'static) -> Read<Play> {
    Ok(Play(Box::new(step)))
}

/// A step that cannot. Whether the plugin let it happen is for an expectation to say.
fn act<T>(step: impl Fn(&mut Stage) -> T + Send + Sync + 'static) -> Read<Play> {
    attempt(move |stage| {
        step(stage);
        Ok(())
    })
}

fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Outcome {
    if holds { Ok(()) } else { Err((Blame::Run, otherwise())) }
}

fn expect(holds: bool, expected: impl Display, found: impl Display) -> Outcome {
    ensure(holds, || format!("expected {expected}, found {found}"))
}

fn expect_count(count: Count, what: impl Display, found: usize) -> Outcome {
    expect(count.admits(found), format_args!("{count} {what}"), found)
}

/// What a failure says of a list in which something was not found.
fn others<T: Display>(all: impl IntoIterator<Item = T>, what: &str) -> String {
    let all: Vec<_> = all.into_iter().map(|it| format!("\"{it}\"")).collect();
    match &all[all.len().saturating_sub(QUOTED)..] {
        [] => format!("no {what}"),
        last => format!("other {what}, ending with {}", last.join(", ")),
    }
}

/// Counts the times that something happened, in the list of all that did.
fn expect_among<'a>(
    all: impl Iterator<Item = &'a str>,
    is_it: impl Fn(&str) -> bool,
    count: Count,
    expected: String,
) -> Outcome {
    let all: Vec<_> = all.collect();
    match all.iter().filter(|it| is_it(it)).count() {
        0 => expect(count.admits(0), expected, others(all, "lines")),
        found => expect(count.admits(found), format!("{expected} {count} times"), found),
    }
}
