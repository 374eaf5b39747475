//! Writes the `Key` enum from the English language files: `fight.title-new` is `FightTitleNew`.
//!
//! The files are ours and regular, so their lines are enough. A test compares the result with what
//! the real reader finds.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "../../content/lang/en_US";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files =
        fs::read_dir(FOLDER)?.map(|it| Ok(it?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "yml"));
    files.sort();
    let mut code = String::from("keys! {\n");
    for file in files {
        for key in keys(&fs::read_to_string(file)?) {
            let words = key.split(['.', '-', '_']).filter(|word| !word.is_empty());
            let name: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
            writeln!(code, "    {name} = {key:?},")?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), code + "}")?)
}

/// The dotted path of each key that has no key under it.
fn keys(file: &str) -> Vec<String> {
    let (mut keys, mut path) = (Vec::<String>::new(), Vec::new());
    for line in file.lines() {
        let text = line.trim_start();
        let is_name =
            |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let Some(name) = text.split_once(':').map(|(name, _)| name).filter(is_name) else {
            continue;
        };
        path.truncate((line.len() - text.len()) / 2);
        keys.pop_if(|last| *last == path.join("."));
        path.push(name);
        keys.push(path.join("."));
    }
    keys
}
