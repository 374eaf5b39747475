//! What the runtime does when it cannot start, and when it panics.

use std::fs;
use std::path::Path;

use quarry_content::bundled;
use quarry_protocol::*;
use quarry_runtime::{DATABASE_FILE, Runtime, StartError};

const NOW: Timestamp = Timestamp(1_000);

fn start(folder: &Path) -> Result<(Runtime, Setup), StartError> {
    Runtime::start(Startup {
        folder: folder.display().to_string(),
        server: "Test 1.0".to_owned(),
        now: NOW,
        entropy: Uuid::from_u128(77),
        loads_chunks_async: true,
        catalog: bundled::catalog(),
    })
}

fn spawn(runtime: &mut Runtime, setup: Setup) {
    let (world, name) = (WorldId::default(), "world".to_owned());
    let events = vec![Event::WorldLoaded {
        world,
        name,
        environment: Environment::Normal,
        min_y: -64,
        max_y: 319,
    }];
    let actor = Actor { player: None, permissions: setup.permissions };
    let args = ["spawn", "kiln", "0", "63", "0"].map(str::to_owned).to_vec();
    runtime.call(Request::Ask {
        now: NOW,
        events,
        query: Query::Command { actor, root: Root::Qr, args },
    });
}

fn knows_the_ruin(runtime: &mut Runtime) -> bool {
    let query = Query::Anchor { id: AnchorId(1) };
    let reply = runtime.call(Request::Ask { now: NOW, events: Vec::new(), query });
    matches!(reply, Reply::Verdict { verdict: Verdict::Anchor { anchor: Some(_) } })
}

#[test]
fn a_panic_rebuilds_from_the_store_three_times_and_then_the_core_stays_down() {
    let folder = tempfile::tempdir().unwrap();
    let (mut runtime, setup) = start(folder.path()).unwrap();
    spawn(&mut runtime, setup);
    for _ in 0..3 {
        assert!(matches!(runtime.call(Request::Drill), Reply::Rebuilt { .. }));
        assert!(knows_the_ruin(&mut runtime));
    }
    let down = runtime.call(Request::Drill);
    assert!(matches!(&down, Reply::Down { message } if message.contains("rebuilt 3 times")));
    assert_eq!(runtime.call(Request::Tick { now: NOW, events: Vec::new() }), down);

    let report = fs::read_to_string(folder.path().join("reports/fault-1000-1.txt")).unwrap();
    for part in ["Test 1.0", "run.rs", "a drill", "WorldLoaded", "\"kiln\""] {
        assert!(report.contains(part), "{part} is not in {report}");
    }
    assert!(knows_the_ruin(&mut start(folder.path()).unwrap().0));
}

#[test]
fn a_rebuild_keeps_the_live_content_whatever_the_files_say_now() {
    let folder = tempfile::tempdir().unwrap();
    let (mut runtime, setup) = start(folder.path()).unwrap();
    fs::remove_dir_all(folder.path().join("templates")).unwrap();
    runtime.call(Request::Drill);
    spawn(&mut runtime, setup);
    assert!(knows_the_ruin(&mut runtime));
}

#[test]
fn a_damaged_database_is_named_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (path, junk) = (folder.path().join(DATABASE_FILE), "not a database ".repeat(500));
    fs::write(&path, &junk).unwrap();
    let message = start(folder.path()).unwrap_err().to_string();
    for part in [DATABASE_FILE, "is damaged", "backup"] {
        assert!(message.contains(part), "{part} is not in {message}");
    }
    assert_eq!(fs::read_to_string(path).unwrap(), junk);
}

#[test]
fn a_second_core_is_refused_until_the_first_has_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, setup) = start(folder.path()).unwrap();
    spawn(&mut first, setup);
    assert!(start(folder.path()).unwrap_err().to_string().contains("in use"));
    first.call(Request::Stop { now: NOW, events: Vec::new() });
    assert!(knows_the_ruin(&mut start(folder.path()).unwrap().0));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let message = start(&file.path().join("QuarryRuins")).unwrap_err().to_string();
    assert!(message.contains("QuarryRuins cannot be set up"), "{message}");
}
