//! Reading the content again, to use it or only to check it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use quarry_content::{Content, Diagnostic, Loaded, Severity};
use quarry_protocol::{Action, LogLevel};

use crate::Work;
use crate::context::{Audience, Context};
use crate::text::{self, Key};

/// Chat is no place for a long list. The console gets all of it.
pub(crate) const PROBLEMS_IN_CHAT: usize = 10;

/// The content in use, and the problems that it was loaded with.
#[derive(Clone, Debug)]
pub struct LiveContent {
    pub content: Arc<Content>,
    pub diagnostics: Arc<[Diagnostic]>,
}

impl From<Loaded> for LiveContent {
    fn from(loaded: Loaded) -> Self {
        Self { content: loaded.content.into(), diagnostics: loaded.diagnostics.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Reload,
    Check,
    /// As at a start: what has errors is left out, and the rest goes live.
    Load,
}

#[derive(Debug)]
pub(crate) struct Reload {
    pub live: LiveContent,
    waiting: VecDeque<(Audience, Purpose)>,
}

impl Reload {
    pub fn new(cx: &mut Context, live: LiveContent) -> Self {
        set_budget(cx);
        report(cx, Audience::Console, Key::ContentLoaded, &live);
        Self { live, waiting: VecDeque::new() }
    }

    pub fn ask(&mut self, cx: &mut Context, audience: Audience, purpose: Purpose) {
        // The first in line may have read its files already, so only a later one can stand in.
        if !self.waiting.iter().skip(1).any(|it| *it == (audience, purpose)) {
            self.waiting.push_back((audience, purpose));
            cx.request(Work::LoadContent);
        }
    }

    /// True when the new content went live.
    ///
    /// An error that the live content has too does not stop a reload, or one template that was
    /// broken at the start would freeze all the others.
    pub fn loaded(&mut self, cx: &mut Context, new: LiveContent) -> bool {
        let Some((audience, purpose)) = self.waiting.pop_front() else { return false };
        let is_known = |error: &Diagnostic| {
            self.live
                .diagnostics
                .iter()
                .any(|old| (&old.file, &old.message) == (&error.file, &error.message))
        };
        let summary = match purpose {
            Purpose::Check => Key::ContentChecked,
            Purpose::Load => Key::ContentLoaded,
            Purpose::Reload if of(&new, Severity::Error).all(is_known) => Key::ContentLoaded,
            Purpose::Reload => Key::ContentRefused,
        };
        let accepted = summary == Key::ContentLoaded;
        if accepted {
            cx.content = Arc::clone(&new.content);
            // Freeing all of the old content would take most of a tick's budget.
            let old = mem::replace(&mut self.live, new.clone());
            cx.compute(move || drop(old));
            set_budget(cx);
        }
        report(cx, audience, summary, &new);
        accepted
    }
}

fn set_budget(cx: &mut Context) {
    let micros_per_tick =
        u32::try_from(cx.content.config.budget_per_tick.as_micros()).unwrap_or(u32::MAX);
    cx.act(Action::SetBudget { micros_per_tick });
}

fn report(cx: &mut Context, audience: Audience, summary: Key, read: &LiveContent) {
    let kinds = [
        (Severity::Error, LogLevel::Error, Key::ContentError),
        (Severity::Warning, LogLevel::Warning, Key::ContentWarning),
        (Severity::Note, LogLevel::Info, Key::ContentNote),
    ];
    let problems = kinds
        .iter()
        .flat_map(|(severity, level, key)| of(read, *severity).map(|it| (it, *level, *key)));
    for (index, (problem, level, key)) in problems.enumerate() {
        cx.log(level, problem.render());
        if audience != Audience::Console && index < PROBLEMS_IN_CHAT {
            cx.tell(audience, key, &[("problem", &text::plain(&problem.to_string()))]);
        }
    }
    if audience != Audience::Console && read.diagnostics.len() > PROBLEMS_IN_CHAT {
        cx.tell(
            audience,
            Key::ContentMore,
            &[("count", &(read.diagnostics.len() - PROBLEMS_IN_CHAT))],
        );
    }
    cx.tell(
        audience,
        summary,
        &[
            ("templates", &read.content.templates.len()),
            ("tables", &read.content.loot_tables.len()),
            ("errors", &of(read, Severity::Error).count()),
            ("warnings", &of(read, Severity::Warning).count()),
        ],
    );
}

fn of(read: &LiveContent, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
    read.diagnostics.iter().filter(move |it| it.severity == severity)
}
