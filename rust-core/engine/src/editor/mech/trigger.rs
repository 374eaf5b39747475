//! What sets the open mechanism off.

use quarry_content::{Yaml, limits};

use super::{duration, opened, rewrite, spot};
use crate::command::{Answer, Call};
use crate::editor::brush::Kind;
use crate::editor::command::word;
use crate::editor::desk::{Desk, choose};

/// Each word with its `type` in the file, which can be typed too.
const TRIGGERS: [(&str, &str); 6] = [
    ("interact", "INTERACT"),
    ("break", "BLOCK_BREAK"),
    ("redstone", "REDSTONE"),
    ("region", "REGION_ENTER"),
    ("stage", "STAGE"),
    ("timer", "TIMER"),
];

pub(super) fn words() -> [&'static str; 6] {
    TRIGGERS.map(|(word, _)| word)
}

pub(super) fn set(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let (mechanism, typed) = (opened(desk)?, word(desk, call, 0)?);
    let kinds = TRIGGERS.map(|(_, kind)| (kind, kind));
    let kind = choose(desk.cx, typed, kinds).or_else(|_| choose(desk.cx, typed, TRIGGERS))?;
    let (trigger, value) = (Yaml::map([("type", kind)]), || word(desk, call, 1));
    let trigger = match kind {
        "STAGE" => trigger.with("stage", Kind::Number(limits::STAGES + 1).read(desk.cx, value()?)?),
        "TIMER" => trigger.with("interval", duration(desk, value()?)?),
        _ if call.args.len() > 1 => return Err(call.usage(desk.cx)),
        "REGION_ENTER" => spot::with_corners(desk, &mechanism.yaml, trigger)?,
        _ => trigger.at(spot::block(desk, &mechanism.yaml)?),
    };
    rewrite(desk, &mechanism, &mechanism.yaml.clone().holding("trigger", trigger))
}
