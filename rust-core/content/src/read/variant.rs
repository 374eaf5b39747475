//! A blueprint's `variants`.

use quarry_protocol::BlockPos;

use super::library::Name;
use super::place::Ids;
use super::shelf::Shelf;
use crate::compose::{Base, Piece, Slot};
use crate::diagnostic::quoted;
use crate::yaml::Field;
use crate::{Goal, limits};

/// The option that places nothing, unless a template has this id.
const NOTHING: &str = "none";
/// Levels past the third are never built, but checking and freeing them recurses.
const MOST_LEVELS: u32 = 32;

pub(super) fn references(root: Field<'_>) -> impl Iterator<Item = Name> {
    let options = root.list("variants").into_iter().flat_map(|slot| slot.list("options"));
    let ids = options.filter_map(|option| option.weighted("template")?.0.word());
    ids.map(|id| Name::Template(id.to_lowercase()))
}

/// `None` if an error leaves some unknown.
pub(super) fn read(root: Field<'_>, shelf: &Shelf) -> Option<Vec<Slot>> {
    let mut ids = Ids::default();
    let entries = root.list("variants").into_iter();
    let slots: Vec<_> = entries.map(|entry| slot(entry.section()?, &mut ids, shelf)).collect();
    let slots = slots.into_iter().collect::<Option<Vec<_>>>()?;
    if let Some(field) = root.given("variants").filter(|_| Slot::most(&slots) > limits::VARIANTS) {
        field.warn(format!(
            "one ruin has at most {} variants, and the rest are left out",
            limits::VARIANTS
        ));
    }
    Some(slots)
}

pub(super) fn note_unused_goal(field: Field<'_>, piece: &Piece) {
    if matches!(piece.recipe.plan.goal, Some(Goal::Stages(_) | Goal::Gate(_))) {
        field
            .note(format!("the goal of {} does not apply here, nor its boss", quoted(&piece.id)))
            .help("A part brings all else. The whole ruin's blueprint has the goal");
    }
}

fn slot(entry: Field<'_>, ids: &mut Ids, shelf: &Shelf) -> Option<Slot> {
    let on_surface = entry.given("surface").and_then(Field::switch).unwrap_or(false);
    let offset = |field: Field<'_>| field.whole(-limits::VARIANT_REACH..=limits::VARIANT_REACH);
    let optional = |key| entry.given(key).map_or(Some(0), offset);
    let (x, z) = (entry.require("x").and_then(offset), entry.require("z").and_then(offset));
    let y = if on_surface { optional("y") } else { entry.require("y").and_then(offset) };
    let (low, high) = (optional("y-min"), optional("y-max"));
    let pos = x.zip(y).zip(z).map(|((x, y), z)| BlockPos::new(x, y, z));
    let id = ids.take(entry, "variant", pos.unwrap_or_default());

    let entries = entry.require("options")?.items();
    let options: Vec<_> = entries.into_iter().map(|entry| option(entry, shelf)).collect();
    let mut options = options.into_iter().collect::<Option<Vec<_>>>()?;
    options.retain(|&(weight, _)| weight > 0.0);
    if options.is_empty() {
        entry.warn("nothing is placed here").help("Give an option a `weight` above 0");
    }
    let (low, high) = (low?, high?);
    Some(Slot { id, pos: pos?, on_surface, lift: low.min(high)..=low.max(high), options })
}

fn option(entry: Field<'_>, shelf: &Shelf) -> Option<(f64, Option<Piece>)> {
    let (field, weight) = entry.weighted("template")?;
    if field.word()?.eq_ignore_ascii_case(NOTHING) && !shelf.templates.contains_key(NOTHING) {
        return Some((weight, None));
    }
    let piece = shelf.template(field)?;
    let name = quoted(&piece.id);
    if matches!(piece.recipe.base, Base::Rooms(_)) {
        field.error(format!("{name} is made of rooms, so it cannot be a variant"));
        return None;
    }
    if piece.recipe.depth >= MOST_LEVELS {
        field.error(format!("the variants under {name} are more than {MOST_LEVELS} deep"));
        return None;
    }
    if piece.recipe.depth >= limits::VARIANT_DEPTH {
        let most = limits::VARIANT_DEPTH;
        field.warn(format!("variants go {most} deep, so the deepest under {name} are left out"));
    }
    note_unused_goal(field, &piece);
    Some((weight, Some(piece)))
}
