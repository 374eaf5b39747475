//! `cargo xtask smoke`, against `fake_server/server.rs`.

#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::Command;

/// The error, if it fails. `server` is where the server's jar is put.
fn smoke(folder: &Path, server: &str, fault: &str) -> Option<String> {
    fs::write(folder.join(server), fault).unwrap();
    fs::write(folder.join("plugin.jar"), "").unwrap();
    let patience = if fault == "hangs" { "1" } else { "120" };
    let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(["smoke", "--accept-eula", "--server", server, "--plugin", "plugin.jar"])
        .args(["--folder", "run", "--patience", patience, "--java"])
        .arg(env!("CARGO_BIN_EXE_fake-server"))
        .current_dir(folder)
        .output()
        .unwrap();
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
fn a_sound_server_passes_and_its_folder_can_be_used_again() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(smoke(folder.path(), "server.jar", ""), None);
    fs::write(folder.path().join("run/ruin-blocks"), "").unwrap();
    assert_eq!(smoke(folder.path(), "server.jar", ""), None);
}

#[test]
fn each_fault_of_a_server_fails_with_its_reason() {
    for (fault, reason) in [
        ("dies", "waiting for `Done (`: the server ended"),
        ("stays off", "complained: [10:00:00 ERROR]: [QuarryRuins] QuarryRuins stays off"),
        ("hangs", "gave up after 1s"),
        ("builds nothing", "no block changed"),
        ("forgets", "after the restart: the ruin is forgotten"),
        ("restores nothing", "said to be restored, but it differs"),
        ("throws at the end", "Shim.stop"),
        ("crashes at the end", "stopped badly"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let error = smoke(folder.path(), "server.jar", fault).unwrap_or_default();
        assert!(error.contains(reason), "{fault}: {error}");
    }
}

#[test]
fn no_file_of_the_users_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let run = folder.path().join("run");
    fs::create_dir_all(run.join("world")).unwrap();
    let error = smoke(folder.path(), "server.jar", "").unwrap();
    assert!(error.contains("holds other files") && run.join("world").exists(), "{error}");

    fs::write(run.join(".smoke"), "").unwrap();
    let error = smoke(folder.path(), "run/server.jar", "").unwrap();
    assert!(error.contains("out of it") && run.join("server.jar").exists(), "{error}");
}
