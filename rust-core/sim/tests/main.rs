//! The real core, played on the simulated server: a file a feature.
//!
//! Every test also fails if the core breaks the protocol, or panics without being told to.
#![cfg(test)]

mod activation;
mod aftermath;
mod building;
mod bundled;
mod commands;
mod crash_build;
mod crash_payout;
mod director;
mod fading;
mod faults;
mod files;
mod lag;
mod layers;
mod loot;
mod mobs;
mod offspring;
mod placement;
mod protection;
mod random_land;
mod random_play;
mod reload;
mod restoring;
mod rewards;
mod rotation;
mod scenarios;
mod scripts;
mod stages;
mod storage;
mod support;
mod terrain;
mod worlds;
