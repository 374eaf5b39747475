//! `quarry new`.

use crate::Exit;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Exit {
    Exit::WrongInput
}
