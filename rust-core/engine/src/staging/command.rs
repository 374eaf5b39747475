//! `/qr stage`.

use quarry_content::Template;
use quarry_protocol::{BlockPos, HORIZON, Place, PlayerId, Rotation};
use rand::RngExt;

use super::Pose;
use super::route::parts;
use crate::Engine;
use crate::command::{self, Answer, Call, Table, args, commands};
use crate::context::Context;
use crate::random::Seed;
use crate::text::{self, Key};

const LONGEST_MOVE: i32 = 1024;

#[rustfmt::skip]
static COMMANDS: Table = Table { path: "qr stage", node: None, commands: commands! {
    "start" "<template>" 1 StagingHelpStart start, command::complete::template;
    "here" "" 0 StagingHelpHere here;
    "move" "<dx> <dy> <dz>" 3 StagingHelpMove shift, |_, call| offer(call, 3, &["0", "1", "-1"]);
    "rotate" "[90|180|270]" 1 StagingHelpRotate rotate, |_, call| offer(call, 1, &["90", "180", "270"]);
    "confirm" "" 0 StagingHelpConfirm confirm;
    "cancel" "" 0 StagingHelpCancel cancel;
} };

pub(crate) fn stage(engine: &mut Engine, call: Call<'_>) -> Answer {
    COMMANDS.run(engine, call)
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    COMMANDS.offers(engine, call)
}

fn offer(call: Call<'_>, arguments: usize, words: &[&str]) -> Vec<String> {
    words.iter().filter(|_| call.args.len() <= arguments).map(|&word| word.to_owned()).collect()
}

fn start(engine: &mut Engine, call: Call<'_>) -> Answer {
    let cx = &mut engine.cx;
    let (player, _) = call.player(cx)?;
    let template = args::template(cx, call.args.first().ok_or_else(|| call.usage(cx))?)?;
    command::check_plugins(cx, &template)?;
    let place = aimed_ground(cx, call, &template)?;
    let seed = Seed::new(cx.identity.seed, "staging").with_number(cx.now.0);
    let seed = seed.with_number(cx.new_task().0).generator().random();
    repose(engine, player, Pose { template, place, rotation: Rotation::None, seed })?;
    Ok(vec![engine.cx.line(Key::StagingStarted, &[])])
}

fn here(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, pose) = staged(engine, call)?;
    let place = aimed_ground(&engine.cx, call, &pose.template)?;
    repose(engine, player, Pose { place, ..pose })
}

fn shift(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, mut pose) = staged(engine, call)?;
    let &[x, y, z] = call.args else { return Err(call.usage(&engine.cx)) };
    let [x, y, z] = [x, y, z].map(|it| args::number(&engine.cx, it, -LONGEST_MOVE..=LONGEST_MOVE));
    let pos = pose.place.pos.offset(x?, y?, z?);
    let [x, y, z] = [pos.x, pos.y, pos.z].map(|it| it.clamp(-HORIZON, HORIZON));
    pose.place.pos = BlockPos::new(x, y, z);
    repose(engine, player, pose)
}

fn rotate(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, pose) = staged(engine, call)?;
    let typed = call.args.first().unwrap_or(&"90");
    let turned = |by: i32| {
        Rotation::from_degrees((pose.rotation.degrees() + by.rem_euclid(360) as u32) % 360)
    };
    let refusal = || engine.cx.line(Key::SpawnBadRotation, &[("typed", &text::quoted(typed))]);
    let rotation = typed.parse().ok().and_then(turned).ok_or_else(refusal)?;
    repose(engine, player, Pose { rotation, ..pose })
}

fn confirm(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = staged(engine, call)?;
    let (stagings, mut site, commissions) = parts(engine);
    let plan = stagings.staged.get_mut(&player).and_then(|staging| {
        staging.is_confirmed = staging.plan.is_none();
        staging.plan.clone()
    });
    Ok(plan.iter().map(|plan| stagings.build(&mut site, commissions, player, plan)).collect())
}

fn cancel(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = staged(engine, call)?;
    engine.stagings.end(&mut engine.cx, player);
    Ok(vec![engine.cx.line(Key::StagingCancelled, &[])])
}

fn staged(
    Engine { cx, stagings, .. }: &Engine,
    call: Call<'_>,
) -> Result<(PlayerId, Pose), String> {
    let (player, _) = call.player(cx)?;
    let staging = stagings.staged.get(&player).ok_or_else(|| cx.line(Key::StagingNone, &[]))?;
    Ok((player, staging.pose.clone()))
}

/// The player hears where it is once it has been drawn up.
fn repose(engine: &mut Engine, player: PlayerId, pose: Pose) -> Answer {
    let (stagings, mut site, commissions) = parts(engine);
    stagings.pose(&mut site, commissions, player, pose);
    Ok(Vec::new())
}

/// The block under the crosshair, or else under the feet.
fn aimed_ground(cx: &Context, call: Call<'_>, template: &Template) -> Result<Place, String> {
    let (player, feet) = call.player(cx)?;
    let pos = cx.server.player(player).and_then(|it| it.aim).unwrap_or(feet.pos.offset(0, -1, 0));
    Ok(command::sunk(Place { pos, ..feet }, template))
}
