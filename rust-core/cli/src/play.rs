//! `quarry play`.

use std::path::Path;

use quarry_sim::script::{Blame, Passed, Script};

use crate::Exit;
use crate::output::{complain, counted, say};

pub fn run(file: &Path) -> Exit {
    match Script::read(file).and_then(|script| script.play(|line| say(line))) {
        Ok(Passed { expectations }) => {
            say(format!(
                "{}: passed, with {}",
                file.display(),
                counted(expectations, "expectation")
            ));
            Exit::Passed
        }
        Err(error) => {
            complain(&error);
            match error.blame {
                Blame::Run => Exit::Failed,
                Blame::Script => Exit::WrongInput,
            }
        }
    }
}
