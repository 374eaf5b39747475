//! What a look at a block decides: which recipe it meets, and which blocks it claims.

use std::sync::Arc;

use quarry_content::CompanionRecipe;
use quarry_protocol::{BlockPos, Bounds, Place};

use super::company::tell;
use super::scan::Scan;
use super::{Block, Companions, Home, State, claims};
use crate::context::Context;
use crate::creature::Parting;
use crate::text::Key;

enum Finding<'a> {
    Met(&'a CompanionRecipe, Vec<BlockPos>),
    NoneMet,
    /// It depends on a chunk that is not loaded.
    Unknown,
}

impl Companions {
    pub(super) fn reconcile(&mut self, home: &mut Home<'_>, id: u64, scan: &Scan) {
        let content = Arc::clone(&home.cx.content);
        let Some(block) = self.blocks.get(&id) else { return };
        let Some(found) = scan.block(block.place.pos) else { return };
        if found != block.block {
            return self.find_broken(home, id);
        }
        match self.try_recipes(block, &content.companions, scan) {
            Finding::Met(recipe, claims) => self.activate(home, id, recipe, claims),
            Finding::NoneMet => self.deactivate(home, id, State::Dormant),
            Finding::Unknown => {}
        }
    }

    /// Trying a recipe changes nothing, so one that fails costs the block none of its claims.
    fn try_recipes<'a>(
        &self,
        block: &Block,
        content: &'a quarry_content::Companions,
        scan: &Scan,
    ) -> Finding<'a> {
        let claimant = |pos| self.claims.get(&Place { pos, ..block.place }).copied();
        let centre = block.place.pos;
        for recipe in content.recipes_of(&block.block) {
            let reach = Bounds::of_block(centre).grown(recipe.radius as i32);
            let mut free: Vec<_> = (scan.all())
                .filter(|(pos, name)| *pos != centre && reach.contains(*pos) && recipe.takes(name))
                .filter(|(pos, _)| claimant(*pos).is_none_or(|id| id == block.id))
                .collect();
            // Its own come first, so that its claims do not wander onto a neighbour's blocks.
            let rank = |pos: BlockPos| (claimant(pos).is_none(), pos.distance(centre).to_bits());
            free.sort_by_key(|(pos, _)| rank(*pos));
            if let Some(claims) = claims::choose(&recipe.requires, free) {
                return Finding::Met(recipe, claims);
            }
            if !scan.saw_all(recipe.radius) {
                return Finding::Unknown;
            }
        }
        Finding::NoneMet
    }

    fn activate(
        &mut self,
        home: &mut Home<'_>,
        id: u64,
        recipe: &CompanionRecipe,
        claims: Vec<BlockPos>,
    ) {
        let block = &self.blocks[&id];
        let (is_new, place) = (block.recipe_id() != Some(&recipe.id), block.place);
        let frees_blocks = block.claims().any(|it| !claims.contains(&it.pos));
        if !block.is_active()
            && let Some((key, limit)) = self.limit_reached(home.cx, block)
        {
            self.edit(id, |block| block.state = State::Dormant);
            return self.complain(home.cx, id, recipe, (key, limit));
        }
        let state = State::Active { recipe: recipe.id.clone(), claims };
        self.edit(id, |block| (block.state, block.respawn) = (state, Some(recipe.respawn)));
        if frees_blocks {
            self.look_around(home.cx, place, self.blocks[&id].reach(&home.cx.content.companions));
        }
        if is_new {
            self.welcome(home, id, recipe);
        }
        self.keep_company(home, id, recipe);
    }

    fn limit_reached(&self, cx: &Context, block: &Block) -> Option<(Key, u32)> {
        let content = &cx.content.companions;
        // A world that is not loaded may have been deleted, and nobody can break a block there.
        let counts = |it: &&Block| it.is_active() && cx.server.world(it.place.world).is_some();
        let kept = self.kept_by(block.keeper).filter(counts).count();
        let nearby = self.in_chunk(block.place.chunk()).filter(|it| it.is_active()).count();
        let limits = [
            (kept, Key::CompanionPlayerLimit, content.per_player),
            (nearby, Key::CompanionChunkLimit, content.per_chunk),
        ];
        limits
            .into_iter()
            .find(|(count, _, limit)| *count >= *limit as usize)
            .map(|it| (it.1, it.2))
    }

    /// Removes the companion and frees the claims, which its neighbours may be waiting for.
    pub(super) fn deactivate(&mut self, home: &mut Home<'_>, id: u64, state: State) {
        let block = self.blocks[&id].clone();
        self.edit(id, |block| block.state = state);
        if !block.is_active() {
            return;
        }
        let content = Arc::clone(&home.cx.content);
        if let Some(recipe) = block.recipe(&content.companions) {
            tell(home.cx, &block, recipe, Key::CompanionLeaves, ("", &""));
        }
        home.residents.evict(home.cx, block.owner(), Parting::UnlessBusy);
        self.notes.remove(&id);
        self.look_around(home.cx, block.place, block.reach(&content.companions));
    }

    fn find_broken(&mut self, home: &mut Home<'_>, id: u64) {
        self.deactivate(home, id, State::Broken);
        let block = &self.blocks[&id];
        let is_settled = self.notes.get(&id).is_some_and(|notes| notes.is_settled);
        if block.respawn.is_none() || (is_settled && !home.is_owed_a_delay(block)) {
            self.forget(home, id);
        }
    }

    /// A recipe that has shrunk lets go of what it no longer reaches, also in unloaded chunks. One
    /// that is gone lets go of everything, but its companion stays until the next look has tried
    /// the others.
    pub(super) fn release_stale_claims(&mut self, content: &quarry_content::Companions) {
        let holds = |block: &Block, pos: BlockPos| {
            let reach =
                |it: &CompanionRecipe| Bounds::of_block(block.place.pos).grown(it.radius as i32);
            block.recipe(content).is_some_and(|recipe| reach(recipe).contains(pos))
        };
        let stale =
            self.blocks.values().filter(|it| it.claims().any(|claim| !holds(it, claim.pos)));
        for block in stale.cloned().collect::<Vec<_>>() {
            self.edit(block.id, |it| {
                if let State::Active { claims, .. } = &mut it.state {
                    claims.retain(|pos| holds(&block, *pos));
                }
            });
        }
    }
}
