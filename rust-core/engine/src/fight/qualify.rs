//! Who is paid: those who meet `entry` and fought, the largest shares first.

use quarry_protocol::{AnchorId, PlayerId};

use super::Fights;
use crate::Anchor;
use crate::context::{Audience, Context};
use crate::entry::{self, Unmet};
use crate::text::Key;

impl Fights {
    /// The entry conditions alone, for what takes no fight. The error is the text to tell.
    pub fn admits(&self, cx: &Context, anchor: &Anchor, player: PlayerId) -> Result<(), String> {
        self.conditions(cx, anchor, player).map_err(|unmet| unmet.text(cx))
    }

    /// The conditions, a share in this round's fight, and a place among `max-players`.
    pub fn qualifies(&self, cx: &Context, anchor: &Anchor, player: PlayerId) -> Result<(), String> {
        let share = self.progress(anchor.id).share(player);
        let share = share.ok_or_else(|| cx.text(Key::ChestNotEarned, &[]))?;
        if share.paid {
            return Ok(());
        }
        self.admits(cx, anchor, player)?;
        let mut verdicts = self.verdicts(cx, anchor, self.ranking(anchor.id)).into_iter();
        match verdicts.find_map(|(judged, verdict)| (judged == player).then_some(verdict)) {
            Some(Err(unmet)) => Err(unmet.text(cx)),
            _ if entry::is_closed(anchor) => Err(Unmet::Missed.text(cx)),
            _ => Ok(()),
        }
    }

    /// The first that fails. The cost comes last, so that nobody is asked to pay in vain.
    pub fn conditions(&self, cx: &Context, anchor: &Anchor, player: PlayerId) -> Result<(), Unmet> {
        let Some(template) = self.template(cx, anchor) else { return Ok(()) };
        if !self.progress(anchor.id).share(player).is_some_and(|share| share.vouched) {
            entry::check_company(cx, anchor, &template.entry, player, self.saw_classes)?;
        }
        self.passes.check(cx, anchor, &template.entry, player)
    }

    /// Whoever fought in good standing keeps it, if a friend leaves or a death costs them levels.
    pub(super) fn vouch(&mut self, cx: &Context, anchor: &Anchor, player: PlayerId) {
        let is_due = self.progress(anchor.id).share(player).is_some_and(|share| !share.vouched);
        let template = self.template(cx, anchor).filter(|_| is_due);
        if template.is_some_and(|it| {
            entry::check_company(cx, anchor, &it.entry, player, self.saw_classes).is_ok()
        }) {
            self.edit(anchor.id).share_of(player).vouched = true;
        }
    }

    /// By damage, then by kills, then by who joined first.
    pub(super) fn ranking(&self, id: AnchorId) -> Vec<PlayerId> {
        let mut shares: Vec<_> = self.progress(id).shares.iter().collect();
        shares.sort_by(|a, b| b.damage.total_cmp(&a.damage).then(b.kills.cmp(&a.kills)));
        shares.iter().map(|share| share.player).collect()
    }

    /// Those of `players` whom the clear pays. The others are told why not.
    pub(super) fn pick_winners(
        &mut self,
        cx: &mut Context,
        anchor: &Anchor,
        players: Vec<PlayerId>,
    ) -> Vec<PlayerId> {
        let mut winners = Vec::new();
        for (player, verdict) in self.verdicts(cx, anchor, players) {
            match verdict {
                Ok(()) => winners.push(player),
                Err(unmet) => cx.say(Audience::Player(player), unmet.line(cx)),
            }
        }
        for share in &mut self.edit(anchor.id).shares {
            share.paid = winners.contains(&share.player);
        }
        winners
    }

    fn verdicts(
        &self,
        cx: &Context,
        anchor: &Anchor,
        ranking: Vec<PlayerId>,
    ) -> Vec<(PlayerId, Result<(), Unmet>)> {
        let places = self.template(cx, anchor).and_then(|it| it.entry.max_players);
        let mut taken = 0;
        let judge = |player| {
            let verdict = self.conditions(cx, anchor, player).and_then(|()| {
                taken += 1;
                places
                    .filter(|places| taken > *places)
                    .map_or(Ok(()), |it| Err(Unmet::Outranked(it)))
            });
            (player, verdict)
        };
        ranking.into_iter().map(judge).collect()
    }
}
