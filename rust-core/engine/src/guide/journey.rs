//! Following a guide. The item is taken at the start, so that it cannot be handed on meanwhile, and
//! a stored deposit gives it back unless the player arrives.

use quarry_protocol::{AnchorId, Gesture, Place, PlayerId, WorldId};
use serde::{Deserialize, Serialize};

use super::item::{guide_to, mark, ruin_name};
use super::{Bearing, Guides, search, show};
use crate::GrantStatus;
use crate::anchor::Anchors;
use crate::context::{Audience, Context};
use crate::grant::Grants;
use crate::record::{Purpose, Record};
use crate::text::Key;

/// How often it looks for a nearer ruin, or for any.
const SEARCH_PERIOD_TICKS: u64 = 100;

/// A guide that was taken, or is being taken.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Deposit {
    player: PlayerId,
    template: String,
}

impl Purpose for Deposit {
    const KIND: &'static str = "guide";
}

impl Record for Deposit {
    const KIND: &'static str = "guide";

    fn key(&self) -> String {
        self.player.to_string()
    }
}

impl Deposit {
    pub fn refund(&self, cx: &mut Context, grants: &mut Grants) {
        grants.owe(cx, self.player, vec![guide_to(cx, &self.template)], GrantStatus::Owed);
    }
}

#[derive(Debug)]
pub(super) struct Journey {
    template: String,
    world: WorldId,
    deposit: Option<Deposit>,
    target: Option<AnchorId>,
    next_refresh_tick: u64,
    next_search_tick: u64,
    pub bearing: Option<Bearing>,
}

impl Guides {
    /// Why the player cannot follow this guide now, if they cannot.
    pub(super) fn check(
        &self,
        cx: &Context,
        anchors: &Anchors,
        player: PlayerId,
        template: &str,
    ) -> Result<Place, String> {
        if self.journeys.contains_key(&player) {
            return Err(cx.text(Key::GuideAlreadyFollowing, &[]));
        }
        let place = cx.server.player(player).ok_or_else(String::new)?.state.place;
        search::check(cx, anchors, template, place).map(|()| place)
    }

    pub(super) fn accept(
        &mut self,
        cx: &mut Context,
        (anchors, grants): (&Anchors, &mut Grants),
        player: PlayerId,
        template: &str,
    ) -> Result<(), String> {
        if grants.open_charges::<Deposit>(player).next().is_some() {
            return Err(cx.text(Key::GuideAlreadyFollowing, &[]));
        }
        let place = self.check(cx, anchors, player, template)?;
        let is_spent = cx.content.templates.get(template).is_none_or(|it| it.guide.consumable);
        let (mark, deposit) = (mark(template), Deposit { player, template: template.to_owned() });
        if !is_spent && grants.spendable(cx, player, &mark) > 0 {
            self.begin(cx, (player, place), template, None);
        } else if !grants.charge(cx, player, (mark, 1), &deposit) {
            return Err(cx.text(Key::GuideGone, &[]));
        }
        Ok(())
    }

    pub(super) fn settled(
        &mut self,
        cx: &mut Context,
        (anchors, grants): (&Anchors, &mut Grants),
        deposit: &Deposit,
        paid: bool,
    ) {
        let Deposit { player, ref template } = *deposit;
        if !paid {
            return cx.tell(Audience::Player(player), Key::GuideGone, &[]);
        }
        match self.check(cx, anchors, player, template) {
            Ok(place) => {
                cx.put(deposit);
                self.begin(cx, (player, place), template, Some(deposit.clone()));
            }
            Err(refusal) => {
                deposit.refund(cx, grants);
                cx.notify(player, refusal);
            }
        }
    }

    fn begin(
        &mut self,
        cx: &mut Context,
        (player, place): (PlayerId, Place),
        template: &str,
        deposit: Option<Deposit>,
    ) {
        let key = match cx.content.guide.exit {
            Some(Gesture::SwapHands) => Key::GuideStartedSwap,
            Some(Gesture::Drop) => Key::GuideStartedDrop,
            None => Key::GuideStarted,
        };
        cx.tell(Audience::Player(player), key, &[("ruin", &ruin_name(cx, template).to_owned())]);
        let journey = Journey {
            template: template.to_owned(),
            world: place.world,
            deposit,
            target: None,
            next_refresh_tick: 0,
            next_search_tick: 0,
            bearing: None,
        };
        self.journeys.insert(player, journey);
    }

    /// Gives the guide back. False if the player follows none.
    pub(super) fn cancel(
        &mut self,
        cx: &mut Context,
        grants: &mut Grants,
        player: PlayerId,
    ) -> bool {
        let Some(journey) = self.end(cx, player) else { return false };
        journey.deposit.iter().for_each(|deposit| deposit.refund(cx, grants));
        cx.tell(Audience::Player(player), Key::GuideCancelled, &[]);
        true
    }

    pub(super) fn player_moved(
        &mut self,
        cx: &mut Context,
        grants: &mut Grants,
        player: PlayerId,
        world: WorldId,
    ) {
        if self.journeys.get(&player).is_some_and(|journey| journey.world != world) {
            self.cancel(cx, grants, player);
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context, anchors: &Anchors) {
        let due = self.journeys.iter().filter(|(_, journey)| journey.next_refresh_tick <= cx.tick);
        for player in due.map(|(player, _)| *player).collect::<Vec<_>>() {
            self.refresh(cx, anchors, player);
        }
    }

    fn refresh(&mut self, cx: &mut Context, anchors: &Anchors, player: PlayerId) {
        let place = cx.server.player(player).map(|it| it.state.place);
        let Some((journey, place)) = self.journeys.get_mut(&player).zip(place) else { return };
        journey.next_refresh_tick = cx.tick + u64::from(cx.content.guide.refresh_ticks);
        journey.aim(cx, anchors, place);
        let target = journey.target.map(|id| &anchors[id]);
        let bearing = target.map(|anchor| show::bearing(cx, anchor, place.pos));
        if journey.bearing != bearing {
            journey.bearing.clone_from(&bearing);
            self.changed.insert(player);
        }
        match target.zip(bearing) {
            None => show::lost(cx, player, &journey.template),
            Some((anchor, Bearing { ruin, .. })) if search::has_arrived(cx, anchor, place) => {
                self.end(cx, player);
                cx.tell(Audience::Player(player), Key::GuideArrived, &[("ruin", &ruin)]);
                cx.sound(player, "minecraft:entity.player.levelup");
                self.discoveries.make(cx, player, &anchor.template);
            }
            Some((anchor, bearing)) => {
                show::way(cx, player, &bearing);
                show::trail(cx, player, place, anchor.frame.centre());
            }
        }
    }

    fn end(&mut self, cx: &mut Context, player: PlayerId) -> Option<Journey> {
        let journey = self.journeys.remove(&player)?;
        journey.deposit.iter().for_each(|deposit| cx.forget::<Deposit>(deposit.key()));
        self.changed.insert(player);
        Some(journey)
    }
}

impl Journey {
    fn aim(&mut self, cx: &Context, anchors: &Anchors, from: Place) {
        let is_gone = self.target.is_some_and(|id| !search::is_uncleared(&anchors[id]));
        if is_gone || self.next_search_tick <= cx.tick {
            self.target = search::nearest(cx, anchors, &self.template, from).map(|it| it.id);
            self.next_search_tick = cx.tick + SEARCH_PERIOD_TICKS;
        }
    }
}
