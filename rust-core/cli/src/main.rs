//! `quarry`: checks, draws and plays content, with no Minecraft server.

mod bench;
mod check;
mod demo;
mod file;
mod inspect;
mod loot;
mod new;
mod output;
mod play;
mod render;
mod schema;
mod soak;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Checks, draws and plays QuarryRuins content, with no Minecraft server.
#[derive(Parser)]
#[command(name = "quarry", version)]
enum Command {
    /// Report every problem in a plugin folder, and change nothing.
    ///
    /// Exits with 1 if there is an error, and with 0 on warnings and notes alone.
    Check {
        /// The folder that holds config.yml and templates/.
        dir: PathBuf,
    },
    /// Write a commented template that passes `check`.
    New(new::Args),
    /// Write the JSON Schemas of the content files, for editors.
    Schema(schema::Args),
    /// Show the chance and the expected amount of each item in a loot table.
    Loot(loot::Args),
    /// Play a script on the simulated server, and print what the players see.
    ///
    /// Exits with 0 if every expectation holds, 1 if one fails, and 2 if the script is wrong.
    Play {
        /// The script: one step a line.
        file: PathBuf,
    },
    /// Play the bundled ruin from spawn to removal, and show what the player sees.
    Demo,
    /// Describe a structure file: its format, size, blocks and markers.
    ///
    /// Exits with 1 if the file is refused.
    Inspect {
        /// A vanilla, Sponge, Litematica or MCEdit file, whatever its name.
        file: PathBuf,
        /// Print one JSON object.
        #[arg(long)]
        json: bool,
    },
    /// Draw a template, a structure file or an ancient site as an isometric picture.
    ///
    /// Exits with 1 if it cannot be read or the picture cannot be written.
    Render(render::Args),
    /// Draw every ruin that grows by itself, from outside and inside, and each kind of ancient site.
    Gallery {
        /// The folder to write <id>.png and <id>-inside.png in.
        dir: PathBuf,
        /// The plugin folder to take the ruins from [default: the bundled ruins].
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
    },
    /// Play random games with faults on the simulated server, and check what must always hold.
    ///
    /// Exits with 1 on any failure, which it shrinks to a script.
    Soak(soak::Args),
    /// Measure the core with many ruins and walking players.
    Bench(bench::Args),
}

/// The exit code. A wrong command line is `WrongInput` too.
#[derive(Clone, Copy)]
enum Exit {
    Passed = 0,
    Failed = 1,
    WrongInput = 2,
}

fn main() -> ExitCode {
    let exit = match Command::parse() {
        Command::Check { dir } => check::run(&dir),
        Command::Play { file } => play::run(&file),
        Command::New(args) => new::run(&args),
        Command::Schema(args) => schema::run(&args),
        Command::Loot(args) => loot::run(&args),
        Command::Soak(args) => soak::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Demo => demo::run(),
        Command::Inspect { file, json: false } => reported(inspect::as_text(&file)),
        Command::Inspect { file, json: true } => reported(inspect::as_json(&file)),
        Command::Gallery { dir, content } => reported(render::gallery(&dir, content.as_deref())),
        Command::Render(args) => reported(render::run(&args)),
    };
    ExitCode::from(exit as u8)
}

fn reported(outcome: anyhow::Result<()>) -> Exit {
    outcome.map_or_else(
        |error| {
            output::complain(format!("error: {error:#}"));
            Exit::Failed
        },
        |()| Exit::Passed,
    )
}
