//! A real process is killed while it writes: on Unix by SIGKILL, which it cannot clean up after.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use quarry_engine::{Change, Grant, GrantId, GrantStatus, Identity, Shelf};
use quarry_protocol::{Item, PlayerId};
use quarry_store::Store;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rusqlite::Connection;

/// The test starts itself again as the writer, with the database's path in this variable.
const WRITER: &str = "QUARRY_KILLED_WRITER";
const TEST: &str = "the_database_opens_whole_with_every_acknowledged_commit";
const IDENTITY: Identity = Identity { id: 7, seed: 8 };
const SHELF: Shelf = Shelf { eager: false, kind: "page" };
const FILE: &str = "quarryruins.db";
/// Then a new one is made, so that kills hit its migrations too.
const KILLS_PER_DATABASE: u32 = 10;

/// Commit `number` replaces all that the one before it wrote, in two tables. It is large enough for
/// a kill to land inside it, and for SQLite to move its log into the file every few commits.
fn commit(number: u64) -> Vec<Change> {
    let mut changes = vec![
        Change::ForgetRecords(SHELF, String::new()),
        Change::RetireGrant(GrantId(number - 1)),
        Change::Grant(grant(number)),
    ];
    changes.extend(pages(number).into_iter().map(|(key, text)| Change::Record(SHELF, key, text)));
    changes
}

fn grant(number: u64) -> Grant {
    let (player, item) = (PlayerId::default(), Item::plain("minecraft:diamond", 1));
    Grant { id: GrantId(number), player, item, status: GrantStatus::Numbered(number), charge: None }
}

fn pages(number: u64) -> Vec<(String, String)> {
    let count = if number == 0 { 0 } else { 1 + number * 7 % 40 };
    (0..count).map(|page| (format!("{page:02}"), format!("{number:09},").repeat(3000))).collect()
}

fn write_until_killed(path: &Path) -> io::Result<()> {
    // Ends with an error if the test has gone.
    let mut out = io::stdout();
    writeln!(out, "\n@ opening")?;
    let mut store = Store::open(path, IDENTITY).unwrap();
    let last = store.load().unwrap().grants.first().map_or(0, |grant| grant.id.0);
    (last + 1..).try_for_each(|number| {
        let changes = commit(number);
        writeln!(out, "@ writing")?;
        store.commit(&changes).unwrap();
        writeln!(out, "@ {number}")
    })
}

/// Returns what the writer said. It is killed a moment after its line number `lines`.
fn kill_a_writer(path: &Path, lines: usize, delay: Duration) -> Vec<String> {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([TEST, "--exact", "--nocapture"]).env(WRITER, path).stdout(Stdio::piped());
    let mut writer = command.spawn().unwrap();
    let output = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut output = output.filter_map(|line| line.strip_prefix("@ ").map(String::from));
    let mut said: Vec<_> = output.by_ref().take(lines).collect();
    thread::sleep(delay);
    assert_eq!(writer.try_wait().unwrap(), None, "the writer ended by itself, after {said:?}");
    writer.kill().unwrap();
    assert!(!writer.wait().unwrap().success());
    said.extend(output);
    said
}

/// Looks at a copy, so that the next writer is the one to recover the files as the kill left them.
fn last_commit_in(folder: &Path) -> u64 {
    let copy = tempfile::tempdir().unwrap();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    let path = copy.path().join(FILE);
    let mut store = Store::open(&path, IDENTITY).unwrap();
    let stored = store.load().unwrap();
    let last = stored.grants.first().map_or(0, |grant| grant.id.0);
    assert_eq!(stored.identity, IDENTITY);
    assert_eq!(stored.grants, Vec::from_iter((last > 0).then(|| grant(last))));
    let found = store.fetch_records(SHELF, "").unwrap().into_iter().map(|row| (row.key, row.json));
    assert!(found.eq(pages(last)), "commit {last} is there in part");
    let check =
        Connection::open(&path).unwrap().query_row("PRAGMA integrity_check", (), |it| it.get(0));
    assert_eq!(check, Ok("ok".to_owned()));
    last
}

#[test]
fn the_database_opens_whole_with_every_acknowledged_commit() {
    if let Some(path) = env::var_os(WRITER) {
        return write_until_killed(path.as_ref()).unwrap();
    }
    let kills = env::var("QUARRY_KILLS").map_or(30, |kills| kills.parse().unwrap());
    let mut rng = Pcg64::seed_from_u64(1);
    let (mut folder, mut last) = (tempfile::tempdir().unwrap(), 0);
    let (mut in_openings, mut in_commits) = (0, 0);
    for kill in 0..kills {
        if kill % KILLS_PER_DATABASE == 0 {
            (folder, last) = (tempfile::tempdir().unwrap(), 0);
        }
        let lines = if last == 0 && rng.random() { 1 } else { rng.random_range(1..12) };
        let delay = Duration::from_micros(rng.random_range(0..4000));
        let said = kill_a_writer(&folder.path().join(FILE), lines, delay);
        let acknowledged = said.iter().rev().find_map(|line| line.parse().ok()).unwrap_or(last);
        let was_writing = said.last().unwrap() == "writing";
        last = last_commit_in(folder.path());
        let allowed = acknowledged..=acknowledged + u64::from(was_writing);
        assert!(allowed.contains(&last), "kill {kill}: commit {last} is the last, after {said:?}");
        in_openings += u32::from(said.len() == 1);
        in_commits += u32::from(was_writing);
    }
    println!(
        "{kills} kills: {in_commits} in a commit, {in_openings} while the database was opened"
    );
    assert!(in_commits > 0, "no kill hit a commit");
}
