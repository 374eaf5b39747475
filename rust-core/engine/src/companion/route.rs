//! What reaches the companion blocks.

use quarry_protocol::{Blocks, ChunkPos, Event, TaskId};

use super::scan::Subject;
use super::{Companions, Home};
use crate::creature::{News, Owner};
use crate::engine::{ChunkLoad, Engine, Feature};
use crate::fact::Fact;
use crate::record::{Damage, Records};

impl Feature for Companions {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.companions = Self::load(records)?;
        Ok(())
    }

    fn content_changed(engine: &mut Engine) {
        engine.companions.release_stale_claims(&engine.cx.content.companions);
    }

    fn event(engine: &mut Engine, event: &Event) {
        let (companions, mut home) = parts(engine);
        match *event {
            Event::BlockPlaced { place, ref block, by } => {
                companions.block_placed(&mut home, place, block, by)
            }
            Event::BlockBroken { place, .. } => companions.look_around(home.cx, place, 0),
            Event::BlocksRead { task, ref blocks } => {
                companions.read(&mut home, task, Some(blocks))
            }
            Event::BlockWorkFailed { task, .. } => companions.read(&mut home, task, None),
            _ => {}
        }
    }

    fn chunk_loaded(Engine { cx, companions, .. }: &mut Engine, load: &ChunkLoad<'_>) {
        companions.chunk_loaded(cx, load.chunk, load.from_disk);
    }

    fn chunk_unloaded(engine: &mut Engine, chunk: ChunkPos) {
        engine.companions.chunk_unloaded(chunk);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        if let Some(News { owner: Owner::Companion(id), what, .. }) = fact.get() {
            let (companions, mut home) = parts(engine);
            companions.hear(&mut home, *id, what);
        }
    }

    fn tick(engine: &mut Engine) {
        engine.companions.tick(&mut engine.cx);
    }

    fn flush(engine: &mut Engine) {
        engine.companions.flush(&mut engine.cx);
    }

    fn notable_blocks(engine: &Engine) -> Vec<String> {
        let recipes = &engine.cx.content.companions.recipes;
        let required = recipes.iter().flat_map(|it| &it.requires).flat_map(|it| &it.any_of);
        recipes.iter().map(|recipe| &recipe.block).chain(required).cloned().collect()
    }
}

impl Companions {
    fn read(&mut self, home: &mut Home<'_>, task: TaskId, blocks: Option<&Blocks>) {
        match self.scans.answered(task, blocks) {
            Some((Subject::Block(id), scan)) => self.reconcile(home, id, &scan),
            Some((Subject::Lead(player), scan)) => self.follow_lead(home, player, &scan),
            None => {}
        }
    }
}

fn parts(Engine { cx, ledger, companions, .. }: &mut Engine) -> (&mut Companions, Home<'_>) {
    (companions, Home { cx, residents: &mut ledger.residents })
}
