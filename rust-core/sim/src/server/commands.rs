//! Typing commands.

use std::collections::BTreeMap;

use quarry_protocol::{Actor, Query, Verdict};

use crate::player::permissions;
use crate::{CONSOLE, Channel, Server, without_colours};

impl Server {
    /// A player or [`CONSOLE`] types a line. Returns the answer that came at once, without colours.
    pub fn run(&mut self, sender: &str, line: &str) -> Vec<String> {
        let mut words = line.split_whitespace();
        let lines = if let Some(root) = words.next().and_then(permissions::root_of) {
            let args = words.map(String::from).collect();
            let actor = self.actor(sender);
            self.ask_lines(Query::Command { actor, root, args })
                .unwrap_or_else(|| vec!["The plugin is not running.".into()])
        } else {
            vec!["Unknown command.".into()]
        };
        let to = if is_console(sender) { CONSOLE.into() } else { self.player(sender).name.clone() };
        lines.iter().for_each(|line| self.show(&to, Channel::Chat, line));
        lines.iter().map(|line| without_colours(line)).collect()
    }

    /// What the tab key offers at the end of a line such as `/qr sp` or `/qr spawn `.
    pub fn complete(&mut self, sender: &str, line: &str) -> Vec<String> {
        let mut words = line.split(' ');
        let Some(root) = words.next().and_then(permissions::root_of) else { return Vec::new() };
        let (actor, args) = (self.actor(sender), words.map(String::from).collect());
        self.ask_lines(Query::Complete { actor, root, args }).unwrap_or_default()
    }

    /// A player or [`CONSOLE`], as the shim describes them to the core.
    pub fn actor(&self, sender: &str) -> Actor {
        self.actor_among(sender, self.shim.permission_nodes())
    }

    fn actor_among(&self, sender: &str, asked: &[String]) -> Actor {
        if is_console(sender) {
            let permissions = permissions::granted(asked, true, &BTreeMap::new());
            return Actor { player: None, permissions };
        }
        let player = self.player(sender);
        assert!(player.online, "{sender} is not online");
        let permissions = permissions::granted(asked, player.op, &player.nodes);
        Actor { player: Some(player.id), permissions }
    }

    /// With only the permissions that a host tests for a change of blocks.
    pub(crate) fn changer(&self, name: &str) -> Actor {
        self.actor_among(name, self.shim.change_nodes())
    }

    fn ask_lines(&mut self, query: Query) -> Option<Vec<String>> {
        match self.ask(query)? {
            Verdict::Lines { lines } => Some(lines),
            _ => None,
        }
    }
}

fn is_console(sender: &str) -> bool {
    sender.eq_ignore_ascii_case(CONSOLE)
}
