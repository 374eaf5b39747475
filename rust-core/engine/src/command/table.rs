//! A set of subcommands: who may use each, its help and its completion.

use quarry_protocol::Actor;

use super::{Answer, Call};
use crate::context::Context;
use crate::text::{self, Key};
use crate::{Engine, permission};

#[derive(Debug)]
pub(crate) struct Table {
    /// What is typed before a subcommand, as `qr party`.
    pub path: &'static str,
    /// A subcommand needs `<node>.<name>`. With none, whoever reaches the table may use all of it.
    pub node: Option<&'static str>,
    pub commands: &'static [Command],
}

#[derive(Debug)]
pub(crate) struct Command {
    pub name: &'static str,
    pub arguments: &'static str,
    pub most_arguments: usize,
    pub about: Key,
    pub run: fn(&mut Engine, Call<'_>) -> Answer,
    /// What the call's last argument may be. Those that do not start with it are dropped later.
    pub offers: fn(&Engine, Call<'_>) -> Vec<String>,
}

/// Rows of `"name" "arguments" most-arguments AboutKey run [, offers];`.
macro_rules! commands {
    ($($name:literal $arguments:literal $most:literal $about:ident $run:expr $(, $offers:expr)?;)*) => {
        &[$($crate::command::Command {
            name: $name,
            arguments: $arguments,
            most_arguments: $most,
            about: $crate::text::Key::$about,
            run: $run,
            offers: $crate::command::commands!(@offers $($offers)?),
        }),*]
    };
    (@offers) => { |_, _| Vec::new() };
    (@offers $offers:expr) => { $offers };
}

pub(crate) use commands;

impl Command {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }
}

impl Table {
    /// Runs the subcommand that the first argument names. With none, it gives the help.
    pub fn run(&'static self, engine: &mut Engine, Call { actor, args, .. }: Call<'_>) -> Answer {
        let cx = &engine.cx;
        let Some((name, args)) = args.split_first() else { return Ok(self.help(cx, actor, None)) };
        let Some(command) = self.find(name) else {
            if name.eq_ignore_ascii_case("help") {
                return Ok(self.help(cx, actor, args.first().copied()));
            }
            return Err(self.unknown(cx, actor, name));
        };
        if let Some(permission) = self.lacking(actor, command) {
            return Err(cx.line(Key::CommandNoPermission, &[("permission", &permission)]));
        }
        let call = Call { actor, table: self, command, args };
        if args.len() > command.most_arguments {
            return Err(call.usage(cx));
        }
        (command.run)(engine, call)
    }

    pub fn offers(
        &'static self,
        engine: &Engine,
        Call { actor, args, .. }: Call<'_>,
    ) -> Vec<String> {
        match args {
            [] | [_] => self.names(actor),
            [name, args @ ..] => {
                match self.open_to(actor).find(|it| it.name.eq_ignore_ascii_case(name)) {
                    Some(command) => {
                        (command.offers)(engine, Call { actor, table: self, command, args })
                    }
                    None => Vec::new(),
                }
            }
        }
    }

    /// Of one subcommand, or of all that the actor may use.
    pub fn help(&self, cx: &Context, actor: &Actor, asked: Option<&str>) -> Vec<String> {
        let line = |command: &Command| {
            let (usage, about) = (command.usage(), cx.text(command.about, &[]));
            cx.text(Key::HelpLine, &[("command", &self.path), ("usage", &usage), ("about", &about)])
        };
        match asked.and_then(|name| self.find(name)).filter(|it| self.lacking(actor, it).is_none())
        {
            Some(command) => vec![line(command)],
            None => [cx.line(Key::HelpHeader, &[])]
                .into_iter()
                .chain(self.open_to(actor).map(line))
                .collect(),
        }
    }

    pub fn names(&self, actor: &Actor) -> Vec<String> {
        self.open_to(actor).map(|command| command.name.to_owned()).collect()
    }

    pub fn nodes(&self) -> Vec<String> {
        self.commands.iter().filter_map(|command| self.node_of(command)).collect()
    }

    fn unknown(&self, cx: &Context, actor: &Actor, name: &str) -> String {
        let like = quarry_content::closest(name, self.open_to(actor).map(|command| command.name));
        let key = if like.is_some() { Key::CommandUnknownSuggest } else { Key::CommandUnknown };
        let (typed, like) = (text::quoted(name), like.unwrap_or_default());
        cx.line(key, &[("command", &self.path), ("typed", &typed), ("suggestion", &like)])
    }

    fn find(&self, name: &str) -> Option<&'static Command> {
        self.commands.iter().find(|command| command.name.eq_ignore_ascii_case(name))
    }

    fn open_to(&self, actor: &Actor) -> impl Iterator<Item = &'static Command> {
        self.commands.iter().filter(|command| self.lacking(actor, command).is_none())
    }

    fn lacking(&self, actor: &Actor, command: &Command) -> Option<String> {
        self.node_of(command).filter(|node| !permission::has(actor, node))
    }

    fn node_of(&self, command: &Command) -> Option<String> {
        self.node.map(|node| format!("{node}.{}", command.name))
    }
}
