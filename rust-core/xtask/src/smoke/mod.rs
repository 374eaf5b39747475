//! `cargo xtask smoke`: the jar on a real server.

mod console;
mod script;

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use self::console::Console;
use crate::process::executable;
use crate::{dist, files, jdk, root};

/// Marks a folder as one that this task made, and so may empty.
const MARKER: &str = ".smoke";

/// Flat stone up to y -1, where nothing grows or spawns, and so any two plots are alike.
const SERVER_PROPERTIES: &str = r#"level-name=world
level-type=minecraft:flat
generator-settings={"layers":[{"block":"minecraft:stone","height":64}],"biome":"minecraft:plains"}
generate-structures=false
online-mode=false
pause-when-empty-seconds=-1
server-ip=127.0.0.1
server-port=0
"#;

/// Nothing but the command may build.
const PLUGIN_CONFIG: &str = "generation:\n  enabled: false\nancient:\n  enabled: false\n";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The server's jar.
    #[arg(long)]
    server: PathBuf,
    /// Agree to Minecraft's EULA, without which no server starts.
    #[arg(long, required = true)]
    accept_eula: bool,
    /// The plugin's jar [default: the one in dist/]
    #[arg(long)]
    plugin: Option<PathBuf>,
    /// The program that runs the server [default: the JDK's java]
    #[arg(long)]
    java: Option<PathBuf>,
    /// The server's folder, which is emptied first [default: target/smoke]
    #[arg(long)]
    folder: Option<PathBuf>,
    /// The seconds that any one step may take.
    #[arg(long, default_value_t = 300)]
    patience: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let plugin = args.plugin.clone().unwrap_or_else(dist::jar);
    ensure!(plugin.is_file(), "there is no {}. Run `cargo xtask dist`", plugin.display());
    ensure!(args.server.is_file(), "there is no {}", args.server.display());
    let java = match &args.java {
        Some(java) if java.is_file() => path::absolute(java)?,
        Some(name) => name.clone(),
        None => jdk::find()?.join("bin").join(executable("java")),
    };
    let folder = args.folder.clone().unwrap_or_else(|| root().join("target/smoke"));
    prepare(&folder, &[&plugin, &args.server])?;
    files::copy_into(&plugin, &folder.join("plugins"))?;

    let start = || {
        let mut command = Command::new(&java);
        command.args(["-Xmx2g", "--enable-native-access=ALL-UNNAMED", "-jar"]);
        command.arg(path::absolute(&args.server)?).arg("--nogui").current_dir(&folder);
        Console::start(command, Duration::from_secs(args.patience))
    };
    let ruin = script::spawn(start()?).context("before the restart")?;
    script::remove(start()?, ruin).context("after the restart")?;
    println!("ok: ruin {ruin} was built, outlived a restart, and gave its land back");
    Ok(())
}

fn prepare(folder: &Path, jars: &[&Path]) -> Result<()> {
    let name = folder.display();
    let is_empty = folder.read_dir().into_iter().flatten().next().is_none();
    ensure!(
        is_empty || folder.join(MARKER).exists(),
        "{name} holds other files. Name a new folder"
    );
    for jar in jars.iter().filter(|_| !is_empty) {
        let is_inside = jar.canonicalize()?.starts_with(folder.canonicalize()?);
        ensure!(!is_inside, "{name} is emptied first. Move {} out of it", jar.display());
    }
    files::empty(folder)?;
    [
        (MARKER, ""),
        ("eula.txt", "eula=true\n"),
        ("server.properties", SERVER_PROPERTIES),
        ("plugins/bStats/config.yml", "enabled: false\n"),
        ("plugins/QuarryRuins/config.yml", PLUGIN_CONFIG),
    ]
    .into_iter()
    .try_for_each(|(file, text)| files::write(&folder.join(file), text))
}
