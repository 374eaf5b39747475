//! Ancient sites: the register of them, and the survey that fills it.
//!
//! The survey takes one *candidate* chunk at a time to a design or a refusal. A site is registered
//! when the builder is given its blocks, and counts once they are written.

mod balance;
mod candidate;
pub(crate) mod command;
mod field;
mod hall;
mod info;
mod progress;
mod record;
mod register;
mod route;
mod siting;
mod surface;
mod survey;
mod world;

use std::ops::Deref;

pub(crate) use self::record::{Kind, Site, cells};
use self::register::Register;
use self::survey::Survey;

#[derive(Debug, Default)]
pub(crate) struct Sites {
    register: Register,
    survey: Survey,
}

/// To the other features it is the register.
impl Deref for Sites {
    type Target = Register;

    fn deref(&self) -> &Register {
        &self.register
    }
}
