//! Runs other programs.

use std::env;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Cargo at the top of the repository, with `words` split at spaces.
pub fn cargo(words: &str) -> Command {
    like_cargo(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), words)
}

/// The same for a program that runs Cargo.
pub fn like_cargo(program: impl AsRef<OsStr>, words: &str) -> Command {
    let mut command = Command::new(program);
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

/// What the command prints. Its complaints go to the terminal.
pub fn output(command: &mut Command) -> Result<String> {
    let name = describe(command);
    let output = command.stderr(Stdio::inherit()).output().with_context(|| cannot_start(&name))?;
    succeeded(&name, Ok(output.status))?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a build and asks it where its files went, since Cargo's settings can move the target folder.
pub fn artifacts(build: &mut Command) -> Result<Vec<PathBuf>> {
    Ok(output(build.arg("--message-format=json-render-diagnostics"))?
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .collect())
}

/// The one of [`artifacts`] that has this name.
pub fn artifact(mut build: Command, name: &str) -> Result<PathBuf> {
    let found = artifacts(&mut build)?.into_iter().find(|file| file.ends_with(name));
    found.with_context(|| format!("`{}` built no {name}", describe(&build)))
}

/// Hands each line of both output streams to `on_line` as it comes.
pub fn stream(command: Command, mut on_line: impl FnMut(&str)) -> Result<()> {
    let name = describe(&command);
    let (mut child, lines) = spawn(command)?;
    for line in lines {
        on_line(&line?);
    }
    succeeded(&name, child.wait())
}

/// Starts the command, and gives the lines of both its output streams.
pub fn spawn(mut command: Command) -> Result<(Child, impl Iterator<Item = io::Result<String>>)> {
    let name = describe(&command);
    let (reader, writer) = io::pipe()?;
    let child = command.stdout(writer.try_clone()?).stderr(writer).spawn();
    // The command holds the pipe's writing end, and the reader would wait for it for ever.
    drop(command);
    let text = |line: Vec<u8>| String::from_utf8_lossy(&line).trim_end().to_owned();
    let lines = BufReader::new(reader).split(b'\n').map(move |line| line.map(text));
    Ok((child.with_context(|| cannot_start(&name))?, lines))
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
    let status = status.with_context(|| cannot_start(name))?;
    ensure!(status.success(), "`{name}` failed ({status})");
    Ok(())
}

fn cannot_start(name: &str) -> String {
    format!("cannot start `{name}`")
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
