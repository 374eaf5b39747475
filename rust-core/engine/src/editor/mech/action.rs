//! What the open mechanism does.

use quarry_content::{Yaml, action_kinds, limits};
use quarry_protocol::Rotation;
use quarry_structure::BlockState;

use super::{opened, rewrite, spot};
use crate::Engine;
use crate::command::{Answer, Call, args};
use crate::context::Context;
use crate::editor::brush::Kind;
use crate::editor::command::word;
use crate::editor::complete;
use crate::editor::desk::{Desk, choose};
use crate::text::Key;

const AXES: [&str; 3] = ["x", "y", "z"];
/// The corners of a box, typed in the blueprint's own coordinates.
const CORNERS: [(&str, [&str; 3]); 2] = [("from", ["fx", "fy", "fz"]), ("to", ["tx", "ty", "tz"])];
/// These take all the words up to the next key.
const PROSE: [&str; 6] = ["text", "title", "subtitle", "command", "name", "lore"];
/// In their positions y is the feet, so they go on top of the block that was picked.
const STANDING: [&str; 3] = ["SPAWN", "TELEPORT", "NPC"];

/// One type of action, with its keys as the reader has them.
#[derive(Clone, Copy)]
struct Form {
    kind: &'static str,
    keys: &'static str,
}

pub(super) fn add(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let (mechanism, form) = (opened(desk)?, Form::named(desk.cx, word(desk, call, 0)?)?);
    let (action, wants_place) = form.parse(desk.cx, &call.args[1..])?;
    let action = placed(desk, &mechanism.yaml, (form, wants_place), action)?;
    let rotation = desk.lens().map_or(Rotation::None, |lens| lens.anchor.rotation);
    let mut action = unturned(action, rotation);
    for (key, kind) in [("mob", Kind::Mob), ("table", Kind::Table)] {
        if let Some(value) = action.word(key).map(|it| kind.read(desk.cx, it)).transpose()? {
            action = action.with(key, value);
        }
    }
    let actions = [mechanism.yaml.get("actions").items(), &[action]].concat();
    rewrite(desk, &mechanism, &mechanism.yaml.clone().holding("actions", Yaml::list(actions)))
}

pub(super) fn remove(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let mechanism = opened(desk)?;
    let mut actions = mechanism.yaml.get("actions").items().to_vec();
    if actions.is_empty() {
        return Err(desk.cx.line(Key::EditorNeedsAction, &[]));
    }
    let number = args::number(desk.cx, word(desk, call, 0)?, 1..=actions.len() as i32)?;
    actions.remove(number as usize - 1);
    rewrite(desk, &mechanism, &mechanism.yaml.clone().holding("actions", Yaml::list(actions)))
}

pub(super) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args {
        [] | [_] => complete::first(call, action_kinds().map(|(kind, _)| kind.to_lowercase())),
        [kind, ..] => {
            let keys = Form::named(&engine.cx, kind).into_iter().flat_map(Form::values);
            keys.map(|key| format!("{key}=")).collect()
        }
    }
}

impl Form {
    fn named(cx: &Context, typed: &str) -> Result<Self, String> {
        choose(cx, typed, action_kinds().map(|(kind, keys)| (kind, Self { kind, keys })))
    }

    fn has(self, key: &str) -> bool {
        self.keys.split(' ').any(|own| own == key)
    }

    /// The keys that are no position, the main one first.
    fn values(self) -> impl Iterator<Item = &'static str> {
        self.keys
            .split(' ')
            .filter(|key| !AXES.contains(key) && !["pos", "from", "to"].contains(key))
    }

    fn typed_keys(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let axes = AXES.into_iter().filter(move |_| self.has("pos"));
        let corners = CORNERS.into_iter().filter(move |_| self.has("from")).flat_map(|it| it.1);
        self.values().chain(axes).chain(corners).map(|key| (key, key))
    }

    /// Words with no key are the main key's. Also says whether `pos` or `region` was typed.
    fn parse(self, cx: &Context, words: &[&str]) -> Result<(Yaml, bool), String> {
        let (mut action, mut wants_place) = (Yaml::map([("type", self.kind)]), false);
        let mut current: Option<&str> = None;
        for &word in words {
            let in_prose = current.filter(|key| PROSE.contains(key));
            let named = word.split_once('=').filter(|(key, _)| !key.contains('['));
            let named = named.map(|(key, value)| (choose(cx, key, self.typed_keys()), value));
            let is_place =
                matches!(word, "pos" | "region") && (self.has("pos") || self.has("from"));
            let (key, value) = match (named, in_prose) {
                (Some((Ok(key), value)), _) => (key, value.to_owned()),
                (_, Some(key)) => (key, format!("{} {word}", action.word(key).unwrap_or_default())),
                (Some((Err(refusal), _)), None) => return Err(refusal),
                (None, None) if is_place => {
                    wants_place = true;
                    continue;
                }
                (None, None) => match self.values().next().filter(|_| current.is_none()) {
                    Some(main) => (main, word.to_owned()),
                    None => {
                        let keys = self.values().collect::<Vec<_>>().join(", ");
                        return Err(cx.line(Key::EditorNeedsKey, &[("keys", &keys)]));
                    }
                },
            };
            (action, current) = (action.with(key, value), Some(key));
        }
        Ok((action, wants_place))
    }
}

/// With the position that was typed, or else with the picked one. Loot needs none.
fn placed(
    desk: &Desk<'_>,
    mechanism: &Yaml,
    (form, wants_place): (Form, bool),
    mut action: Yaml,
) -> Result<Yaml, String> {
    let has_any = |keys: &[&str]| keys.iter().any(|key| *action.get(key) != Yaml::Empty);
    let (has_corners, has_axes) = (CORNERS.iter().any(|it| has_any(&it.1)), has_any(&AXES));
    let coordinate = |action: &Yaml, key| {
        let typed =
            action.word(key).ok_or_else(|| desk.cx.line(Key::EditorNeedsAxis, &[("key", &key)]))?;
        args::number(desk.cx, typed, -limits::HEIGHT..=limits::HEIGHT)
    };
    if has_corners {
        for (corner, keys) in CORNERS {
            let mut point = Yaml::Empty;
            for (axis, key) in AXES.into_iter().zip(keys) {
                point = point.with(axis, coordinate(&action, key)?);
                action = action.lacking(key);
            }
            action = action.holding(corner, point);
        }
    } else if has_axes {
        AXES.into_iter().try_for_each(|axis| coordinate(&action, axis).map(drop))?;
    } else if form.has("from") {
        return spot::with_corners(desk, mechanism, action);
    } else if form.has("pos") && (wants_place || form.kind != "LOOT") {
        let lift = i32::from(STANDING.contains(&form.kind));
        return Ok(action.at(spot::block(desk, mechanism)?.offset(0, lift, 0)));
    }
    Ok(action)
}

/// Directions are typed as the admin sees them, and written as they are before the ruin is turned.
fn unturned(mut action: Yaml, rotation: Rotation) -> Yaml {
    if let Some(yaw) = action.word("yaw").and_then(|it| it.parse::<f32>().ok()) {
        action = action.with("yaw", (yaw - rotation.degrees() as f32).rem_euclid(360.0));
    }
    let state = action.word("material").and_then(|it| it.parse::<BlockState>().ok());
    match state.filter(|it| !it.properties.is_empty()) {
        Some(state) => action.with("material", state.rotated(rotation.inverse())),
        None => action,
    }
}
