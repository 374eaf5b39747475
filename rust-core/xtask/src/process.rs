//! Runs other programs.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result, ensure};

/// Cargo at the top of the repository, with `words` split at spaces.
pub fn cargo(words: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(crate::root()).args(words.split(' '));
    // `cargo run` describes xtask's own package in these. Build scripts that watch them would
    // run again whenever a build by hand followed one from here.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = describe(command);
    succeeded(&name, command.status())
}

/// Hands each line of both output streams to `on_line` as it comes.
pub fn stream(mut command: Command, mut on_line: impl FnMut(&str)) -> Result<()> {
    let name = describe(&command);
    let (reader, writer) = io::pipe()?;
    let child = command.stdout(writer.try_clone()?).stderr(writer).spawn();
    // The command holds the pipe's writing end, and the reader would wait for it for ever.
    drop(command);
    for line in BufReader::new(reader).split(b'\n') {
        on_line(String::from_utf8_lossy(&line?).trim_end());
    }
    succeeded(&name, child.and_then(|mut child| child.wait()))
}

/// Every file of this name on `PATH`, in order.
pub fn on_path(file: &str) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).map(|folder| folder.join(file)).filter(|file| file.is_file()).collect()
}

pub fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

fn succeeded(name: &str, status: io::Result<ExitStatus>) -> Result<()> {
    let status = status.with_context(|| format!("cannot start `{name}`"))?;
    ensure!(status.success(), "`{name}` failed ({status})");
    Ok(())
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words = program.into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failing_program_is_an_error_and_its_complaint_is_streamed() {
        let mut output = String::new();
        let error = stream(cargo("--no-such-flag"), |line| output.push_str(line)).unwrap_err();
        assert!(error.to_string().contains("--no-such-flag` failed"), "{error}");
        assert!(output.contains("--no-such-flag"), "{output}");
    }

    #[test]
    fn a_missing_program_is_named() {
        let error = stream(Command::new("no-such-program"), |_| {}).unwrap_err();
        assert_eq!(error.to_string(), "cannot start `no-such-program`");
    }
}
