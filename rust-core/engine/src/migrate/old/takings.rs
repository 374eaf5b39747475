//! What each ruin has paid. QinhRuins keeps much of it after the ruin has gone, and that is passed by.

use quarry_protocol::{BlockPos, Catalog, Item, Timestamp};
use serde_json::Value;

use super::{Old, folder_of, player, yaml};
use crate::Disk;
use crate::loot::Roll;
use crate::migrate::report::Report;
use crate::text::Key;

const CLAIMS: &str = "loot_claims.yml";
const SPINS: &str = "spins.yml";
const FIRED: &str = "mech_fired.yml";
const VESSELS: &str = "vessels.yml";
const SHARED: &str = "shared_vessels.yml";

pub(super) fn read(disk: &dyn Disk, old: &mut Old, report: &mut Report) -> Result<(), String> {
    let file = |name| yaml::read(disk, folder_of(disk, name), name);
    let mut check = |file: &str, entry: &str, read: Option<()>| {
        if read.is_none() {
            report.note(Key::MigrateLeftDamaged, format!("{file}, {entry}"));
        }
    };
    for (who, claims) in yaml::entries(&file(CLAIMS)?["claims"]) {
        for claim in yaml::words(claims) {
            check(CLAIMS, &format!("{who}: {claim}"), old.claim(who, &claim));
        }
    }
    yaml::words(&file(SPINS)?["granted"]).for_each(|spin| check(SPINS, &spin, old.spin(&spin)));
    yaml::words(&file(SHARED)?["populated"]).for_each(|key| check(SHARED, &key, old.stock(&key)));
    for (index, entry) in yaml::entries(&file(VESSELS)?["vessels"]) {
        check(VESSELS, index, old.roll(entry, disk.catalog()));
    }
    for (name, ids) in yaml::entries(&file(FIRED)?["fired"]) {
        if let Some(ruin) = old.ruins.get_mut(name) {
            ruin.fired.extend(yaml::words(ids));
        }
    }
    Ok(())
}

/// Each gives `None` for an entry that is damaged.
impl Old {
    /// `<ruin>|<chest>`.
    fn claim(&mut self, who: &str, claim: &str) -> Option<()> {
        let (player, (name, chest)) = (player(who)?, claim.split_once('|')?);
        if let Some(ruin) = self.ruins.get_mut(name) {
            ruin.takings.chests.push((player, chest.to_owned()));
        }
        Some(())
    }

    /// `<player>|<ruin>`.
    fn spin(&mut self, spin: &str) -> Option<()> {
        let (who, name) = spin.split_once('|')?;
        let player = player(who)?;
        if let Some(ruin) = self.ruins.get_mut(name) {
            ruin.takings.spins.insert(player);
        }
        Some(())
    }

    fn stock(&mut self, key: &str) -> Option<()> {
        let (name, pos) = container(key)?;
        if let Some(ruin) = self.ruins.get_mut(name) {
            ruin.takings.stocked.insert(pos);
        }
        Some(())
    }

    /// Its key is `<player>|` before that of a container.
    fn roll(&mut self, entry: &Value, catalog: &Catalog) -> Option<()> {
        let key = yaml::word(&entry["key"])?;
        let (who, key) = key.split_once('|')?;
        let (player, (name, pos)) = (player(who)?, container(key)?);
        let Some(ruin) = self.ruins.get_mut(name) else { return Some(()) };
        let mut left = Vec::new();
        for (_, stack) in yaml::entries(&entry["slots"]) {
            match item(stack, catalog) {
                Ok(item) => left.push(item),
                Err(lost) => ruin.lost_items.push(format!("{player}, {lost}")),
            }
        }
        let at = Timestamp(yaml::number(&entry["opened"]).unwrap_or(0));
        ruin.takings.rolls.push(Roll { player, pos, at, left });
        Some(())
    }
}

/// `<ruin>|<world>:<x>:<y>:<z>`.
fn container(key: &str) -> Option<(&str, BlockPos)> {
    let (name, place) = key.split_once('|')?;
    let mut numbers = place.rsplit(':').map(|number| number.parse().ok());
    let (z, y, x) = (numbers.next()??, numbers.next()??, numbers.next()??);
    Some((name, BlockPos::new(x, y, z)))
}

/// Servers write `type` and `amount`, and newer Paper `id` and `count`. The error names one with
/// enchantments or other data, whose form only the server can read.
fn item(stack: &Value, catalog: &Catalog) -> Result<Item, String> {
    let id = yaml::word(&stack["id"])
        .or_else(|| Some(format!("minecraft:{}", yaml::word(&stack["type"])?)));
    let amount = yaml::number(&stack["count"]).or_else(|| yaml::number(&stack["amount"]));
    let item =
        Item::plain(id.unwrap_or_default().to_lowercase(), amount.unwrap_or(1).min(99) as u32);
    let is_plain = stack["meta"].is_null() && stack["components"].is_null();
    if is_plain && catalog.items.iter().any(|kind| kind.id == item.id) {
        Ok(item)
    } else {
        Err(format!("{} {}", item.amount, item.id))
    }
}
