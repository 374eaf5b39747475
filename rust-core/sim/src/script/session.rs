//! A script that is written as it is played, a line at a time.

use super::cast::Cast;
use super::parse::{self, Parsed};
use super::stage::Stage;
use crate::Server;

pub(crate) struct Session {
    cast: Cast,
    stage: Stage,
}

impl Session {
    /// Begins as a script does.
    pub fn new(server: Server) -> Self {
        let mut stage = Stage::new(server);
        stage.server.tick();
        Self { cast: Cast::default(), stage }
    }

    /// `None` for a line that a script could not have here, which is then not played.
    pub fn play(&mut self, line: &str) -> Option<Result<(), String>> {
        let Ok(Parsed::Step(step)) = parse::line(line, &mut self.cast) else { return None };
        let outcome = self.stage.perform(&step);
        Some(self.stage.review(outcome, |_| {}).map_err(|(_, message)| message))
    }

    pub const fn server(&self) -> &Server {
        &self.stage.server
    }

    pub const fn server_mut(&mut self) -> &mut Server {
        &mut self.stage.server
    }
}
