//! The item that adds and removes entries with a click.

use quarry_protocol::{Actor, BlockPos, Click, Item, Mark, PlayerId, Verdict};

use super::{desk, points};
use crate::command::Answer;
use crate::context::{Audience, Context};
use crate::grant::Grants;
use crate::text::Key;
use crate::{Engine, GrantStatus, permission};

const KIND: &str = "editor_wand";
const PERMISSION: &str = "quarryruins.command.editor";

/// One use of the wand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wave {
    tick: u64,
    block: Option<BlockPos>,
    sneaking: bool,
}

impl Wave {
    /// A click on a block can be followed by one on the air, and a tick can fall between them.
    fn echoes(self, last: Self) -> bool {
        let is_alike = (self.block, self.sneaking) == (last.block, last.sneaking);
        self.tick == last.tick || (self.tick == last.tick + 1 && is_alike)
    }
}

pub(crate) fn item_kinds() -> Vec<String> {
    vec![KIND.to_owned()]
}

pub(crate) fn item(cx: &Context, kind: &str) -> Option<Item> {
    (kind == KIND).then(|| Item {
        name: Some(cx.text(Key::EditorWandName, &[])),
        lore: cx.text(Key::EditorWandLore, &[]).lines().map(str::to_owned).collect(),
        mark: Some(Mark::new(KIND, "")),
        ..Item::plain("minecraft:blaze_rod", 1)
    })
}

pub(super) fn give(cx: &mut Context, grants: &mut Grants, player: PlayerId) -> Answer {
    let wand = item(cx, KIND).into_iter().collect();
    grants.owe(cx, player, wand, GrantStatus::Owed);
    Ok(vec![cx.line(Key::EditorWandGiven, &[])])
}

/// To a player who has none, and has room for it.
pub(super) fn offer(cx: &mut Context, grants: &mut Grants, player: PlayerId) {
    let pack = cx.server.player(player).map(|it| &it.pack);
    if pack.is_some_and(|pack| pack.free_slots > 0 && !pack.marked.iter().any(is_wand)) {
        let line = give(cx, grants, player).unwrap_or_default().concat();
        cx.say(Audience::Player(player), line);
    }
}

/// A chest or a lever would take the click before the wand does.
pub(super) fn on_block(engine: &mut Engine, actor: &Actor, click: &Click) -> Option<Verdict> {
    let player = actor.player.filter(|it| engine.editors.drafts.contains_key(it))?;
    let held = engine.cx.server.player(player)?.pack.held.as_ref();
    if !held.is_some_and(is_wand) || click.bypasses_block || !permission::has(actor, PERMISSION) {
        return None;
    }
    if click.main_hand {
        wave(engine, player, Some(click.place.pos), false);
    }
    Some(Verdict::Deny)
}

pub(super) fn used(
    engine: &mut Engine,
    actor: &Actor,
    item: &Item,
    sneaking: bool,
) -> Option<Verdict> {
    let player = actor.player.filter(|_| is_wand(item))?;
    if permission::has(actor, PERMISSION) {
        wave(engine, player, engine.cx.server.player(player)?.aim, sneaking);
    } else {
        engine.cx.notify(
            player,
            engine.cx.text(Key::CommandNoPermission, &[("permission", &PERMISSION)]),
        );
    }
    Some(Verdict::Deny)
}

fn wave(engine: &mut Engine, player: PlayerId, block: Option<BlockPos>, sneaking: bool) {
    let answer = desk::sit(engine, player, |desk| {
        let wave = Wave { tick: desk.cx.tick, block, sneaking };
        if desk.draft.last_wave.replace(wave).is_some_and(|last| wave.echoes(last)) {
            return Ok(Vec::new());
        }
        // It refuses a player in another world.
        desk.block(None, 0)?;
        let block = block.ok_or_else(|| desk.cx.line(Key::EditorNoAim, &[]))?;
        if sneaking { points::remove_at(desk, block) } else { points::add_at(desk, block) }
    });
    for line in answer.unwrap_or_else(|refusal| vec![refusal]) {
        engine.cx.say(Audience::Player(player), line);
    }
}

fn is_wand(item: &Item) -> bool {
    item.mark.as_ref().is_some_and(|mark| mark.kind == KIND)
}
