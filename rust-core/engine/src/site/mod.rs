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

use quarry_protocol::SiteId;

pub(crate) use self::record::{Kind, Site, cells};
use self::register::Register;
use self::survey::Survey;
use crate::context::Context;

#[derive(Debug, Default)]
pub(crate) struct Sites {
    register: Register,
    survey: Survey,
}

impl Sites {
    /// From now on nobody can find or play it. Its blocks are the builder's to take away.
    pub fn strike_off(&mut self, cx: &mut Context, id: SiteId) {
        if let Some(site) = self.register.raze(id) {
            site.footprint.iter().for_each(|chunk| cx.rewatch(*chunk));
            cx.put(site);
        }
    }
}

/// To the other features it is the register.
impl Deref for Sites {
    type Target = Register;

    fn deref(&self) -> &Register {
        &self.register
    }
}
