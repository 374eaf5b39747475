//! What a player's placeholders stand for.

use std::collections::BTreeMap;

use quarry_content::{LootCondition, Operand, OperandPart};
use quarry_protocol::PlayerId;

use crate::context::Context;

#[derive(Debug, Default)]
pub(super) struct Answers {
    /// The experience level and the world's name. `None` for a player who is offline.
    pub own: Option<(u32, String)>,
    /// From PlaceholderAPI, by placeholder.
    pub foreign: BTreeMap<String, String>,
}

impl Answers {
    pub fn of(cx: &Context, player: PlayerId) -> Self {
        let state = cx.server.player(player).map(|it| it.state);
        let own = state.map(|state| (state.level, cx.server.world_name(state.place.world)));
        Self { own, foreign: BTreeMap::new() }
    }

    /// One that cannot be answered fails, whatever its comparison.
    pub fn holds(&self, condition: &LootCondition) -> bool {
        let values = self.value(&condition.left).zip(self.value(&condition.right));
        values.is_some_and(|(left, right)| condition.comparison.holds(&left, &right))
    }

    fn value(&self, operand: &Operand) -> Option<String> {
        let part = |part: &OperandPart| match part {
            OperandPart::Text(text) => Some(text.clone()),
            OperandPart::Level => self.own.as_ref().map(|(level, _)| level.to_string()),
            OperandPart::World => self.own.as_ref().map(|(_, world)| world.clone()),
            OperandPart::Foreign(placeholder) => self.foreign.get(placeholder).cloned(),
        };
        operand.0.iter().map(part).collect()
    }
}
