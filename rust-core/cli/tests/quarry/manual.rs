//! `--help`, against the manual.

use std::fs;
use std::process::Command;

fn help(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_quarry")).args(args).output().unwrap();
    assert!(output.status.success(), "{args:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn page(name: &str) -> String {
    fs::read_to_string(format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn flags(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_flag = |word: &&str| {
        word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_alphabetic)
    };
    words.filter(is_flag)
}

#[test]
fn each_subcommand_has_a_section_with_its_flags_and_no_others() {
    let (overview, manual) = (help(&["--help"]), page("cli.md"));
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let mut names: Vec<_> = names.filter(|name| *name != "help").collect();
    let mut sections = manual.split("\n## `quarry ");
    let preface = sections.next().unwrap();
    for flag in flags(&overview) {
        assert!(flags(preface).any(|it| it == flag), "docs/cli.md lacks `quarry {flag}`");
    }
    for section in sections {
        let name = section.split([' ', '`']).next().unwrap();
        assert!(names.contains(&name), "`quarry {name}` does not exist, or has two sections");
        names.retain(|it| *it != name);
        let help = help(&[name, "--help"]);
        for flag in flags(&help).filter(|flag| !matches!(*flag, "-h" | "--help")) {
            assert!(flags(section).any(|it| it == flag), "docs/cli.md lacks `{name} {flag}`");
        }
        for flag in flags(section) {
            assert!(flags(&help).any(|it| it == flag), "`quarry {name}` has no `{flag}`");
        }
    }
    assert!(names.is_empty(), "docs/cli.md has no section for {names:?}");
}
