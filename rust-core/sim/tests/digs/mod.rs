//! Play at ancient sites.

mod alert;
mod claims;
mod codex;
mod commands;
mod crashes;
mod curator;
pub mod dig;
mod finds;
mod job;
mod sentinel;
mod vaults;
mod wayfinding;

use quarry_protocol::{Currency, Notice, Route, plugin};

use self::dig::*;
use crate::support::*;
