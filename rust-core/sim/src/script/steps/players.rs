//! Players come, go, move and type.

use super::*;
use crate::CONSOLE;
use crate::player::permissions;
use crate::script::phrase::MAX_COUNT;
use crate::script::problem::cut;

pub(super) const FORMS: Forms = &[
    ("join PLAYER X Y Z [admin] [level N] [bedrock]", join),
    ("quit PLAYER", quit),
    ("move PLAYER X Y Z", move_to),
    ("explore PLAYER BLOCKS", explore),
    ("gamemode PLAYER survival|spectator", gamemode),
    ("level PLAYER N", level),
    ("permit PLAYER NODE", |line| set_node(line, true)),
    ("forbid PLAYER NODE", |line| set_node(line, false)),
    ("run PLAYER|console /COMMAND", run),
    ("expect at PLAYER X Y Z", expect_at),
];

fn join(line: &mut Phrase) -> Read<Play> {
    let name = line.cast.join(line.words.word("the player")?)?;
    let (pos, mut admin, mut bedrock, mut level) = (line.position()?, false, false, 0);
    loop {
        if line.accept("admin") {
            admin = true;
        } else if line.accept("bedrock") {
            bedrock = true;
        } else if line.accept("level") {
            level = line.number("the level", 0..=MAX_COUNT)?;
        } else {
            break;
        }
    }
    act(move |stage| {
        let place = stage.at(pos);
        let player = stage.server.enrol(&name, place);
        (player.op, player.bedrock, player.state.level) = (admin, bedrock, level);
        stage.server.join(&name, place);
    })
}

fn quit(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    line.cast.quit(&name);
    act(move |stage| stage.server.quit(&name))
}

fn move_to(line: &mut Phrase) -> Read<Play> {
    let (name, pos) = (line.actor()?, line.position()?);
    act(move |stage| stage.server.move_player(&name, stage.at(pos)))
}

fn explore(line: &mut Phrase) -> Read<Play> {
    let (name, blocks) = (line.actor()?, line.number("the distance", 0..=MAX_COUNT)?);
    act(move |stage| stage.server.explore(&name, blocks))
}

fn gamemode(line: &mut Phrase) -> Read<Play> {
    let (name, spectator) = (line.actor()?, line.either("spectator", "survival")?);
    act(move |stage| stage.server.player_mut(&name).state.spectator = spectator)
}

fn level(line: &mut Phrase) -> Read<Play> {
    let (name, level) = (line.actor()?, line.number("the level", 0..=MAX_COUNT)?);
    act(move |stage| stage.server.player_mut(&name).state.level = level)
}

fn set_node(line: &mut Phrase, value: bool) -> Read<Play> {
    let (name, node) = (line.player()?, line.word("the node")?.to_lowercase());
    if !permissions::is_declared(&node) {
        return Err(format!("the plugin has no permission `{}`", cut(&node)));
    }
    act(move |stage| stage.server.player_mut(&name).nodes.insert(node.clone(), value))
}

fn run(line: &mut Phrase) -> Read<Play> {
    let sender = if line.accept(CONSOLE) { CONSOLE.into() } else { line.actor()? };
    let mut rest = line.rest("the command")?;
    if !rest.starts_with('/') {
        return Err("the command should start with `/`".into());
    }
    // Each text, with the anchor whose id follows it.
    let mut pieces = Vec::new();
    while let Some((text, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').ok_or("a `{` has no `}`")?;
        pieces.push((text.to_owned(), line.cast.anchor(name.trim())?));
        rest = after;
    }
    let end = rest.to_owned();
    act(move |stage| {
        let pieces = pieces.iter().map(|(text, name)| format!("{text}{}", stage.anchors[name]));
        stage.server.run(&sender, &(pieces.collect::<String>() + &end))
    })
}

fn expect_at(line: &mut Phrase) -> Read<Play> {
    let (name, pos) = (line.player()?, line.position()?);
    attempt(move |stage| {
        let found = stage.server.player(&name).state.place;
        let elsewhere = if found.world == stage.world { "" } else { " in another world" };
        expect(
            found == stage.at(pos),
            format!("{name} at {pos}"),
            format!("{}{elsewhere}", found.pos),
        )
    })
}
