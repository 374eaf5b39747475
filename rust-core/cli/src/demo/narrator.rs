//! Prints the story, with what the player saw in between.

use std::collections::BTreeMap;
use std::fmt::Display;

use quarry_sim::{CONSOLE, Channel, Server, without_colours};

use crate::output::say;

pub struct Narrator {
    player: &'static str,
    chapters: usize,
    /// How much of the server's journal has been printed.
    shown: usize,
}

impl Narrator {
    pub fn new(player: &'static str) -> Self {
        Self { player, chapters: 0, shown: 0 }
    }

    pub fn chapter(&mut self, server: &Server, title: impl Display) {
        self.catch_up(server);
        self.chapters += 1;
        say(format!("\n{}. {title}", self.chapters));
    }

    pub fn tell(&mut self, server: &Server, text: impl Display) {
        self.catch_up(server);
        say(format!("   {text}"));
    }

    pub fn tell_of_mobs(&mut self, server: &Server, opening: &str) {
        let mut counts = BTreeMap::<_, usize>::new();
        for mob in server.mobs() {
            let kind = mob.kind.trim_start_matches("minecraft:").replace('_', " ");
            let name = mob.name.as_deref().map(|name| format!(" ({})", without_colours(name)));
            *counts.entry(kind + &name.unwrap_or_default()).or_default() += 1;
        }
        let counts: Vec<_> =
            counts.iter().map(|(kind, count)| format!("{count} x {kind}")).collect();
        self.tell(server, format!("{opening} {}.", counts.join(", ")));
    }

    fn catch_up(&mut self, server: &Server) {
        for line in &server.journal()[self.shown..] {
            match line.channel {
                // The plugin names each item in chat as well.
                Channel::Item => {}
                channel if line.to == self.player => {
                    say(format!("     | {:<10}  {}", channel.label(), line.text));
                }
                Channel::Warning | Channel::Error => say(format!("   {CONSOLE}: {}", line.text)),
                _ => {}
            }
        }
        self.shown = server.journal().len();
    }
}
