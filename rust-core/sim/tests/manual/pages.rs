//! The README and `docs/`, and as much of Markdown as they use.

use std::fs;
use std::path::{Path, PathBuf};

/// From the root of the checkout.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)
}

pub fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub fn names_in(folder: &str, extension: &str) -> Vec<String> {
    let entries = fs::read_dir(path(folder)).unwrap();
    let names = entries.map(|it| format!("{folder}/{}", it.unwrap().file_name().display()));
    let mut names: Vec<_> = names.filter(|name| name.ends_with(extension)).collect();
    names.sort();
    assert!(!names.is_empty(), "{folder} has no {extension} file");
    names
}

pub fn code_spans(line: &str) -> impl Iterator<Item = &str> {
    line.split('`').skip(1).step_by(2)
}

pub struct Page {
    pub name: String,
    /// The lines outside fenced blocks.
    prose: Vec<String>,
    fenced: Vec<String>,
}

impl Page {
    pub fn all() -> Vec<Self> {
        let names = ["README.md".to_owned()].into_iter().chain(names_in("docs", ".md"));
        names.map(|name| Self::open(&name)).collect()
    }

    pub fn open(name: &str) -> Self {
        Self::parse(name, &read(name))
    }

    pub fn parse(name: &str, text: &str) -> Self {
        let mut page = Self { name: name.to_owned(), prose: Vec::new(), fenced: Vec::new() };
        let mut is_fenced = false;
        for line in text.lines().map(str::trim) {
            if line.starts_with("```") {
                is_fenced = !is_fenced;
            } else if is_fenced {
                page.fenced.push(line.to_owned());
            } else {
                page.prose.push(line.to_owned());
            }
        }
        page
    }

    /// Each span, and each line of a block.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let spans = self.prose.iter().flat_map(|line| code_spans(line));
        spans.chain(self.fenced.iter().map(String::as_str))
    }

    /// Each row of each table, with the first cell of that table's header.
    pub fn rows(&self) -> Vec<(&str, Vec<&str>)> {
        let runs = self.prose.split(|line| !line.starts_with('|'));
        let mut rows = Vec::new();
        for table in runs.filter(|run| !run.is_empty()) {
            let header = cells(&table[0])[0];
            rows.extend(table.iter().skip(2).map(|row| (header, cells(row))));
        }
        rows
    }

    /// Each `/qr` or `/ruin` command, with what follows it. In a table that is headed by a command,
    /// the first column goes on from that.
    pub fn commands(&self) -> Vec<String> {
        let mut code: Vec<String> = self.code().map(str::to_owned).collect();
        for (header, row) in self.rows() {
            for stem in code_spans(header).map(|stem| stem.trim_end_matches(" ...")) {
                code.extend(code_spans(row[0]).map(|rest| format!("{stem} {rest}")));
            }
        }
        let command = |code: &String| {
            let words = code.split_whitespace().skip_while(|it| !matches!(*it, "/qr" | "/ruin"));
            words.collect::<Vec<_>>().join(" ").replace("\\|", "|")
        };
        code.iter().map(command).filter(|command| !command.is_empty()).collect()
    }

    /// The targets of links and pictures in the checkout.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        let text = self.prose.iter().flat_map(|line| line.split('`').step_by(2));
        let targets =
            text.flat_map(|it| it.split("](").skip(1)).filter_map(|it| it.split(')').next());
        targets.filter(|target| !target.contains("://"))
    }

    /// As GitHub makes them of the headings.
    pub fn anchors(&self) -> impl Iterator<Item = String> {
        self.prose.iter().filter(|line| line.starts_with('#')).map(|heading| {
            let title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            title.chars().filter(|c| c.is_alphanumeric() || matches!(c, '-' | '_')).collect()
        })
    }
}

/// A bar within a cell is written `\|`, and so never follows a space.
fn cells(row: &str) -> Vec<&str> {
    row.trim_start_matches('|').split(" |").map(str::trim).collect()
}
