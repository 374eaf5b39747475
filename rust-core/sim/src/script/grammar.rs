//! How each step is written, for the messages about one that is not.

use super::problem::cut;

pub(super) const STEPS: &[&str] = &[
    "content DIR",
    "seed N",
    "server paper|spigot",
    "terrain varied|flat",
    "world NAME [flat|varied|nether|end]",
    "claim X Z X Z",
    "claims failing|answering|dropped",
    "border RADIUS",
    "house X Y Z",
    "pregenerate X Z X Z",
    "place TEMPLATE X Y Z [90|180|270] as NAME",
    "join PLAYER X Y Z [admin] [level N]",
    "quit PLAYER",
    "move PLAYER X Y Z",
    "explore PLAYER BLOCKS",
    "gamemode PLAYER survival|spectator",
    "wait DURATION",
    "wait N ticks",
    "kill PLAYER MOB [N]",
    "hurt PLAYER MOB DAMAGE",
    "lose MOB [N] by lava|blast|despawn|plugin",
    "convert MOB MOB",
    "break PLAYER X Y Z",
    "put PLAYER X Y Z BLOCK",
    "use PLAYER X Y Z",
    "give PLAYER ITEM [N]",
    "take PLAYER ITEM [N]",
    "explode X Y Z RADIUS",
    "run PLAYER|console /COMMAND",
    "spawns refused|allowed",
    "difficulty peaceful|normal",
    "disk full|free",
    "save [chunks|players]",
    "restart",
    "crash",
    "expect state NAME STATE",
    "expect stage NAME N",
    "expect mobs MOB|all [at-most|at-least] N",
    "expect anchors [at-most|at-least] N",
    "expect block X Y Z BLOCK",
    "expect has PLAYER ITEM N",
    "expect told PLAYER|console \"text\"",
    "expect not-told PLAYER|console \"text\"",
    "expect terrain untouched",
];

/// Steps for features that the plugin does not have, each with the feature.
const RESERVED: &[(&str, &str)] = &[
    ("goto", "ancient sites"),
    ("brush", "ancient sites"),
    ("mine", "ancient sites"),
    ("open", "ancient sites"),
    ("pull", "ancient sites"),
    ("expect sites", "ancient sites"),
];

/// `step` is the first word of a line, or the first two of an expectation.
pub(super) fn usage(step: &str) -> Option<String> {
    let forms = STEPS.iter().filter(|form| name_of(form) == step);
    let forms: Vec<_> = forms.map(|form| format!("`{form}`")).collect();
    (!forms.is_empty()).then(|| forms.join(" or "))
}

pub(super) fn unknown_step(step: &str) -> String {
    if let Some((_, feature)) = RESERVED.iter().find(|(name, _)| *name == step) {
        return format!("`{step}` needs {feature}, which this version does not have");
    }
    let names = STEPS.iter().map(|form| name_of(form)).chain(["expect"]);
    format!("there is no step `{}`{}", cut(step), suggestion(step, names))
}

/// The end of a message: the nearest of `known`, or nothing where none is near.
pub(super) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = cut(word).to_lowercase();
    let scored = known.into_iter().map(|name| (strsim::damerau_levenshtein(&word, name), name));
    let nearest = scored.min().filter(|(distance, _)| *distance <= word.len().div_ceil(3).min(3));
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}

fn name_of(form: &str) -> &str {
    let words = if form.starts_with("expect ") { 2 } else { 1 };
    form.match_indices(' ').nth(words - 1).map_or(form, |(end, _)| &form[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_list_every_step() {
        let docs = include_str!("../../../../docs/scenarios.md").replace("\\|", "|");
        for form in STEPS {
            assert!(docs.contains(&format!("`{form}`")), "docs/scenarios.md lacks `{form}`");
        }
    }
}
