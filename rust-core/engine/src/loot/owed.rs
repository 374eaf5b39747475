//! What has been promised to players and not yet drawn.

use quarry_protocol::PlayerId;

use super::Loot;

impl Loot {
    /// Each spin and roll, with the id of its table.
    pub fn owed(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.spins.tables().chain(self.debts.tables())
    }
}
