//! From a line to a step.

use quarry_protocol::{AnchorState, Rotation};

use super::cast::Cast;
use super::step::{Count, Deed, Expectation, Piece, Saved, Setting, Step};
use super::words::{Read, Words};
use super::{grammar, land};
use crate::{CONSOLE, Loss, Platform, without_colours};

const MAX_COUNT: u32 = 1_000_000;
const MAX_BLAST_RADIUS: f64 = 64.0;

pub(super) enum Parsed {
    Nothing,
    Setting(Setting),
    Step(Step),
}

pub(super) fn line(line: &str, cast: &mut Cast) -> Read<Parsed> {
    let words = &mut Words::new(line);
    let Ok(mut name) = words.word("the step").map(str::to_lowercase) else {
        return Ok(Parsed::Nothing);
    };
    if name == "expect" {
        name = format!("expect {}", words.word("what to expect")?.to_lowercase().replace('_', "-"));
    }
    let usage = grammar::usage(&name).ok_or_else(|| grammar::unknown_step(&name))?;
    let parsed = match name.as_str() {
        "content" | "seed" | "server" | "terrain" => {
            setting(&name, words, cast).map(Parsed::Setting)
        }
        _ => {
            cast.started = true;
            step(&name, words, cast).map(Parsed::Step)
        }
    };
    let whole = parsed.and_then(|parsed| words.end().map(|()| parsed));
    whole.map_err(|message| format!("{message}\n    usage: {usage}"))
}

fn setting(name: &str, words: &mut Words, cast: &mut Cast) -> Read<Setting> {
    cast.set(name)?;
    Ok(match name {
        "seed" => Setting::Seed(words.number("N", i128::from(i64::MIN)..=u64::MAX.into())? as u64),
        _ if cast.started => return Err(format!("`{name}` must come before the steps that play")),
        "content" => Setting::Content(words.rest("the folder")?.trim_matches('"').into()),
        "terrain" => Setting::Landscape(words.choice(&land::LANDSCAPES[..2])?),
        _ => Setting::Platform(
            words.choice(&[("paper", Platform::Paper), ("spigot", Platform::Spigot)])?,
        ),
    })
}

fn step(name: &str, words: &mut Words, cast: &mut Cast) -> Read<Step> {
    if let Some(name) = name.strip_prefix("expect ") {
        return expectation(name, words, cast).map(Step::Expect);
    }
    Ok(match name {
        "place" => place(words, cast)?,
        "world" | "claim" | "claims" | "border" | "house" | "pregenerate" => {
            Step::Land(land::parse(name, words, cast)?)
        }
        "run" => run(words, cast)?,
        "wait" => Step::Wait(words.duration()?),
        "join" => Step::Player(cast.join(words.word("the player")?)?, join(words)?),
        "lose" => lose(words)?,
        "convert" => Step::Convert { mob: words.mob()?, into: words.mob()? },
        "explode" => Step::Explode {
            centre: words.position()?,
            radius: words.number("the radius", 0.0..=MAX_BLAST_RADIUS)?,
        },
        "spawns" => Step::Spawns { refused: either(words, "refused", "allowed")? },
        "difficulty" => Step::Difficulty { peaceful: either(words, "peaceful", "normal")? },
        "disk" => Step::Disk { full: either(words, "full", "free")? },
        "save" if words.peek().is_none() => Step::Save(Saved::Everything),
        "save" => {
            Step::Save(words.choice(&[("chunks", Saved::Chunks), ("players", Saved::Players)])?)
        }
        "restart" => Step::Restart,
        "crash" => Step::Crash,
        _ => {
            let player = cast.online(words.word("the player")?)?;
            if name == "quit" {
                cast.quit(&player);
            }
            Step::Player(player, deed(name, words)?)
        }
    })
}

fn deed(name: &str, words: &mut Words) -> Read<Deed> {
    Ok(match name {
        "quit" => Deed::Quit,
        "move" => Deed::Move(words.position()?),
        "explore" => Deed::Explore { blocks: words.number("the distance", 0..=MAX_COUNT)? },
        "gamemode" => Deed::Gamemode { spectator: either(words, "spectator", "survival")? },
        "kill" => Deed::Kill { mob: words.mob()?, count: count_or_one(words)? as usize },
        "hurt" => Deed::Hurt { mob: words.mob()?, damage: words.number("the damage", 0.0..=1e6)? },
        "break" => Deed::Break(words.position()?),
        "put" => Deed::Put(words.position()?, words.block()?),
        "use" => Deed::Use(words.position()?),
        "give" => Deed::Give { item: words.item()?, amount: count_or_one(words)? },
        "take" => Deed::Take { item: words.item()?, amount: count_or_one(words)? },
        _ => return Err(grammar::unknown_step(name)),
    })
}

fn expectation(name: &str, words: &mut Words, cast: &Cast) -> Read<Expectation> {
    Ok(match name {
        "state" => Expectation::State {
            name: cast.anchor(words.word("the ruin's name")?)?,
            state: words.choice(&AnchorState::ALL.map(|state| (state.name(), state)))?,
        },
        "stage" => Expectation::Stage {
            name: cast.anchor(words.word("the ruin's name")?)?,
            stage: words.number("N", 0..=u32::MAX)?,
        },
        "mobs" => Expectation::Mobs {
            mob: if words.accept("all") { None } else { Some(words.mob()?) },
            count: count(words)?,
        },
        "anchors" => Expectation::Anchors(count(words)?),
        "block" => Expectation::Block(words.position()?, words.block()?),
        "has" => Expectation::Has {
            player: cast.player(words.word("the player")?)?,
            item: words.item()?,
            amount: words.number("N", 0..=MAX_COUNT)?,
        },
        "told" => Expectation::Told { player: listener(words, cast)?, text: text(words)? },
        "not-told" => Expectation::NotTold { player: listener(words, cast)?, text: text(words)? },
        "terrain" => words.keyword("untouched").map(|()| Expectation::TerrainUntouched)?,
        _ => return Err(grammar::unknown_step(name)),
    })
}

fn place(words: &mut Words, cast: &mut Cast) -> Read<Step> {
    let template = words.word("the template")?.to_lowercase();
    let corner = words.position()?;
    let mut rotation = Rotation::None;
    if words.peek().is_some_and(|word| word.parse::<f64>().is_ok()) {
        let [none, quarter, half, three] = Rotation::ALL;
        rotation = words.choice(&[("0", none), ("90", quarter), ("180", half), ("270", three)])?;
    }
    words.keyword("as")?;
    Ok(Step::Place { template, corner, rotation, name: cast.place(words.word("the name")?) })
}

fn join(words: &mut Words) -> Read<Deed> {
    let at = words.position()?;
    let admin = words.accept("admin");
    let level = if words.accept("level") { words.number("the level", 0..=MAX_COUNT)? } else { 0 };
    Ok(Deed::Join { at, admin: admin || words.accept("admin"), level })
}

fn lose(words: &mut Words) -> Read<Step> {
    let mob = words.mob()?;
    let counted = words.peek().is_some_and(|word| !word.starts_with(char::is_alphabetic));
    let count = if counted { count_or_one(words)? as usize } else { 1 };
    words.keyword("by")?;
    let loss = words.choice(&[
        ("lava", Loss::Lava),
        ("blast", Loss::Blast),
        ("despawn", Loss::Removal),
        ("plugin", Loss::Removal),
    ])?;
    Ok(Step::Lose { mob, count, loss })
}

fn run(words: &mut Words, cast: &Cast) -> Read<Step> {
    let sender = if words.accept(CONSOLE) {
        CONSOLE.into()
    } else {
        cast.online(words.word("the sender")?)?
    };
    let mut rest = words.rest("the command")?;
    if !rest.starts_with('/') {
        return Err("the command should start with `/`".into());
    }
    let mut command = Vec::new();
    while let Some((text, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').ok_or("a `{` has no `}`")?;
        command.extend([Piece::Text(text.into()), Piece::Anchor(cast.anchor(name.trim())?)]);
        rest = after;
    }
    command.push(Piece::Text(rest.into()));
    Ok(Step::Run { sender, command })
}

fn listener(words: &mut Words, cast: &Cast) -> Read<String> {
    if words.accept(CONSOLE) { Ok(CONSOLE.into()) } else { cast.player(words.word("the player")?) }
}

fn text(words: &mut Words) -> Read<String> {
    let text = without_colours(&words.quoted()?);
    if text.is_empty() { Err("the text is empty".into()) } else { Ok(text) }
}

fn either(words: &mut Words, yes: &str, no: &str) -> Read<bool> {
    words.choice(&[(yes, true), (no, false)])
}

fn count(words: &mut Words) -> Read<Count> {
    let kind = if words.accept("at-most") {
        Count::AtMost
    } else if words.accept("at-least") {
        Count::AtLeast
    } else {
        Count::Exactly
    };
    words.number("N", 0..=MAX_COUNT as usize).map(kind)
}

fn count_or_one(words: &mut Words) -> Read<u32> {
    words.peek().map_or(Ok(1), |_| words.number("N", 0..=MAX_COUNT))
}
