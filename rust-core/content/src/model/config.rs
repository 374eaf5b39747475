use std::time::Duration;

use quarry_protocol::{BarColor, BarStyle};

use super::Generation;

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub activation_radius: u32,
    /// The longest that activation may take.
    pub spawn_period_ticks: u32,
    pub protection: bool,
    /// Whether removing a ruin restores the land.
    pub snapshot_restore: bool,
    pub bossbar: bool,
    pub bossbar_color: BarColor,
    pub bossbar_style: BarStyle,
    /// The time that block work may take in one tick.
    pub budget_per_tick: Duration,
    /// The most blocks that a preview shows. With 0 it is only an outline.
    pub preview_cap: usize,
    pub generation: Generation,
    pub economy: EconomySettings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EconomySettings {
    /// Money goes to Vault's economy where there is one, and otherwise to our own wallet.
    pub prefers_vault: bool,
    /// The share of a sale or a payout that nobody gets, from 0 to 1.
    pub tax: f64,
    pub audit_from_hundredths: u64,
    pub currency_name: String,
}
