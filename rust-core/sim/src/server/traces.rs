//! What the plugin has done that changes nothing here, kept across restarts for tests to read.

use quarry_protocol::{BlockPos, Missile, Notice, Particles, Place, Proposal};

use crate::{Channel, Server};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub from: Place,
    pub at: BlockPos,
    pub missile: Missile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RanCommand {
    /// A player's name, or [`crate::CONSOLE`].
    pub sender: String,
    /// With no leading slash.
    pub command: String,
}

#[derive(Default)]
pub(crate) struct Traces {
    pub shots: Vec<Shot>,
    pub particles: Vec<Particles>,
    pub commands: Vec<RanCommand>,
    pub proposals: Vec<Proposal>,
    pub notices: Vec<Notice>,
    /// How many lines of the journal [`Server::forget`] has put behind.
    pub forgotten: usize,
}

impl Server {
    /// The texts that one player, or the console, was shown.
    pub fn told<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.lines_to(name, Channel::is_text)
    }

    /// The sounds that a player heard, with no `minecraft:`.
    pub fn heard<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.lines_to(name, |channel| channel == Channel::Sound)
    }

    pub fn shots(&self) -> &[Shot] {
        &self.traces.shots
    }

    pub fn particles(&self) -> &[Particles] {
        &self.traces.particles
    }

    pub fn commands_run(&self) -> &[RanCommand] {
        &self.traces.commands
    }

    /// The cancellable events of the Java API that were fired.
    pub fn proposals(&self) -> &[Proposal] {
        &self.traces.proposals
    }

    /// Its other events.
    pub fn notices(&self) -> &[Notice] {
        &self.traces.notices
    }

    /// From now on the methods above tell only of what comes later. The journal keeps everything.
    pub fn forget(&mut self) {
        self.traces = Traces { forgotten: self.journal.len(), ..Traces::default() };
    }

    fn lines_to<'a>(
        &'a self,
        name: &'a str,
        is_on: fn(Channel) -> bool,
    ) -> impl Iterator<Item = &'a str> {
        let lines = self.journal[self.traces.forgotten..].iter();
        let lines = lines.filter(move |it| is_on(it.channel) && it.to.eq_ignore_ascii_case(name));
        lines.map(|line| line.text.as_str())
    }
}
