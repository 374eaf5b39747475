//! A game is a list of scenario steps, played on a server that the checkers watch.

use std::io;
use std::panic::{self, AssertUnwindSafe};

use quarry_protocol::plugin;

use super::checkers::{Checker, Finding};
use super::coverage::Coverage;
use super::pack::write_pack;
use crate::script::Session;
use crate::{Flaw, Options, Platform, PluginFolder, Server};

/// The server that a game is played on. No shrinking changes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    pub seed: u64,
    pub platform: Platform,
    pub has_vault: bool,
    pub flaw: Option<Flaw>,
}

pub(super) struct Game {
    session: Session,
    steps: Vec<String>,
    /// A failure that no checker found.
    error: Option<String>,
}

#[derive(Debug)]
pub(super) struct Played {
    /// Up to the one that failed.
    pub steps: Vec<String>,
    pub finding: Option<Finding>,
    pub digest: u64,
    pub coverage: Coverage,
}

impl Table {
    /// The lines of a script that come before a game's steps, but for its `content`.
    pub fn header(self) -> Vec<String> {
        let platform = format!("{:?}", self.platform).to_lowercase();
        let settings = [format!("seed {}", self.seed), format!("server {platform}")];
        let plugins = self.plugins().into_iter().map(|plugin| format!("plugin {plugin}"));
        settings.into_iter().chain(plugins).chain(self.first_steps()).collect()
    }

    /// Steps that no longer make sense without those before them are left out.
    pub fn replay(self, steps: &[String]) -> io::Result<Played> {
        let mut game = Game::start(self)?;
        steps.iter().for_each(|step| game.play(step));
        Ok(game.end())
    }

    fn plugins(self) -> Vec<String> {
        let vault = self.has_vault.then_some(plugin::VAULT);
        [plugin::EXCELLENT_ECONOMY, plugin::PLAYER_POINTS]
            .into_iter()
            .chain(vault)
            .map(String::from)
            .collect()
    }

    fn first_steps(self) -> impl Iterator<Item = String> {
        ["audit".into()].into_iter().chain(self.flaw.map(|flaw| format!("flaw {}", flaw.name())))
    }
}

impl Game {
    pub fn start(table: Table) -> io::Result<Self> {
        let folder = PluginFolder::in_memory().map_err(io::Error::other)?;
        write_pack(folder.path())?;
        let Table { seed, platform, .. } = table;
        let options = Options { seed, platform, plugins: table.plugins(), ..Options::default() };
        let session = Session::new(Server::new(folder, options));
        let mut game = Self { session, steps: Vec::new(), error: None };
        table.first_steps().for_each(|step| game.play(&step));
        game.steps.clear();
        Ok(game)
    }

    pub fn server(&self) -> &Server {
        self.session.server()
    }

    pub const fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Does nothing after a failure, or with a step that cannot be played now.
    pub fn play(&mut self, step: &str) {
        if self.has_failed() {
            return;
        }
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| self.session.play(step)));
        let outcome = outcome.unwrap_or_else(|payload| {
            let text = payload.downcast_ref::<&str>().map(|text| (*text).to_owned());
            let text = text.or_else(|| payload.downcast_ref::<String>().cloned());
            Some(Err(format!("the simulated server panicked: {}", text.unwrap_or_default())))
        });
        if let Some(outcome) = outcome {
            self.steps.push(step.into());
            self.error = outcome.err();
        }
    }

    pub fn end(mut self) -> Played {
        let server = self.session.server_mut();
        server.take_breaches();
        let mut audit = *server.audit.take().unwrap_or_default();
        audit.coverage.add("ticks", server.ticks());
        self.steps.iter().for_each(|step| audit.coverage.count_step(step));
        // The error is the first breach, which a finding may only have followed from.
        let finding = self.error.map(|error| {
            let finding =
                audit.finding.take().filter(|finding| error.ends_with(&finding.to_string()));
            finding.unwrap_or(Checker::Contract.finds(error))
        });
        Played {
            steps: self.steps,
            finding,
            digest: audit.digest.value(),
            coverage: audit.coverage,
        }
    }
}
