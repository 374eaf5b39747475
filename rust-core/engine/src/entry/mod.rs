//! Who is qualified for a ruin's rewards. It stops nobody from walking in or fighting.

mod condition;
mod enter;
mod party;
mod party_command;
mod passes;
mod route;

use std::collections::BTreeMap;
use std::mem::{self, Discriminant};

use quarry_content::Entry;
use quarry_protocol::{AnchorId, AnchorState, PlayerId};

pub(crate) use self::condition::{Unmet, check_company};
pub(crate) use self::enter::enter;
pub(crate) use self::party::Parties;
pub(crate) use self::party_command::PARTY;
pub(crate) use self::passes::{Passes, is_closed};
use crate::anchor::Anchors;
use crate::context::{Audience, Context};
use crate::fight::Fights;
use crate::text::Key;

#[derive(Debug, Default)]
pub(crate) struct Entries {
    pub parties: Parties,
    /// The condition that each player near a ruin was last told they fail.
    warned: BTreeMap<(AnchorId, PlayerId), Discriminant<Unmet>>,
}

/// The fact that a blueprint chest has paid, which starts the cooldown as a clear does.
#[derive(Debug)]
pub(crate) struct ChestPaid {
    pub anchor: AnchorId,
    pub player: PlayerId,
}

impl Entries {
    /// Tells the players near each ruin when they fail another condition, or none any more.
    fn review(&mut self, cx: &mut Context, anchors: &Anchors, fights: &Fights) {
        let before = mem::take(&mut self.warned);
        let unconditional = Entry::default();
        for (id, template) in fights.awake_with_templates() {
            let is_settled = before.is_empty() && template.entry == unconditional;
            if is_settled || anchors[id].state == AnchorState::Cleared {
                continue;
            }
            let anchor = &anchors[id];
            for player in fights.near(anchor.id) {
                let (audience, told) = (Audience::Player(player), before.get(&(anchor.id, player)));
                match fights.conditions(cx, anchor, player) {
                    Err(unmet) => {
                        if told != Some(&mem::discriminant(&unmet)) {
                            cx.say(audience, unmet.line(cx));
                        }
                        self.warned.insert((anchor.id, player), mem::discriminant(&unmet));
                    }
                    Ok(()) if told.is_some() => {
                        cx.tell(audience, Key::EntryQualified, &[("ruin", &template.display)]);
                    }
                    Ok(()) => {}
                }
            }
        }
    }
}
