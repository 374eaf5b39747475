//! `docs/tutorial-cli.md`, as it is written.

use std::fs;
use std::process::Command;

use crate::Desk;

const PAGE: &str = include_str!("../../../../docs/tutorial-cli.md");
const SAMPLE: &[u8] = include_bytes!("../../../../docs/tutorial-cli/shrine.schem");

fn run(desk: &Desk, line: &str) -> String {
    let args = line.strip_prefix("quarry ").expect("only quarry is used").split(' ');
    let mut quarry = Command::new(env!("CARGO_BIN_EXE_quarry"));
    let output = quarry.args(args).current_dir(desk.0.path()).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{line}\n{text}");
    text.replace('\\', "/")
}

#[test]
fn every_command_runs_and_prints_what_the_page_shows() {
    let desk = Desk::with(&[("shrine.schem", SAMPLE)]);
    let (mut printed, mut commands) = (String::new(), Vec::new());
    for block in PAGE.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", lines) => {
                printed = lines.lines().map(|line| run(&desk, line)).collect();
                commands.extend(lines.lines().filter_map(|line| line.split(' ').nth(1)));
            }
            ("text", lines) => {
                lines.lines().for_each(|it| assert!(printed.contains(it), "{it}\n{printed}"))
            }
            ("yaml" | "play", text) => {
                let file =
                    desk.0.path().join(text.lines().next().unwrap().strip_prefix("# ").unwrap());
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, text).unwrap();
            }
            (kind, _) => panic!("a block of {kind} is not tried"),
        }
    }
    assert_eq!(commands, ["inspect", "new", "loot", "check", "render", "play", "play"]);
    assert!(fs::read(desk.0.path().join("shrine.png")).unwrap().starts_with(b"\x89PNG"));
}
