//! The things that the plugin pays or takes, and how much of each the players have.

use quarry_protocol::{Currency, PlayerId};

use crate::{Player, Server};

/// What a shared container is filled with. Nobody takes it out.
pub(super) const SHARED_LOOT: &str = "carrot";
pub(super) const COIN: &str = "quarryruins:relic_coin";
pub(super) const ASTROLABE: &str = "quarryruins:astrolabe";
const ASTROLABE_PRICE: i64 = 2;
/// What the vault of stratum 0 pays. Each one further down pays that much more.
pub(super) const VAULT_PAYOUT: i64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Asset {
    Chest,
    Spin,
    Barrel,
    Lever,
    RealmLoot,
    VaultLoot,
    Find,
    /// The console commands that mechanisms have run.
    Command,
    RealmMoney,
    /// The money that pays to enter.
    Toll,
    Keystone,
    Guide,
    Key,
    /// The server's money, with the Relic Coins and what they have bought.
    Wealth,
}

impl Asset {
    /// Nothing in a game takes these away again.
    pub const LOOT: [Self; 7] = [
        Self::Chest,
        Self::Spin,
        Self::Barrel,
        Self::Lever,
        Self::RealmLoot,
        Self::VaultLoot,
        Self::Find,
    ];
    pub const OTHERS: [Self; 7] = [
        Self::Command,
        Self::RealmMoney,
        Self::Toll,
        Self::Keystone,
        Self::Guide,
        Self::Key,
        Self::Wealth,
    ];

    pub const fn item(self) -> Option<&'static str> {
        Some(match self {
            Self::Chest => "diamond",
            Self::Spin => "emerald",
            Self::Barrel => "apple",
            Self::Lever => "amethyst_shard",
            Self::RealmLoot => "nether_star",
            Self::VaultLoot => "echo_shard",
            Self::Find => "bone",
            Self::Keystone => "quarryruins:keystone",
            Self::Guide => "quarryruins:guide_crypt",
            Self::Key => "quarryruins:ruin_key",
            Self::Command | Self::RealmMoney | Self::Toll | Self::Wealth => return None,
        })
    }

    pub fn currency(self) -> Option<Currency> {
        match self {
            Self::RealmMoney => Some(Currency::ExcellentEconomy { id: "realm".into() }),
            Self::Toll => Some(Currency::ExcellentEconomy { id: "toll".into() }),
            Self::Wealth => Some(Currency::Vault),
            _ => None,
        }
    }

    /// The most that one payment in doubt can keep from the players.
    pub const fn largest_payment(self) -> i64 {
        match self {
            Self::RealmMoney | Self::Toll => 1,
            Self::Wealth => 4 * VAULT_PAYOUT,
            _ => 0,
        }
    }

    /// `None` for what is paid once for the whole server, or moves between players.
    pub fn holder(self, player: PlayerId) -> Option<PlayerId> {
        use Asset::*;
        (!matches!(self, Lever | VaultLoot | Find | Command | Keystone | Key | Wealth))
            .then_some(player)
    }

    pub fn held(self, server: &Server, holder: Option<PlayerId>) -> i64 {
        if self == Self::Command {
            return server.commands_run().len() as i64;
        }
        let holders = server.players().iter().filter(|it| self.holder(it.id) == holder);
        holders.map(|player| self.held_by(server, player)).sum()
    }

    fn held_by(self, server: &Server, player: &Player) -> i64 {
        let count = |item| i64::from(player.inventory().count(item));
        let money = self.currency().map_or(0, |it| server.balance(&player.name, &it) / 100);
        match self {
            Self::Wealth => money + count(COIN) + count(ASTROLABE) * ASTROLABE_PRICE,
            _ => money + self.item().map_or(0, count),
        }
    }
}
