//! The other plugins: which are installed, what they know, and how they fail.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{
    Allegiance, Currency, Event, Item, PlayerId, Proposal, SpawnRefusal, plugin,
};

use crate::{Server, names};

/// What a MythicMobs mob is, until a test says which mobs that plugin has.
const ANY_MYTHIC_MOB: &str = "minecraft:zombie";

/// How a plugin fails. The kinds differ only for a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Refuses,
    /// Before the money moves.
    Throws,
    /// After the money has moved.
    ThrowsLate,
}

type Veto = Box<dyn Fn(&Proposal) -> bool>;

/// They keep their own files, so a crash of the server loses none of this.
#[derive(Default)]
pub(crate) struct Plugins {
    faults: BTreeMap<String, Fault>,
    pub balances: BTreeMap<(PlayerId, Currency), i64>,
    /// PlaceholderAPI's values, by placeholder in lower case.
    pub expansions: BTreeMap<(PlayerId, String), String>,
    /// The entity type of each.
    mythic_mobs: BTreeMap<String, String>,
    items: BTreeSet<String>,
    /// A data pack's loot tables.
    pub tables: BTreeMap<String, Vec<Item>>,
    pub veto: Option<Veto>,
}

impl Server {
    /// Restarts the server with that plugin.
    pub fn install(&mut self, plugin: &str) {
        self.stop();
        self.set_enabled(plugin, true);
        self.start();
    }

    /// Restarts the server without it.
    pub fn uninstall(&mut self, plugin: &str) {
        self.stop();
        self.set_enabled(plugin, false);
        self.start();
    }

    /// A plugin starts late or stops, while the server runs.
    pub fn set_enabled(&mut self, plugin: &str, enabled: bool) {
        self.options.plugins.retain(|it| it != plugin);
        self.options.plugins.extend(enabled.then(|| plugin.into()));
        self.shim.send(Event::PluginsChanged { plugins: self.options.plugins.clone() });
    }

    pub fn is_installed(&self, plugin: &str) -> bool {
        self.options.plugins.iter().any(|it| it == plugin)
    }

    pub fn set_fault(&mut self, plugin: &str, fault: Option<Fault>) {
        self.plugins.faults.remove(plugin);
        self.plugins.faults.extend(fault.map(|fault| (plugin.into(), fault)));
    }

    pub fn set_balance(&mut self, name: &str, currency: &Currency, hundredths: i64) {
        self.plugins.balances.insert((self.player(name).id, currency.clone()), hundredths);
    }

    /// In hundredths.
    pub fn balance(&self, name: &str, currency: &Currency) -> i64 {
        self.plugins.balances.get(&(self.player(name).id, currency.clone())).copied().unwrap_or(0)
    }

    /// What PlaceholderAPI answers for a placeholder, which has its `%` signs.
    pub fn set_papi(&mut self, name: &str, placeholder: &str, value: &str) {
        let key = (self.player(name).id, placeholder.to_lowercase());
        self.plugins.expansions.insert(key, value.into());
    }

    /// Until one is added, MythicMobs has a zombie of every name.
    pub fn add_mythic_mob(&mut self, name: &str, kind: &str) {
        self.plugins.mythic_mobs.insert(name.to_lowercase(), names::key(kind));
    }

    /// Such as `MMOItems:SWORD:CUTLASS`. Until one is added, an installed plugin has every item.
    pub fn add_plugin_item(&mut self, id: &str) {
        self.plugins.items.insert(names::key(id));
    }

    /// As a data pack adds one. It always gives these items.
    pub fn add_vanilla_table(&mut self, table: &str, items: Vec<Item>) {
        self.plugins.tables.insert(names::key(table), items);
    }

    /// A party plugin puts these players in one party, and takes them out of any other.
    pub fn set_party(&mut self, names: &[&str]) {
        let members: Vec<_> = names.iter().map(|name| self.player(name).id).collect();
        for player in &mut self.players {
            let party = player.standing.party.get_or_insert_default();
            party.retain(|other| !members.contains(other));
            if members.contains(&player.id) {
                *party = members.iter().copied().filter(|other| *other != player.id).collect();
            }
        }
    }

    /// With `None`, the faction plugin says that they are in none.
    pub fn set_faction(&mut self, name: &str, faction: Option<&str>, elder: bool) {
        let allegiance = faction.map_or(Allegiance::Unaligned, |faction| Allegiance::Faction {
            id: format!("Factions:{}", faction.to_lowercase()),
            name: faction.into(),
            elder,
        });
        self.player_mut(name).standing.allegiance = Some(allegiance);
    }

    /// A listener cancels each event of the API for which this is true, in place of the last one.
    pub fn veto(&mut self, objects: impl Fn(&Proposal) -> bool + 'static) {
        self.plugins.veto = Some(Box::new(objects));
    }

    pub(crate) fn fault(&self, plugin: &str) -> Option<Fault> {
        self.plugins.faults.get(plugin).copied()
    }

    pub(crate) fn answers(&self, plugin: &str) -> bool {
        self.is_installed(plugin) && self.fault(plugin).is_none()
    }

    pub(crate) fn mythic_kind(&self, name: &str) -> Result<String, SpawnRefusal> {
        match self.plugins.mythic_mobs.get(&name.to_lowercase()) {
            _ if !self.is_installed(plugin::MYTHIC_MOBS) => Err(SpawnRefusal::UnknownMob),
            _ if !self.answers(plugin::MYTHIC_MOBS) => Err(SpawnRefusal::Cancelled),
            Some(kind) => Ok(kind.clone()),
            None if self.plugins.mythic_mobs.is_empty() => Ok(ANY_MYTHIC_MOB.into()),
            None => Err(SpawnRefusal::UnknownMob),
        }
    }

    pub(crate) fn provides_item(&self, id: &str) -> bool {
        let items = &self.plugins.items;
        id.split_once(':').is_some_and(|(plugin, _)| self.answers(plugin))
            && (items.is_empty() || items.contains(&names::key(id)))
    }
}
