//! Ruins are placed, and asked about.

use quarry_protocol::{AnchorState, Rotation};

use super::*;
use crate::CONSOLE;
use crate::script::grammar::suggestion;

pub(super) const FORMS: Forms = &[
    ("place TEMPLATE X Y Z [90|180|270] as NAME", place),
    ("expect state NAME STATE", expect_state),
    ("expect stage NAME N", expect_stage),
    ("expect anchors COUNT", expect_anchors),
];

fn place(line: &mut Phrase) -> Read<Play> {
    let (template, corner) = (line.word("the template")?.to_lowercase(), line.position()?);
    let mut rotation = Rotation::None;
    if line.peek().is_some_and(|word| word.parse::<f64>().is_ok()) {
        let [none, quarter, half, three] = Rotation::ALL;
        rotation = line.choice(&[("0", none), ("90", quarter), ("180", half), ("270", three)])?;
    }
    line.keyword("as")?;
    let name = line.cast.place(line.words.word("the name")?);
    attempt(move |stage| {
        let begun = stage.server.begin_ruin(&template, stage.at(corner), rotation);
        let id = begun.map_err(|answer| refusal(stage, &template, &answer))?;
        stage.anchors.insert(name.clone(), id);
        ensure(stage.server.finish_work(id), || "the ruin was never finished".into())
    })
}

fn refusal(stage: &mut Stage, template: &str, answer: &str) -> (Blame, String) {
    let known = stage.server.complete(CONSOLE, "/qr spawn ");
    if known.iter().any(|id| id.replace('-', "_") == template.replace('-', "_")) {
        return (Blame::Run, format!("the plugin refused: {answer}"));
    }
    let hint = suggestion(template, known.iter().map(String::as_str));
    (Blame::Script, format!("no template `{template}` is loaded{hint}"))
}

fn expect_state(line: &mut Phrase) -> Read<Play> {
    let name = line.anchor()?;
    let state = line.choice(&AnchorState::ALL.map(|state| (state.name(), state)))?;
    attempt(move |stage| {
        let found = stage.server.anchor(stage.anchors[&name]).map(|anchor| anchor.state);
        let text = found.map_or("no such anchor", AnchorState::name);
        expect(found == Some(state), format!("{name} to be {}", state.name()), text)
    })
}

fn expect_stage(line: &mut Phrase) -> Read<Play> {
    let (name, number) = (line.anchor()?, line.number("N", 0..=u32::MAX)?);
    attempt(move |stage| {
        let found = stage.server.anchor(stage.anchors[&name]).map(|anchor| anchor.stage);
        let text = found.map_or("no such anchor".into(), |stage| format!("stage {stage}"));
        expect(found == Some(number), format!("{name} at stage {number}"), text)
    })
}

fn expect_anchors(line: &mut Phrase) -> Read<Play> {
    let count = line.count()?;
    attempt(move |stage| {
        let anchors = stage.server.anchors().into_iter();
        let built = anchors.filter(|it| it.state != AnchorState::Recycled && !it.under_work);
        expect_count(count, "anchors", built.count())
    })
}
