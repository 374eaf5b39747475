//! From a line to a setting or a step.

use std::path::PathBuf;

use super::cast::Cast;
use super::grammar;
use super::phrase::Phrase;
use super::steps::{LANDSCAPES, Play, plugin_name};
use super::words::{Read, Words};
use crate::{Landscape, Platform};

pub(super) enum Parsed {
    Nothing,
    Setting(Setting),
    Step(Step),
}

/// Decides what server starts.
pub(super) enum Setting {
    Content(PathBuf),
    Seed(u64),
    Platform(Platform),
    Landscape(Landscape),
    Plugin(String),
}

#[derive(Debug)]
pub(super) struct Step {
    pub play: Play,
    pub is_expectation: bool,
}

pub(super) fn line(line: &str, cast: &mut Cast) -> Read<Parsed> {
    let mut words = Words::new(line);
    let Ok(mut name) = words.word("the step").map(str::to_lowercase) else {
        return Ok(Parsed::Nothing);
    };
    let is_expectation = name == "expect";
    if is_expectation {
        name = format!("expect {}", words.word("what to expect")?.to_lowercase());
    }
    let name = name.replace('_', "-");
    let usage = grammar::usage(&name).ok_or_else(|| grammar::unknown_step(&name))?;
    // A plugin that is there from the start costs no restart.
    let is_preinstalled = name == "plugin" && !cast.started && words.remaining() == 1;
    let phrase = &mut Phrase { words, cast };
    let parsed = match grammar::reader(&name).filter(|_| !is_preinstalled) {
        Some(read) => {
            phrase.cast.started = true;
            read(phrase).map(|play| Parsed::Step(Step { play, is_expectation }))
        }
        None => setting(&name, phrase).map(Parsed::Setting),
    };
    let whole = parsed.and_then(|parsed| phrase.end().map(|()| parsed));
    whole.map_err(|message| format!("{message}\n    usage: {usage}"))
}

fn setting(name: &str, line: &mut Phrase) -> Read<Setting> {
    if name == "plugin" {
        return Ok(Setting::Plugin(plugin_name(line.word("the plugin")?)));
    }
    line.cast.set(name)?;
    Ok(match name {
        "seed" => Setting::Seed(line.number("N", i128::from(i64::MIN)..=u64::MAX.into())? as u64),
        _ if line.cast.started => {
            return Err(format!("`{name}` must come before the steps that play"));
        }
        "content" => Setting::Content(line.rest("the folder")?.trim_matches('"').into()),
        "terrain" => Setting::Landscape(line.choice(&LANDSCAPES[..2])?),
        _ => Setting::Platform(
            line.choice(&[("paper", Platform::Paper), ("spigot", Platform::Spigot)])?,
        ),
    })
}
