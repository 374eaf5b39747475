//! Rows into the engine's records.

use std::collections::BTreeSet;
use std::sync::Arc;

use quarry_content::Blueprint;
use quarry_engine::{
    Anchor, Claim, Fetched, Grant, GrantId, Identity, PlayerBlock, RecordRow, Records, Shelf,
    Stored,
};
use quarry_protocol::{
    AnchorId, BlockPos, Bounds, ChunkPos, PlayerId, Rotation, Timestamp, WorldId,
};
use rusqlite::{Connection, Params, Row};
use serde::de::DeserializeOwned;

use crate::write::{WITH_PREFIX, key};
use crate::{StoreError, codes, layout, part};

type Result<T> = std::result::Result<T, StoreError>;

const PLAYER_BLOCKS_OF_STANDING_RUINS: &str = "SELECT x, y, z, block, anchor FROM player_block \
    JOIN anchor ON anchor.id = player_block.anchor WHERE state != 'RECYCLED'";

pub(crate) fn everything(db: &Connection) -> Result<Stored> {
    let identities = rows(db, "SELECT id, seed FROM identity", (), |row| {
        Ok(Identity { id: unsigned(row, 0)?, seed: unsigned(row, 1)? })
    })?;
    let [identity] = identities[..] else {
        return Err(codes::unknown("one identity", identities.len()));
    };
    let mut templates = BTreeSet::new();
    Ok(Stored {
        identity,
        player_blocks: rows(db, PLAYER_BLOCKS_OF_STANDING_RUINS, (), |row| {
            Ok((AnchorId(unsigned(row, 4)?), player_block(row)?))
        })?,
        anchors: rows(db, "SELECT * FROM anchor ORDER BY id", (), |row| {
            anchor(row, &mut templates)
        })?,
        progress: rows(db, "SELECT anchor, json FROM progress ORDER BY anchor", (), json)?,
        rosters: rows(db, "SELECT anchor, json FROM roster ORDER BY anchor", (), json)?,
        claims: rows(
            db,
            "SELECT anchor, subject, player, round FROM claim ORDER BY 1, 2, 3",
            (),
            claim,
        )?,
        grants: rows(
            db,
            "SELECT id, player, item, status, number, charge FROM item_grant ORDER BY id",
            (),
            grant,
        )?,
        records: Records::new(rows(
            db,
            "SELECT kind, key, json FROM record WHERE eager = 1 ORDER BY kind, key",
            (),
            |row| Ok((row.get(0)?, record(row)?)),
        )?),
    })
}

pub(crate) fn records(db: &Connection, shelf: Shelf, prefix: &str) -> Result<Vec<RecordRow>> {
    let query = format!("SELECT kind, key, json FROM record WHERE {WITH_PREFIX} ORDER BY key");
    rows(db, &query, (shelf.eager, shelf.kind, prefix), record)
}

fn record(row: &Row<'_>) -> Result<RecordRow> {
    Ok(RecordRow { key: row.get(1)?, json: row.get(2)? })
}

pub(crate) fn part(db: &Connection, anchor: AnchorId, chunk: ChunkPos) -> Result<Fetched> {
    let place = (key(anchor), chunk.x, chunk.z);
    let query = "SELECT data FROM part WHERE anchor = ? AND chunk_x = ? AND chunk_z = ?";
    let part = rows(db, query, place, |row| part::decode(blob(row, 0)?))?.pop();
    let part = part.ok_or_else(|| StoreError::Damaged("a snapshot is missing".to_owned()))?;
    let query =
        "SELECT x, y, z, block FROM player_block WHERE anchor = ? AND x >> 4 = ? AND z >> 4 = ?";
    let player_blocks = rows(db, query, place, player_block)?;
    Ok(Fetched { part, player_blocks })
}

pub(crate) fn layout(db: &Connection, anchor: AnchorId) -> Result<Blueprint> {
    let query = "SELECT json FROM layout WHERE anchor = ?";
    let found = rows(db, query, [key(anchor)], |row| layout::decode(text(row, 0)?))?.pop();
    found.ok_or_else(|| StoreError::Damaged("a layout is missing".to_owned()))
}

fn player_block(row: &Row<'_>) -> Result<PlayerBlock> {
    Ok(PlayerBlock { pos: position(row, 0)?, block: row.get(3)? })
}

/// Anchors of one template share its name, which keeps 100,000 of them small.
fn anchor(row: &Row<'_>, templates: &mut BTreeSet<Arc<str>>) -> Result<Anchor> {
    let name = text(row, 1)?;
    let template = templates.get(name).cloned().unwrap_or_else(|| {
        let new = Arc::from(name);
        templates.insert(Arc::clone(&new));
        new
    });
    let bounds = Bounds { min: position(row, 3)?, max: position(row, 6)? };
    let degrees = row.get(9)?;
    let anchor = Anchor {
        id: AnchorId(unsigned(row, 0)?),
        template,
        world: WorldId(codes::read_uuid(blob(row, 2)?)?),
        bounds,
        rotation: Rotation::from_degrees(degrees)
            .ok_or_else(|| codes::unknown("a rotation", degrees))?,
        state: codes::read_state(text(row, 10)?)?,
        stage: row.get(11)?,
        has_goal: row.get(12)?,
        round: row.get(13)?,
        placed_at: Timestamp(unsigned(row, 14)?),
        cleared_at: row.get::<_, Option<i64>>(15)?.map(|at| Timestamp(at.cast_unsigned())),
        land: codes::read_land(text(row, 16)?)?,
        confirmed: blob(row, 17)?.into(),
        frame: Bounds { min: position(row, 18)?, max: position(row, 21)? },
        has_layout: row.get(24)?,
        grew: row.get(25)?,
        realm: false,
        adopted: row.get(26)?,
        claimed: row.get(27)?,
    };
    // A box that was damaged into a huge one has more chunks than marks.
    let chunks = bounds.chunks(anchor.world).take(anchor.confirmed.len() + 1).count();
    let whole =
        bounds.intersection(anchor.frame) == Some(anchor.frame) && chunks == anchor.confirmed.len();
    whole.then_some(anchor).ok_or_else(|| codes::unknown("a ruin's box", bounds))
}

fn json<T: DeserializeOwned>(row: &Row<'_>) -> Result<(AnchorId, T)> {
    Ok((AnchorId(unsigned(row, 0)?), serde_json::from_str(text(row, 1)?)?))
}

fn claim(row: &Row<'_>) -> Result<(Claim, u32)> {
    let player = match blob(row, 2)? {
        [] => None,
        bytes => Some(PlayerId(codes::read_uuid(bytes)?)),
    };
    let subject = codes::read_subject(text(row, 1)?)?;
    Ok((Claim { anchor: AnchorId(unsigned(row, 0)?), subject, player }, row.get(3)?))
}

fn grant(row: &Row<'_>) -> Result<Grant> {
    Ok(Grant {
        id: GrantId(unsigned(row, 0)?),
        player: PlayerId(codes::read_uuid(blob(row, 1)?)?),
        item: codes::read_item(text(row, 2)?)?,
        status: codes::read_status(text(row, 3)?, row.get(4)?)?,
        charge: row
            .get::<_, Option<String>>(5)?
            .map(|json| serde_json::from_str(&json))
            .transpose()?,
    })
}

fn rows<T>(
    db: &Connection,
    query: &str,
    parameters: impl Params,
    read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    db.prepare_cached(query)?.query_and_then(parameters, read)?.collect()
}

fn position(row: &Row<'_>, first: usize) -> Result<BlockPos> {
    Ok(BlockPos::new(row.get(first)?, row.get(first + 1)?, row.get(first + 2)?))
}

fn unsigned(row: &Row<'_>, column: usize) -> Result<u64> {
    Ok(row.get::<_, i64>(column)?.cast_unsigned())
}

fn text<'a>(row: &'a Row<'_>, column: usize) -> Result<&'a str> {
    row.get_ref(column)?.as_str().map_err(|error| StoreError::Damaged(error.to_string()))
}

fn blob<'a>(row: &'a Row<'_>, column: usize) -> Result<&'a [u8]> {
    row.get_ref(column)?.as_blob().map_err(|error| StoreError::Damaged(error.to_string()))
}
