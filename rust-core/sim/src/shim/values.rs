//! The part of the contract that an action can break by its own values, on any server.

use std::collections::BTreeSet;

use quarry_protocol::{Action, CraftingRecipe, Currency, Item, Menu, Missile, StatusEffect};

use super::contract::{Kept, is_key, require};
use crate::names::NAMES;

/// Paper throws beyond it.
const MAX_LORE_LINES: usize = 256;
/// Reading light is outside the budget, so there has to be little of it.
const MAX_LIT_BLOCKS: usize = 4096;

pub(super) fn check(action: &Action) -> Kept {
    match action {
        Action::SetNotableBlocks { blocks } => {
            blocks.iter().try_for_each(|block| known("block", block, &NAMES.blocks))?;
        }
        Action::SetRecipes { recipes } => recipes.iter().try_for_each(recipe)?,
        Action::ReadLight { blocks, .. } => {
            require!(blocks.len() <= MAX_LIT_BLOCKS, "it read the light of {}", blocks.len());
        }
        Action::Spawn { health, spec, .. } => {
            let alive = *health > 0.0 && *health <= 1.0;
            require!(alive, "it spawned a {} with {health} of its health", spec.mob);
        }
        Action::Give { items, .. } => items.iter().try_for_each(item)?,
        Action::Take { amount, .. } => {
            require!(*amount > 0, "it took no items");
        }
        Action::Relabel { lore, .. } => self::lore(lore)?,
        Action::ShowBar { bar, .. } => {
            require!((0.0..=1.0).contains(&bar.progress), "it filled a bar to {}", bar.progress);
        }
        Action::Sound { sound, .. } | Action::SoundAt { sound, .. } => {
            let is_sound = sound.split_once(':').is_some_and(|(a, b)| is_key(a) && is_key(b));
            require!(is_sound, "it played {sound:?}, which is not a key");
        }
        Action::ShowParticles { particles } => {
            known("particle", &particles.particle, &NAMES.particles)?;
            let finite = particles.points.iter().all(|it| (it.x + it.y + it.z).is_finite());
            require!(finite, "it showed a particle at no point");
        }
        Action::Affect { effect, .. }
        | Action::Shoot { missile: Missile::Arrow { tipped: Some(effect) }, .. } => {
            status_effect(effect)?;
        }
        Action::ShowMenu { menu, .. } => self::menu(menu)?,
        Action::RunCommand { command, .. } => {
            let is_line = !command.trim().is_empty() && !command.contains(['\n', '\r']);
            require!(is_line, "it ran {command:?}, which is not one command");
        }
        Action::Pay { currency: Currency::PlayerPoints, hundredths, .. } => {
            require!(hundredths % 100 == 0, "it paid a part of a point");
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn item(item: &Item) -> Kept {
    require!(item.amount > 0, "it made an empty stack of {}", item.id);
    lore(&item.lore)
}

fn lore(lore: &[String]) -> Kept {
    require!(lore.len() <= MAX_LORE_LINES, "it wrote {} lines of lore", lore.len());
    Ok(())
}

fn menu(Menu { rows, icons, .. }: &Menu) -> Kept {
    require!((1..=6).contains(rows), "it showed a menu of {rows} rows");
    let mut slots = BTreeSet::new();
    for icon in icons {
        require!(icon.slot < rows * 9, "it drew in slot {} of {rows} rows", icon.slot);
        require!(slots.insert(icon.slot), "it drew twice in slot {}", icon.slot);
        item(&icon.item)?;
    }
    Ok(())
}

fn recipe(CraftingRecipe { key, grid, result }: &CraftingRecipe) -> Kept {
    require!(is_key(key), "it registered a recipe under the bad key {key:?}");
    require!(grid.len() == 9 && grid.iter().any(Option::is_some), "{key} has no grid of nine");
    grid.iter().flatten().try_for_each(|id| known("item", id, &NAMES.items))?;
    item(result)
}

fn status_effect(effect: &StatusEffect) -> Kept {
    require!(effect.ticks > 0, "it gave {} for no time", effect.effect);
    known("effect", &effect.effect, &NAMES.effects)
}

fn known(kind: &str, name: &str, names: &BTreeSet<String>) -> Kept {
    require!(names.contains(name), "it named the {kind} {name:?}, which the server lacks");
    Ok(())
}
