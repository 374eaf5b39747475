//! `/qr`: its subcommands, who may use them, and their completion.

mod args;
mod complete;
mod general;
mod generate;
mod info;
mod manage;
mod spawn;

use quarry_protocol::Actor;

use self::args::Call;
pub(crate) use self::complete::complete;
use crate::text::{self, Key};
use crate::{Engine, permission};

/// The lines to answer with. An error is the one line that says why nothing was done.
type Answer = Result<Vec<String>, String>;

struct Command {
    name: &'static str,
    arguments: &'static str,
    most_arguments: usize,
    about: Key,
    run: fn(&mut Engine, Call<'_>) -> Answer,
}

macro_rules! commands {
    ($($name:literal $arguments:literal $most:literal $about:ident $run:path;)*) => {
        &[$(Command { name: $name, arguments: $arguments, most_arguments: $most, about: Key::$about, run: $run }),*]
    };
}

const COMMANDS: &[Command] = commands! {
    "help" "" 1 HelpHelp general::help;
    "version" "" 0 HelpVersion general::version;
    "list" "" 0 HelpList general::list;
    "near" "[radius]" 1 HelpNear info::near;
    "reward" "" 0 HelpReward general::reward;
    "spawn" "<template> [x y z [world]] [0|90|180|270]" 6 HelpSpawn spawn::spawn;
    "remove" "<id>" 1 HelpRemove manage::remove;
    "tp" "<id>" 1 HelpTp manage::teleport;
    "info" "[id]" 1 HelpInfo info::info;
    "why" "[template]" 1 HelpWhy generate::why;
    "gentest" "[template]" 1 HelpGentest generate::gentest;
    "scatter" "<radius> <count> [template]" 3 HelpScatter generate::scatter;
    "genstruct" "<palette> [dry] [seed]" 4 HelpGenstruct generate::genstruct;
    "reload" "" 0 HelpReload manage::reload;
    "check" "" 0 HelpCheck manage::check;
};

impl Command {
    fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    fn is_open_to(&self, actor: &Actor) -> bool {
        permission::has(actor, &permission::for_command(self.name))
    }
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|command| command.name)
}

pub(crate) fn run(engine: &mut Engine, actor: &Actor, args: &[String]) -> Vec<String> {
    // Two spaces in a row reach us as an empty argument.
    let args: Vec<&str> = args.iter().map(String::as_str).filter(|arg| !arg.is_empty()).collect();
    let (name, args) = args.split_first().map_or(("help", &[][..]), |(name, args)| (*name, args));
    let mut lines = dispatch(engine, actor, name, args).unwrap_or_else(|refusal| vec![refusal]);
    lines.retain(|line| !line.is_empty());
    lines
}

fn dispatch(engine: &mut Engine, actor: &Actor, name: &str, args: &[&str]) -> Answer {
    let cx = &engine.cx;
    let Some(command) = find(name) else {
        let typed = text::quoted(name);
        return Err(
            match quarry_content::closest(name, open_to(actor).map(|command| command.name)) {
                Some(like) => {
                    cx.line(Key::CommandUnknownSuggest, &[("typed", &typed), ("suggestion", &like)])
                }
                None => cx.line(Key::CommandUnknown, &[("typed", &typed)]),
            },
        );
    };
    if !command.is_open_to(actor) {
        let permission = permission::for_command(command.name);
        return Err(cx.line(Key::CommandNoPermission, &[("permission", &permission)]));
    }
    let call = Call { actor, command, args };
    if args.len() > command.most_arguments {
        return Err(call.usage(cx));
    }
    (command.run)(engine, call)
}

fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name.eq_ignore_ascii_case(name))
}

fn open_to(actor: &Actor) -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(|command| command.is_open_to(actor))
}
