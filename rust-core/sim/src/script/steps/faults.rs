//! Faults, and the server's timing.

use quarry_protocol::{BlockPos, ChunkPos};

use super::*;
use crate::Flaw;
use crate::script::parse::{self, Parsed};
use crate::soak::Seen;

pub(super) const FORMS: Forms = &[
    ("try STEP", attempt_only),
    ("skip DURATION", skip),
    ("panic", |_| act(drill)),
    ("reload-plugin", |_| act(|stage| stage.server.restart_plugin())),
    ("save-chunk X Z", |line| on_chunk(line, |stage, chunk| stage.server.save_chunk(chunk))),
    ("blink X Z", |line| on_chunk(line, blink)),
    ("unload WORLD", unload),
    ("load WORLD", load),
    ("clone MOB", clone),
    ("tune view|view-delay|entity-delay|cells N", tune),
    ("flaw NAME", flaw),
];

fn attempt_only(line: &mut Phrase) -> Read<Play> {
    match parse::line(line.words.rest("the step")?, line.cast)? {
        Parsed::Step(step) if !step.is_expectation => act(move |stage| step.play.on(stage)),
        _ => Err("only a step that does something can be tried".into()),
    }
}

fn skip(line: &mut Phrase) -> Read<Play> {
    let duration = line.duration()?;
    act(move |stage| stage.server.skip(duration))
}

fn drill(stage: &mut Stage) {
    stage.server.drill();
    stage.server.witness(|| Some(Seen::CoreLost));
}

fn on_chunk(line: &mut Phrase, step: fn(&mut Stage, ChunkPos)) -> Read<Play> {
    let (x, z) = line.corner()?;
    act(move |stage| step(stage, BlockPos::new(x, 0, z).chunk(stage.world)))
}

fn blink(stage: &mut Stage, chunk: ChunkPos) {
    if stage.server.is_loaded(chunk) && !stage.server.held_chunks().contains(&chunk) {
        stage.server.blink_chunk(chunk);
    }
}

fn unload(line: &mut Phrase) -> Read<Play> {
    let name = line.cast.world(line.words.word("the world's name")?, false)?;
    if name == "world" {
        return Err("the main world cannot unload".into());
    }
    act(move |Stage { server, .. }| {
        let (world, spawn) = (server.world_named(&name)?, server.at(0, 200, 0));
        let there =
            server.players().iter().filter(|it| it.is_online() && it.state.place.world == world);
        for player in there.map(|player| player.name.clone()).collect::<Vec<_>>() {
            server.move_player(&player, spawn);
        }
        server.unload_world(world);
        Some(())
    })
}

fn load(line: &mut Phrase) -> Read<Play> {
    let name = line.cast.world(line.words.word("the world's name")?, false)?;
    act(move |stage| stage.server.world_named(&name).map(|world| stage.server.load_world(world)))
}

fn clone(line: &mut Phrase) -> Read<Play> {
    let mob = line.mob()?;
    attempt(move |stage| {
        let oldest = stage.server.mobs_of(&mob).first().map(|it| it.id);
        let oldest = oldest.ok_or_else(|| (Blame::Run, format!("no {mob} is alive")))?;
        stage.server.clone_mob(oldest);
        Ok(())
    })
}

fn tune(line: &mut Phrase) -> Read<Play> {
    type Knob = (u32, fn(&mut crate::Options, u32));
    let knobs: [(&str, Knob); 4] = [
        ("view", (32, |options, chunks| options.view_chunks = chunks.cast_signed())),
        ("view-delay", (1200, |options, ticks| options.view_delay_ticks = ticks.into())),
        ("entity-delay", (1200, |options, ticks| options.entity_delay_ticks = ticks.into())),
        ("cells", (1_000_000, |options, cells| options.cells_per_milli = cells)),
    ];
    let (most, set) = line.choice(&knobs)?;
    let value = line.number("N", 0..=most)?;
    act(move |stage| {
        set(&mut stage.server.options, value);
        stage.server.tickets_changed = true;
    })
}

fn flaw(line: &mut Phrase) -> Read<Play> {
    let flaw = line.choice(&Flaw::NAMED)?;
    act(move |stage| stage.server.set_flaw(flaw))
}
