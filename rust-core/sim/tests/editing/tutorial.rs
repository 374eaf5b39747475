//! The tutorial and the scenario that plays it stay one.

const TUTORIAL: &str = include_str!("../../../../docs/tutorial.md");
const SCENARIO: &str = include_str!("../../scenarios/editing/tutorial.play");

/// The step that does what the command does. The game's own commands have steps of their own.
fn step(command: &str) -> String {
    let (name, rest) = command.split_once(' ').unwrap_or((command, ""));
    match name {
        "/fill" => format!("build ada {rest}"),
        "/setblock" => format!("put ada {rest}"),
        _ => format!("run ada {command}"),
    }
}

/// The first command that the scenario lacks. Those in code blocks have to come in their order.
fn missing<'a>(tutorial: &'a str, scenario: &str) -> Option<&'a str> {
    let mut steps = scenario.lines();
    let in_blocks = tutorial.lines().filter(|line| line.starts_with('/'));
    let in_prose = tutorial.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
    let mut in_blocks = in_blocks.filter(|it| !steps.any(|line| line == step(it)));
    let mut in_prose = in_prose.filter(|it| it.starts_with('/'));
    in_blocks.next().or_else(|| in_prose.find(|it| scenario.lines().all(|line| line != step(it))))
}

#[test]
fn the_scenario_runs_every_command_of_the_tutorial() {
    assert_eq!(missing(TUTORIAL, SCENARIO), None);
}

#[test]
fn a_command_that_the_scenario_lacks_is_found() {
    let without = SCENARIO.replace("run ada /qr stage rotate\n", "");
    assert_eq!(missing(TUTORIAL, &without), Some("/qr stage rotate"));
    assert_eq!(missing(&format!("{TUTORIAL}\nTry `/qr version`."), SCENARIO), Some("/qr version"));
}
