//! What reaches the editor.

use quarry_protocol::{AnchorId, Event, PlayerId, Query, Verdict};

use super::{Draft, Editors, Overlay, markers, model, open, save, wand};
use crate::build::LandFact;
use crate::context::Audience;
use crate::drain::drained;
use crate::engine::{ChunkLoad, Engine, Feature};
use crate::fact::Fact;
use crate::fight;
use crate::record::{Damage, Records};
use crate::text::Key;

const LAYER: &str = "editor";

impl Feature for Editors {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        let drafts = records.take::<Draft>()?.into_iter();
        engine.editors.drafts = drafts.map(|draft| (draft.editor, draft)).collect();
        Ok(())
    }

    /// A draft is its own text, so only what it shows of the live template can have changed.
    fn content_changed(Engine { editors, .. }: &mut Engine) {
        editors.undrawn.extend(editors.drafts.keys());
    }

    fn event(Engine { cx, editors, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, .. } => {
                if let Some(Draft { template, .. }) = editors.drafts.get(&player) {
                    cx.tell(
                        Audience::Player(player),
                        Key::EditorWelcomeBack,
                        &[("template", template)],
                    );
                    editors.undrawn.insert(player);
                }
            }
            Event::PlayerQuit { player } => editors.overlays.player_quit(player),
            _ => {}
        }
    }

    fn chunk_loaded(engine: &mut Engine, load: &ChunkLoad<'_>) {
        engine.editors.overlays.chunk_loaded(load.chunk);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(overlay) = fact.get::<Overlay>() {
            engine.editors.overlays.set(overlay.clone());
        } else if let Some(opened) = fact.get() {
            open::opened(engine, opened);
        } else if let Some(plan) = fact.get() {
            model::planned(engine, plan);
        } else if let Some(reviewed) = fact.get() {
            save::reviewed(engine, reviewed);
        } else if let Some(done) = fact.get() {
            save::written(engine, done);
        } else if let Some(&save::Reloaded(player)) = fact.get() {
            engine.editors.reloading.remove(&player);
            engine.editors.undrawn.insert(player);
        } else if let Some(&LandFact::AnchorRecycled { anchor }) = fact.get() {
            ruin_removed(engine, anchor);
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        match query {
            Query::Use { actor, click } => wand::on_block(engine, actor, click),
            Query::UseItem { actor, item, sneaking } => wand::used(engine, actor, item, *sneaking),
            _ => None,
        }
    }

    fn tick(engine: &mut Engine) {
        for player in drained(&mut engine.editors.undrawn) {
            draw(engine, player);
        }
        engine.editors.overlays.tick(&mut engine.cx);
    }

    fn flush(Engine { cx, editors, .. }: &mut Engine) {
        let players = drained(&mut editors.unstored);
        players.iter().filter_map(|player| editors.drafts.get(player)).for_each(|it| cx.put(it));
    }
}

/// Shows the player's draft, or that they have none. Its ruin does not wake for them meanwhile.
fn draw(engine: &mut Engine, player: PlayerId) {
    let Engine { cx, anchors, editors, .. } = &mut *engine;
    let Some(place) = cx.server.player(player).map(|it| it.state.place) else { return };
    let shown = editors.drafts.get(&player).and_then(|draft| Some((draft, draft.lens(anchors)?)));
    let markers = shown.map(|(draft, lens)| markers::of(cx, draft, lens, place.pos));
    let (anchor, world) = shown.map(|(_, lens)| (lens.anchor.id, lens.anchor.world)).unzip();
    let (world, markers) = (world.unwrap_or(place.world), markers.unwrap_or_default());
    editors.overlays.set(Overlay { player, layer: LAYER, world, markers });
    let anchor = anchor.or(editors.reloading.get(&player).copied());
    let (fights, mut arena) = fight::parts(engine);
    fights.overlook(&mut arena, player, anchor);
}

fn ruin_removed(Engine { cx, editors, .. }: &mut Engine, anchor: AnchorId) {
    let is_shown = |draft: &&Draft| draft.model.is_some_and(|it| it.anchor == anchor);
    for Draft { editor, template, .. } in editors.drafts.values().filter(is_shown) {
        cx.tell(Audience::Player(*editor), Key::EditorNoRuin, &[("template", template)]);
        editors.undrawn.insert(*editor);
    }
}
