use std::time::Duration;

use quarry_protocol::Currency;

#[derive(Clone, Debug, PartialEq)]
pub struct EntrySettings {
    /// Within it a player is present at a ruin, and can use `/qr enter`.
    pub radius: u32,
}

/// Who is qualified for a ruin's rewards. It stops nobody from walking in or fighting.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub min_players: u32,
    /// How many are paid. `None` is no limit.
    pub max_players: Option<u32>,
    /// Each must be the class of someone who is there. As they are written.
    pub required_classes: Vec<String>,
    pub min_growth: f64,
    pub cost: Option<Price>,
    pub cooldown: Duration,
    /// By how many hundredths a wave grows for each player after the first.
    pub percent_per_player: u32,
}

impl Default for Entry {
    fn default() -> Self {
        Self {
            min_players: 1,
            max_players: Some(10),
            required_classes: Vec::new(),
            min_growth: 0.0,
            cost: None,
            cooldown: Duration::ZERO,
            percent_per_player: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    pub hundredths: u64,
    /// `Vault` stands for the server's money, whoever keeps it.
    pub currency: Currency,
}
