//! Nothing owed is lost: in the end each has what the books promise, and all the loot that they
//! ever had.

use std::collections::BTreeMap;

use super::{Checked, Checker};
use crate::Server;
use crate::soak::asset::Asset;
use crate::soak::books::{Account, Books};
use crate::soak::seen::Seen;

/// The most that each account has held.
#[derive(Debug, Default)]
pub struct Receipts(BTreeMap<Account, i64>);

impl Receipts {
    pub fn see(&mut self, seen: &Seen, server: &Server) {
        if matches!(seen, Seen::Given) {
            for account in Account::all(server, &Asset::LOOT) {
                let most = self.0.entry(account).or_default();
                *most = account.held(server).max(*most);
            }
        }
    }

    /// A payment in doubt is not lost: it waits for an admin.
    pub fn close(&self, books: &Books, server: &Server, doubts: usize) -> Checked {
        let accounts = Account::all(server, &[Asset::LOOT, Asset::OTHERS].concat());
        accounts.into_iter().try_for_each(|account| {
            let promised =
                books.due(account).start() - doubts as i64 * account.asset.largest_payment();
            let least = self.0.get(&account).map_or(promised, |had| promised.max(*had));
            Checker::OwedLost.requires(account.held(server) >= least, || {
                format!("{}, where {least} are owed", account.describe(server))
            })
        })
    }
}
