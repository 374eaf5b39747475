//! The database, through its public face.

use std::fs;
use std::path::{Path, PathBuf};

use quarry_content::{Blueprint, BossGate, Chest, Goal, LootTable, SpawnPoint, Stage, Unlock};
use quarry_engine::*;
use quarry_protocol::*;
use quarry_store::{Store, StoreError};
use rusqlite::Connection;
use tempfile::TempDir;

const IDENTITY: Identity = Identity { id: u64::MAX - 1, seed: 42 };
const RUIN: AnchorId = AnchorId(1);
const WORLD: WorldId = WorldId(Uuid::from_u128(0xfeed << 100 | 1));
const ADA: PlayerId = PlayerId(Uuid::from_u128(0xada << 90 | 2));
const CHUNK: ChunkPos = ChunkPos { world: WORLD, x: -1, z: 2 };
const CORNER: BlockPos = BlockPos::new(-1, -60, 32);

/// One of everything that can be stored.
fn sample() -> (Stored, Fetched) {
    let lands = [
        Land::Built,
        Land::Surveying,
        Land::Building,
        Land::Restoring,
        Land::Restored,
        Land::Abandoned,
    ];
    let anchors = lands.into_iter().enumerate().map(|(index, land)| Anchor {
        id: AnchorId(index as u64 + 1),
        template: "crypt".into(),
        world: WORLD,
        bounds: Bounds::with_size(CORNER, BlockPos::new(11, 5, 9)),
        frame: Bounds::with_size(CORNER.offset(1, 2, 3), BlockPos::new(4, 3, 5)),
        has_layout: index == 1,
        grew: index == 2,
        realm: false,
        adopted: index == 3,
        claimed: index == 4,
        rotation: Rotation::ALL[index % 4],
        state: AnchorState::ALL[index % 4],
        stage: 2,
        has_goal: index == 0,
        round: 3,
        placed_at: Timestamp(1_767_225_600_000),
        cleared_at: (index == 2).then_some(Timestamp(1_767_225_700_000)),
        land,
        confirmed: [1, 0].into(),
    });
    let progress = Progress {
        kills: [("minecraft:zombie".to_owned(), 2)].into(),
        spawned_at: Some(Timestamp(5)),
        boss_called: true,
        entered: true,
        shares: vec![Share { player: ADA, damage: 40.5, kills: 2, ..Share::default() }],
        ..Progress::default()
    };
    let (point, mob) = ("walkers".to_owned(), "minecraft:zombie".to_owned());
    let roster = Roster {
        members: vec![Member { slot: 2, point, mob, epoch: 4, health: 0.3 }],
        next_slot: 3,
    };
    let claims = [
        (Subject::Chest("a:b".to_owned()), Some(ADA)),
        (Subject::ClearReward, Some(ADA)),
        (Subject::Fought, Some(ADA)),
        (Subject::Replaced("宝箱".to_owned()), None),
    ];
    let item = Item {
        name: Some("§6Edge".to_owned()),
        lore: vec!["\"Old\"".to_owned()],
        enchantments: vec![Enchantment { id: "minecraft:sharpness".to_owned(), level: 3 }],
        ..Item::plain("minecraft:iron_sword", 1)
    };
    let statuses = [GrantStatus::Held, GrantStatus::Owed, GrantStatus::Numbered(9)];
    let grants = statuses.into_iter().zip(1..).map(|(status, id)| Grant {
        id: GrantId(id),
        player: ADA,
        item: item.clone(),
        status,
        charge: None,
    });
    let stored = Stored {
        identity: IDENTITY,
        anchors: anchors.collect(),
        progress: vec![(RUIN, progress)],
        rosters: vec![(RUIN, roster)],
        claims: claims
            .map(|(subject, player)| (Claim { anchor: RUIN, subject, player }, 2))
            .to_vec(),
        grants: grants.collect(),
        records: Records::default(),
        player_blocks: vec![(RUIN, dirt())],
    };
    let blocks = |state: &str, block_entities| Blocks {
        bounds: Bounds::with_size(CORNER, BlockPos::new(1, 2, 1)),
        palette: vec![state.to_owned()],
        cells: vec![1, Blocks::UNTOUCHED],
        block_entities,
    };
    let chest = vec![BlockEntity { cell: 0, file: vec![0x1f, 0x8b, 0] }];
    let part = Part {
        before: blocks("minecraft:chest[facing=east]", chest),
        after: blocks("minecraft:air", Vec::new()),
    };
    let player_blocks = vec![dirt()];
    (stored, Fetched { part, player_blocks })
}

fn dirt() -> PlayerBlock {
    PlayerBlock { pos: CORNER, block: "minecraft:dirt".to_owned() }
}

/// One for each kind of goal, by anchor.
fn layouts() -> Vec<(AnchorId, Blueprint)> {
    let point = SpawnPoint {
        id: "guard".to_owned(),
        pos: BlockPos::new(1, -1, 3),
        mob: "minecraft:husk".to_owned(),
        count: 2,
        level: 5,
        stage: 1,
        name: Some("§cGuard".to_owned()),
        health: Some(30.5),
        equipment: vec![Equipped {
            slot: EquipmentSlot::Head,
            item: Item::plain("minecraft:iron_helmet", 1),
        }],
    };
    let chests = [Unlock::Cleared, Unlock::Stage(2)].map(|unlock| Chest {
        id: format!("{unlock:?}"),
        pos: BlockPos::new(4, 5, 6),
        table: LootTable::empty("hoard".to_owned()).into(),
        unlock,
        per_player_once: unlock == Unlock::Cleared,
        growth_scaled: unlock != Unlock::Cleared,
    });
    let stage =
        Stage { number: 1, name: Some("Yard".to_owned()), kills: [(point.mob.clone(), 2)].into() };
    let gate = BossGate {
        required_kills: 7,
        count_mobs: [point.mob.clone()].into(),
        announce: true,
        boss: point.clone(),
    };
    let goals = [Goal::Explore, Goal::Stages(vec![stage]), Goal::Gate(gate.into())];
    let blueprint = |goal| Blueprint {
        spawn_points: vec![point.clone()],
        goal,
        chests: chests.to_vec(),
        ..Blueprint::default()
    };
    (1..).map(AnchorId).zip(goals.map(blueprint)).collect()
}

fn assert_holds_the_sample(path: &Path) {
    assert_eq!(read(path).expect("the database is sound"), sample());
    let store = Store::open(path, IDENTITY).expect("the database is sound");
    for (anchor, layout) in layouts() {
        let fetched = store.fetch_layout(anchor).expect("the layout was stored");
        assert_eq!(format!("{fetched:?}"), format!("{layout:?}"));
    }
}

fn write_sample() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let path = folder.path().join("data.db");
    let (stored, Fetched { part, player_blocks }) = sample();
    let mut changes = vec![Change::Part(RUIN, CHUNK, part)];
    changes.extend(player_blocks.into_iter().map(|block| Change::PlayerBlock(RUIN, block)));
    changes.extend(layouts().into_iter().map(|(id, it)| Change::Layout(id, it)));
    changes.extend(stored.anchors.into_iter().map(Change::Anchor));
    changes.extend(stored.progress.into_iter().map(|(id, it)| Change::Progress(id, it)));
    changes.extend(stored.rosters.into_iter().map(|(id, it)| Change::Roster(id, it)));
    changes.extend(stored.claims.into_iter().map(|(it, round)| Change::Claim(it, round)));
    changes.extend(stored.grants.into_iter().map(Change::Grant));
    Store::open(&path, IDENTITY)
        .and_then(|mut store| store.commit(&changes))
        .expect("a new database takes a commit");
    (folder, path)
}

fn read(path: &Path) -> Result<(Stored, Fetched), StoreError> {
    let mut store = Store::open(path, Identity::default())?;
    Ok((store.load()?, store.fetch_part(RUIN, CHUNK)?))
}

fn tamper(path: &Path, sql: &str) {
    Connection::open(path).and_then(|db| db.execute_batch(sql)).expect("the statement is sound");
}

#[test]
fn everything_comes_back_as_it_went_in() {
    let (_folder, path) = write_sample();
    assert_holds_the_sample(&path);
}

/// The fixture is never written again: it stands for the databases that servers have.
#[test]
fn a_database_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("data.db");
    tamper(&path, include_str!("fixtures/format-1.sql"));
    assert_holds_the_sample(&path);
}

#[test]
fn forgetting_drops_only_what_it_names() {
    let (_folder, path) = write_sample();
    let mut store = Store::open(&path, IDENTITY).unwrap();
    let others = [
        Change::ForgetFight(AnchorId(2)),
        Change::ForgetPlayerBlock(RUIN, CORNER.offset(0, 1, 0)),
        Change::ForgetPart(RUIN, ChunkPos { x: 0, ..CHUNK }),
    ];
    store.commit(&others).unwrap();
    assert_eq!((store.load().unwrap(), store.fetch_part(RUIN, CHUNK).unwrap()), sample());

    let ours = [
        Change::ForgetFight(RUIN),
        Change::ForgetPart(RUIN, CHUNK),
        Change::RetireGrant(GrantId(3)),
    ];
    store.commit(&ours).unwrap();
    let (Stored { anchors, grants, .. }, Fetched { part, .. }) = sample();
    let left =
        Stored { identity: IDENTITY, anchors, grants: grants[..2].to_vec(), ..Stored::default() };
    assert_eq!(store.load().unwrap(), left);
    assert!(store.fetch_part(RUIN, CHUNK).is_err() && store.fetch_layout(RUIN).is_err());
    store.commit(&[Change::Part(RUIN, CHUNK, part)]).unwrap();
    assert_eq!(store.fetch_part(RUIN, CHUNK).unwrap().player_blocks, []);
}

#[test]
fn a_commit_that_fails_half_way_leaves_nothing() {
    let (_folder, path) = write_sample();
    tamper(
        &path,
        "CREATE TRIGGER fail BEFORE DELETE ON item_grant BEGIN SELECT RAISE(FAIL, 'full'); END",
    );
    let changes = [Change::ForgetFight(RUIN), Change::RetireGrant(GrantId(1))];
    assert!(Store::open(&path, IDENTITY).unwrap().commit(&changes).is_err());
    assert_holds_the_sample(&path);
}

#[test]
fn a_newer_foreign_or_damaged_database_is_refused_and_not_touched() {
    let cases = [
        ("PRAGMA user_version = 99", "newer"),
        ("PRAGMA application_id = 5", "not written by"),
        ("DROP TABLE claim", "damaged"),
        ("DELETE FROM identity", "damaged"),
        ("UPDATE anchor SET land = 'flying'", "damaged"),
        ("UPDATE anchor SET max_x = 2000000000", "damaged"),
        ("UPDATE anchor SET stage = -1", "damaged"),
        ("UPDATE progress SET json = '{'", "damaged"),
        (
            "UPDATE part SET data = CAST(substr(data, 1, length(data) - 1) || 'x' AS BLOB)",
            "damaged",
        ),
    ];
    for (sql, cause) in cases {
        let (_folder, path) = write_sample();
        tamper(&path, sql);
        let before = fs::read(&path).unwrap();
        let error = read(&path).unwrap_err().to_string();
        assert!(error.contains(cause), "{sql}: {error}");
        assert_eq!(fs::read(&path).unwrap(), before, "{sql}");
    }
}

#[test]
fn a_cut_off_file_is_refused_and_not_touched() {
    let (_folder, path) = write_sample();
    let whole = fs::read(&path).unwrap();
    for length in [1, 2, 15, 16, 99, 100, 4096, whole.len() / 2, whole.len() - 4096] {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(matches!(read(&path), Err(StoreError::Damaged(_))), "{length} bytes");
        assert_eq!(fs::read(&path).unwrap(), whole[..length], "{length} bytes");
    }
}
