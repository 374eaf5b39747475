//! Answers at a console as a server with the plugin would, in the words of the real language file.
//! The server's "jar" is a text file that names what goes wrong, if anything.

#![allow(clippy::print_stdout, reason = "it is a console")]

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

const MESSAGES: &str = include_str!("../../../../content/lang/en_US/quarryruins.yml");
/// Each of these files is there while the ruin is in the world, and in the plugin's memory.
const BLOCKS: &str = "ruin-blocks";
const RECORD: &str = "ruin-record";

fn main() -> io::Result<ExitCode> {
    let jar = env::args().skip_while(|word| word != "-jar").nth(1).unwrap_or_default();
    let fault = fs::read_to_string(jar)?;
    let has_plugin = fs::read_dir("plugins")?.flatten().any(|it| it.path().extension().is_some());
    if fault == "dies" || !has_plugin || !fs::read_to_string("eula.txt")?.contains("eula=true") {
        return Ok(ExitCode::FAILURE);
    }
    if fault == "stays off" {
        println!("[10:00:00 ERROR]: [QuarryRuins] QuarryRuins stays off.");
    }
    if fault == "forgets" && Path::new(RECORD).exists() {
        fs::remove_file(RECORD)?;
    }
    info("Done (1.0s)! For help, type \"help\"");
    let mut server = Server { fault, has_loaded: false };
    for line in io::stdin().lines() {
        match line?.split(' ').collect::<Vec<_>>()[..] {
            ["stop"] => break,
            _ if server.fault == "hangs" => {}
            ref words => server.obey(words)?,
        }
    }
    if server.fault == "throws at the end" {
        println!("\tat dev.quarryruins.Shim.stop(Shim.java:1)");
    }
    Ok(ExitCode::from(u8::from(server.fault == "crashes at the end")))
}

struct Server {
    fault: String,
    has_loaded: bool,
}

impl Server {
    fn obey(&mut self, words: &[&str]) -> io::Result<()> {
        match words {
            ["qr", "version"] => say("version", "line"),
            ["qr", "spawn", "kiln", ..] => {
                say("spawn", "started");
                fs::write(RECORD, "")?;
                if self.fault != "builds nothing" {
                    fs::write(BLOCKS, "")?;
                }
                say("spawn", "done");
            }
            ["qr", "info", "7"] if Path::new(RECORD).exists() => say("info", "header"),
            ["qr", "info", _] => say("command", "no-anchor"),
            ["qr", "remove", "7"] => {
                if self.fault != "restores nothing" {
                    fs::remove_file(BLOCKS)?;
                }
                say("remove", "done");
            }
            ["execute", "if", "blocks", ..] if !self.has_loaded => {
                self.has_loaded = true;
                info("That position is not loaded");
            }
            ["execute", "if", "blocks", ..] if Path::new(BLOCKS).exists() => info("Test failed"),
            ["execute", "if", "blocks", ..] => info("Test passed, count: 32000"),
            ["forceload", "add", ..] => info("Marked 21 chunks to be force loaded"),
            _ => info("Unknown or incomplete command"),
        }
        Ok(())
    }
}

fn say(section: &str, key: &str) {
    let text = (MESSAGES.lines().skip_while(|line| *line != format!("{section}:")))
        .find_map(|line| line.strip_prefix(&format!("  {key}: ")))
        .expect("the language file has the message");
    let text = text.trim_matches('"').replace('&', "§").replace("{id}", "7");
    info(&text.replace("{template}", "kiln").replace("{version}", env!("CARGO_PKG_VERSION")));
}

fn info(text: &str) {
    println!("[10:00:00 INFO]: {text}");
}
