//! A running server's console. Any complaint about the plugin in it is a failure.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::process;

/// How long the server is given to print the rest of a stack trace.
const TRACE_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Console {
    server: Child,
    lines: Receiver<String>,
    patience: Duration,
}

impl Console {
    pub fn start(mut command: Command, patience: Duration) -> Result<Self> {
        command.stdin(Stdio::piped());
        let (server, output) = process::spawn(command)?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.map_while(Result::ok).try_for_each(|line| {
                println!("{line}");
                sender.send(line)
            })
        });
        Ok(Self { server, lines, patience })
    }

    pub const fn patience(&self) -> Duration {
        self.patience
    }

    pub fn send(&mut self, command: &str) -> Result<()> {
        println!("> {command}");
        let input = self.server.stdin.as_mut().expect("it was started with a pipe");
        writeln!(input, "{command}").with_context(|| format!("the server ended before `{command}`"))
    }

    pub fn ask(&mut self, command: &str, answers: &[&str]) -> Result<String> {
        self.send(command)?;
        self.expect(answers)
    }

    /// The next line that holds any of the texts.
    pub fn expect(&self, texts: &[&str]) -> Result<String> {
        let deadline = Instant::now() + self.patience;
        let waiting = || format!("waiting for `{}`", texts.join("` or `"));
        loop {
            let line = self.next_line(deadline).with_context(waiting)?;
            let line = line.context("the server ended").with_context(waiting)?;
            if texts.iter().any(|text| line.contains(text)) {
                return Ok(line);
            }
        }
    }

    pub fn stop(mut self) -> Result<()> {
        self.send("stop")?;
        let deadline = Instant::now() + self.patience;
        while self.next_line(deadline).context("waiting for the server to stop")?.is_some() {}
        let status = self.server.wait()?;
        ensure!(status.success(), "the server stopped badly ({status})");
        Ok(())
    }

    /// `None` once the server has ended.
    fn next_line(&self, deadline: Instant) -> Result<Option<String>> {
        let left = deadline.checked_duration_since(Instant::now());
        let received =
            left.map_or(Err(RecvTimeoutError::Timeout), |it| self.lines.recv_timeout(it));
        let line = match received {
            Ok(line) => without_colours(&line),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => bail!("gave up after {:?}", self.patience),
        };
        if is_complaint(&line) {
            thread::sleep(TRACE_WAIT);
            bail!("the server complained: {line}");
        }
        Ok(Some(line))
    }
}

impl Drop for Console {
    /// A failure must not leave a server running. One that has stopped cannot be killed.
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn is_complaint(line: &str) -> bool {
    let is_loud = line.contains("WARN]") || line.contains("ERROR]");
    (is_loud && line.contains("QuarryRuins")) || line.contains("dev.quarryruins.")
}

/// A console shows colours as a terminal's escapes, or as the game's own codes.
fn without_colours(line: &str) -> String {
    let mut plain = String::new();
    let mut chars = line.chars();
    while let Some(next) = chars.next() {
        match next {
            '\x1b' => _ = chars.find(char::is_ascii_alphabetic),
            '§' => _ = chars.next(),
            _ => plain.push(next),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_colour_are_dropped() {
        assert_eq!(without_colours("\x1b[38;5;7mRuin §e#1\x1b[0m is built"), "Ruin #1 is built");
    }

    #[test]
    fn only_what_concerns_the_plugin_is_a_complaint() {
        assert!(is_complaint("[10:00:00 WARN]: [QuarryRuins] Following players failed"));
        assert!(is_complaint("\tat QuarryRuins-1.jar/dev.quarryruins.Shim.tick(Shim.java:1)"));
        assert!(!is_complaint("[10:00:00 WARN]: **** SERVER IS RUNNING IN OFFLINE MODE"));
        assert!(!is_complaint("[10:00:00 INFO]: [QuarryRuins] Enabling QuarryRuins"));
    }
}
