//! The players and anchors that the lines so far have named.

use std::collections::{BTreeMap, BTreeSet};

use super::grammar::suggestion;
use super::problem::cut;
use super::words::Read;
use crate::CONSOLE;

/// Names are kept in lower case.
#[derive(Default)]
pub(super) struct Cast {
    /// Whether each is online.
    players: BTreeMap<String, bool>,
    anchors: BTreeSet<String>,
    /// Beside the main one.
    worlds: BTreeSet<String>,
    settings: BTreeSet<String>,
    /// Whether a step has needed the server.
    pub started: bool,
}

impl Cast {
    pub fn set(&mut self, setting: &str) -> Read<()> {
        if self.settings.insert(setting.into()) {
            Ok(())
        } else {
            Err(format!("a script can have only one `{setting}`"))
        }
    }

    pub fn join(&mut self, name: &str) -> Read<String> {
        if name.eq_ignore_ascii_case(CONSOLE) {
            return Err(format!("no player can be called `{CONSOLE}`"));
        }
        match self.players.insert(name.to_ascii_lowercase(), true) {
            Some(true) => Err(format!("{} is online already", cut(name))),
            _ => Ok(name.into()),
        }
    }

    pub fn quit(&mut self, name: &str) {
        self.players.insert(name.to_ascii_lowercase(), false);
    }

    pub fn online(&self, name: &str) -> Read<String> {
        if self.players.get(&name.to_ascii_lowercase()) == Some(&false) {
            return Err(format!("{} has quit, and must `join` again first", cut(name)));
        }
        self.player(name)
    }

    /// Online or not.
    pub fn player(&self, name: &str) -> Read<String> {
        if self.players.contains_key(&name.to_ascii_lowercase()) {
            return Ok(name.into());
        }
        let hint = suggestion(name, self.players.keys().map(String::as_str));
        Err(format!("no player `{}` has joined{hint}", cut(name)))
    }

    pub fn world(&mut self, name: &str, is_new: bool) -> Read<String> {
        let name = name.to_lowercase();
        match (is_new, name == "world" || self.worlds.contains(&name)) {
            (true, true) => Err(format!("there is a world `{}` already", cut(&name))),
            (false, false) => {
                Err(format!("there is no world `{}`; give it a landscape", cut(&name)))
            }
            _ => {
                self.worlds.insert(name.clone());
                Ok(name)
            }
        }
    }

    pub fn place(&mut self, name: &str) -> String {
        self.anchors.insert(name.to_lowercase());
        name.to_lowercase()
    }

    pub fn anchor(&self, name: &str) -> Read<String> {
        self.anchors.get(&name.to_lowercase()).cloned().ok_or_else(|| {
            let hint = suggestion(name, self.anchors.iter().map(String::as_str));
            format!("no ruin was placed as `{}`{hint}", cut(name))
        })
    }
}
