//! One statement for each change.

use quarry_engine::{Anchor, Change};
use quarry_protocol::{AnchorId, Bounds};
use rusqlite::{Connection, Params, params};

use crate::{StoreError, codes, layout, part};

/// A range, so that it uses the primary key. No key has the last character of Unicode in it.
pub(crate) const WITH_PREFIX: &str =
    "eager = ?1 AND kind = ?2 AND key >= ?3 AND key < ?3 || char(1114111)";

pub(crate) fn apply(db: &Connection, change: &Change) -> Result<(), StoreError> {
    match change {
        Change::Anchor(anchor) => write_anchor(db, anchor),
        Change::Progress(anchor, progress) => run(
            db,
            "REPLACE INTO progress VALUES (?, ?)",
            (key(*anchor), serde_json::to_string(progress)?),
        ),
        Change::Roster(anchor, roster) => run(
            db,
            "REPLACE INTO roster VALUES (?, ?)",
            (key(*anchor), serde_json::to_string(roster)?),
        ),
        Change::Claim(claim, round) => {
            let player =
                claim.player.map(|it| codes::write_uuid(it.0).to_vec()).unwrap_or_default();
            let row = (key(claim.anchor), codes::write_subject(&claim.subject), player, round);
            run(db, "REPLACE INTO claim VALUES (?, ?, ?, ?)", row)
        }
        Change::Layout(anchor, blueprint) => {
            run(db, "REPLACE INTO layout VALUES (?, ?)", (key(*anchor), layout::encode(blueprint)?))
        }
        Change::ForgetFight(anchor) => {
            run(db, "DELETE FROM layout WHERE anchor = ?", [key(*anchor)])?;
            run(db, "DELETE FROM progress WHERE anchor = ?", [key(*anchor)])?;
            run(db, "DELETE FROM roster WHERE anchor = ?", [key(*anchor)])?;
            run(db, "DELETE FROM claim WHERE anchor = ?", [key(*anchor)])
        }
        Change::Part(anchor, chunk, part) => run(
            db,
            "REPLACE INTO part VALUES (?, ?, ?, ?)",
            (key(*anchor), chunk.x, chunk.z, part::encode(part)),
        ),
        Change::PlayerBlock(anchor, placed) => {
            let row = (key(*anchor), placed.pos.x, placed.pos.y, placed.pos.z, &placed.block);
            run(db, "REPLACE INTO player_block VALUES (?, ?, ?, ?, ?)", row)
        }
        Change::ForgetPlayerBlock(anchor, pos) => {
            let row = (key(*anchor), pos.x, pos.y, pos.z);
            run(db, "DELETE FROM player_block WHERE anchor = ? AND x = ? AND y = ? AND z = ?", row)
        }
        Change::ForgetPart(anchor, chunk) => {
            let row = (key(*anchor), chunk.x, chunk.z);
            run(db, "DELETE FROM part WHERE anchor = ? AND chunk_x = ? AND chunk_z = ?", row)?;
            run(db, "DELETE FROM player_block WHERE anchor = ? AND x >> 4 = ? AND z >> 4 = ?", row)
        }
        Change::Grant(grant) => {
            let (status, number) = codes::write_status(grant.status);
            let (player, item) =
                (codes::write_uuid(grant.player.0), codes::write_item(&grant.item)?);
            let charge = grant.charge.as_ref().map(serde_json::to_string).transpose()?;
            let row = (grant.id.0.cast_signed(), player, item, status, number, charge);
            run(db, "REPLACE INTO item_grant VALUES (?, ?, ?, ?, ?, ?)", row)
        }
        Change::Record(shelf, key, json) => {
            run(db, "REPLACE INTO record VALUES (?, ?, ?, ?)", (shelf.eager, shelf.kind, key, json))
        }
        Change::ForgetRecord(shelf, key) => run(
            db,
            "DELETE FROM record WHERE eager = ? AND kind = ? AND key = ?",
            (shelf.eager, shelf.kind, key),
        ),
        Change::ForgetRecords(shelf, prefix) => run(
            db,
            &format!("DELETE FROM record WHERE {WITH_PREFIX}"),
            (shelf.eager, shelf.kind, prefix),
        ),
        Change::RetireGrant(id) => {
            run(db, "DELETE FROM item_grant WHERE id = ?", [id.0.cast_signed()])
        }
    }
}

fn write_anchor(db: &Connection, anchor: &Anchor) -> Result<(), StoreError> {
    let Bounds { min, max } = anchor.bounds;
    let row = params![
        key(anchor.id),
        &*anchor.template,
        codes::write_uuid(anchor.world.0),
        min.x,
        min.y,
        min.z,
        max.x,
        max.y,
        max.z,
        anchor.rotation.degrees(),
        anchor.state.name(),
        anchor.stage,
        anchor.has_goal,
        anchor.round,
        anchor.placed_at.0.cast_signed(),
        anchor.cleared_at.map(|at| at.0.cast_signed()),
        codes::write_land(anchor.land),
        &*anchor.confirmed,
        anchor.frame.min.x,
        anchor.frame.min.y,
        anchor.frame.min.z,
        anchor.frame.max.x,
        anchor.frame.max.y,
        anchor.frame.max.z,
        anchor.has_layout,
        anchor.grew,
        anchor.adopted,
        anchor.claimed,
    ];
    run(db, &format!("REPLACE INTO anchor VALUES (?{})", ", ?".repeat(row.len() - 1)), row)
}

pub(crate) const fn key(anchor: AnchorId) -> i64 {
    anchor.0.cast_signed()
}

fn run(db: &Connection, statement: &str, row: impl Params) -> Result<(), StoreError> {
    db.prepare_cached(statement)?.execute(row)?;
    Ok(())
}
