//! The companion of an active block: calling it, fetching it and mourning it.

use std::fmt::Display;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use quarry_content::{CompanionRecipe, SpawnerField};
use quarry_protocol::CreatureSpec;

use super::{Block, Companions, Home};
use crate::context::{Audience, Context};
use crate::creature::{self, Area, Happening, Obstacle, Parting};
use crate::server::TICK_MILLIS;
use crate::text::{self, Key};

/// After this many searches it tries again only as it is reconciled.
const QUICK_SEARCHES: u32 = 3;
const RETRY_TICKS: u64 = 5;

impl Companions {
    /// For a block that has just met this recipe.
    pub(super) fn welcome(&mut self, home: &mut Home<'_>, id: u64, recipe: &CompanionRecipe) {
        let (keeper, now) = (self.blocks[&id].keeper, home.cx.now);
        home.residents.evict(home.cx, self.blocks[&id].owner(), Parting::AtOnce);
        self.notes.remove(&id);
        // Moving the build must neither cut a delay short, nor keep the old companion on a lead.
        let former: Vec<_> = self.kept_by(keeper).filter(|it| !it.is_active()).cloned().collect();
        former.iter().for_each(|it| home.residents.evict(home.cx, it.owner(), Parting::AtOnce));
        let mourner = former.iter().find(|it| it.wait(now).is_some());
        if let Some(mourner) = mourner.filter(|_| self.blocks[&id].wait(now).is_none()) {
            self.edit(id, |block| block.mourning = mourner.mourning);
            self.edit(mourner.id, |block| block.mourning = None);
        }
        let block = &self.blocks[&id];
        let key =
            if block.wait(now).is_some() { Key::CompanionRests } else { Key::CompanionArrives };
        let seconds = block.wait(now).unwrap_or_default().as_secs_f64().ceil() as u64;
        let time = SpawnerField::duration_text(Duration::from_secs(seconds));
        tell(home.cx, block, recipe, key, ("time", &time));
    }

    /// For a block that was just found to meet its recipe.
    pub(super) fn keep_company(&mut self, home: &mut Home<'_>, id: u64, recipe: &CompanionRecipe) {
        let (Home { cx, residents }, block) = (home, &self.blocks[&id]);
        let owner = block.owner();
        if residents.mobs(owner).any(|mob| mob != recipe.mob) {
            residents.evict(cx, owner, Parting::AtOnce);
        }
        if residents.count(owner) > 0 || residents.is_busy(owner) {
            residents.inspect(cx, owner);
        } else if let Some(wait) = block.wait(cx.now) {
            self.look_after(cx, id, wait);
        } else {
            let spec = CreatureSpec { name: recipe.name.clone(), ..creature::spec(&recipe.mob, 1) };
            residents.settle(cx, owner, vec![spec], area(block, recipe), true);
        }
    }

    pub(super) fn hear(&mut self, home: &mut Home<'_>, id: u64, what: &Happening) {
        let (Home { cx, residents }, Some(block)) = (home, self.blocks.get(&id)) else { return };
        // A companion that is led away, cut off and then killed costs the delay as well.
        if *what == Happening::Lost || (*what == Happening::OrphanLost && !block.is_active()) {
            let respawn = block.respawn.unwrap_or_default();
            self.edit(id, |block| block.mourning = Some((cx.now, respawn)));
            return self.look_after(cx, id, respawn);
        }
        let content = Arc::clone(&cx.content);
        let Some(recipe) = block.recipe(&content.companions) else { return };
        match *what {
            Happening::Missing => self.look_soon(cx, id),
            Happening::Arrived { .. } => _ = self.notes.remove(&id),
            Happening::Seen { entity, place, busy: false } => {
                let area = area(block, recipe);
                let strays = place.world != area.world || !area.holds(place.pos, recipe.leash);
                if strays && cx.server.is_loaded(block.place.chunk()) {
                    residents.fetch(cx, block.owner(), &[entity], area);
                }
            }
            Happening::Thwarted(obstacle) => self.thwarted(cx, id, recipe, obstacle),
            _ => {}
        }
    }

    fn thwarted(
        &mut self,
        cx: &mut Context,
        id: u64,
        recipe: &CompanionRecipe,
        obstacle: Obstacle,
    ) {
        let failures = &mut self.notes.entry(id).or_default().failures;
        *failures = failures.saturating_add(1);
        match obstacle {
            Obstacle::Refused(_) => self.complain(cx, id, recipe, (Key::CompanionRefused, 0)),
            _ if *failures < QUICK_SEARCHES => {
                self.schedule.no_later_than(id, cx.tick + RETRY_TICKS)
            }
            _ => self.complain(cx, id, recipe, (Key::CompanionNoRoom, 0)),
        }
    }

    /// Once, until something changes.
    pub(super) fn complain(
        &mut self,
        cx: &mut Context,
        id: u64,
        recipe: &CompanionRecipe,
        (key, limit): (Key, u32),
    ) {
        if !mem::replace(&mut self.notes.entry(id).or_default().has_complained, true) {
            tell(cx, &self.blocks[&id], recipe, key, ("limit", &limit));
        }
    }

    fn look_after(&mut self, cx: &Context, id: u64, wait: Duration) {
        self.schedule
            .no_later_than(id, cx.tick + wait.as_millis().div_ceil(TICK_MILLIS.into()) as u64);
    }
}

fn area(block: &Block, recipe: &CompanionRecipe) -> Area {
    // From the top of the block. One wider than the build, whose blocks may fill its radius.
    let centres = vec![block.place.pos.offset(0, 1, 0)];
    let radius = (recipe.radius + 1).min(recipe.leash);
    Area { world: block.place.world, centres, radius, exclusion: 0, light: None }
}

pub(super) fn tell(
    cx: &mut Context,
    block: &Block,
    recipe: &CompanionRecipe,
    key: Key,
    value: (&str, &dyn Display),
) {
    if cx.server.player(block.keeper).is_some() {
        let name = recipe.name.clone().unwrap_or_else(|| text::spoken(&recipe.mob));
        let values = [("companion", &name as &dyn Display), ("pos", &block.place.pos), value];
        cx.tell(Audience::Player(block.keeper), key, &values);
    }
}
