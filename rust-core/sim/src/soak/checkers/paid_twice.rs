//! Nothing is paid twice: nobody has more than the books allow.

use super::{Checked, Checker};
use crate::Server;
use crate::soak::asset::{Asset, SHARED_LOOT};
use crate::soak::books::{Account, Books};
use crate::soak::ruin::BARREL;
use crate::soak::seen::Seen;

pub fn see(seen: &Seen, books: &Books, server: &Server) -> Checked {
    match seen {
        Seen::Given => check(&Asset::LOOT, books, server),
        Seen::Emptied(ruin) => {
            let rolls: u32 = server.contents(ruin.at(BARREL)).iter().map(|it| it.amount).sum();
            Checker::PaidTwice.requires(rolls <= 1, || {
                format!("the shared barrel of ruin {} holds {rolls} {SHARED_LOOT}", ruin.id)
            })
        }
        _ => Ok(()),
    }
}

/// A crash gives a spent item back until it is taken again, so those count only at the end.
pub fn close(books: &Books, server: &Server) -> Checked {
    check(&Asset::LOOT, books, server)?;
    check(&Asset::OTHERS, books, server)
}

fn check(assets: &[Asset], books: &Books, server: &Server) -> Checked {
    Account::all(server, assets).into_iter().try_for_each(|account| {
        let most = *books.due(account).end();
        Checker::PaidTwice.requires(account.held(server) <= most, || {
            format!("{}, and earned at most {most}", account.describe(server))
        })
    })
}
