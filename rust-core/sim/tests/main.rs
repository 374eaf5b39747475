//! The real core, played on the simulated server: a file a feature.
//!
//! Every test also fails if the core breaks the protocol, or panics without being told to.
#![cfg(test)]

mod activation;
mod aftermath;
mod api;
mod building;
mod bundled;
mod captures;
mod commands;
mod crash_build;
mod crash_payout;
mod digs;
mod director;
mod editing;
mod entry;
mod fading;
mod faults;
mod files;
mod fuzz_commands;
mod guides;
mod lag;
mod layers;
mod loot;
mod manual;
mod mechanisms;
mod migrating;
mod mobs;
mod money;
mod offspring;
mod payouts;
mod placement;
mod profile;
mod protection;
mod random_commands;
mod random_play;
mod realms;
mod releases;
mod reload;
mod restoring;
mod rewards;
mod rotation;
mod scenarios;
mod screens;
mod scripts;
mod sites;
mod soak;
mod spawners;
mod stages;
mod storage;
mod support;
mod terrain;
mod uninstalling;
mod worlds;
