//! A preview of a ruin that an admin moves, turns and confirms.
//!
//! The preview is drawn from a [`Plan`], and confirming builds that same plan.

mod command;
mod ghost;
mod preview;
mod route;

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{Action, Marker, Place, PlayerId, Rotation, TaskId};

pub(crate) use self::command::{offers, stage};
use self::ghost::Ghost;
use self::preview::Preview;
use crate::build::Cause;
use crate::context::{Audience, Context};
use crate::editor::Overlay;
use crate::generation::{Commission, Commissions, Corner, Errand, Plan, Site};
use crate::text::{self, Key};

const LAYER: &str = "staging";
const FREE_COLOR: u32 = 0x55_ff_55;
const BLOCKED_COLOR: u32 = 0xff_55_55;

#[derive(Debug, Default)]
pub(crate) struct Stagings {
    staged: BTreeMap<PlayerId, Staging>,
}

#[derive(Debug)]
struct Staging {
    pose: Pose,
    /// Of the latest pose. What answers an earlier one is dropped.
    task: TaskId,
    /// `None` while it is being drawn up.
    plan: Option<Plan>,
    /// It was confirmed meanwhile.
    is_confirmed: bool,
    preview: Preview,
}

#[derive(Clone, Debug)]
struct Pose {
    template: Arc<Template>,
    /// The middle of its lowest layer, which turning leaves where it is.
    place: Place,
    rotation: Rotation,
    seed: u64,
}

impl Stagings {
    fn pose(
        &mut self,
        site: &mut Site<'_>,
        commissions: &mut Commissions,
        player: PlayerId,
        pose: Pose,
    ) {
        let task = site.cx.new_task();
        let commission = Commission {
            audience: Audience::Player(player),
            template: Arc::clone(&pose.template),
            place: pose.place,
            corner: Corner::Middle,
            rotation: Some(pose.rotation),
            seed: Some(pose.seed),
            errand: Errand::Plan(task),
        };
        commissions.begin(site, commission);
        let preview = Preview::default();
        let staging = Staging { pose, task, plan: None, is_confirmed: false, preview };
        if self.staged.insert(player, staging).is_some() {
            site.cx.act(Action::ClearPreview { player });
        }
    }

    fn planned(&mut self, site: &mut Site<'_>, commissions: &mut Commissions, plan: &Plan) {
        let mut staged = self.staged.iter_mut();
        let Some((&player, staging)) = staged.find(|(_, it)| plan.answers(it.task)) else { return };
        staging.plan = Some(plan.clone());
        let (task, is_confirmed) = (staging.task, std::mem::take(&mut staging.is_confirmed));
        show(site, player, plan, task);
        if is_confirmed {
            let line = self.build(site, commissions, player, plan);
            site.cx.say(Audience::Player(player), line);
        }
    }

    /// A refusal leaves the preview, to be moved.
    fn build(
        &mut self,
        site: &mut Site<'_>,
        commissions: &mut Commissions,
        player: PlayerId,
        plan: &Plan,
    ) -> String {
        let outcome = commissions.carry_out(site, plan, Cause::Command(Audience::Player(player)));
        if outcome.is_ok() {
            self.end(site.cx, player);
        }
        plan.report(site.cx, outcome)
    }

    fn end(&mut self, cx: &mut Context, player: PlayerId) {
        if let Some(Staging { pose, .. }) = self.staged.remove(&player) {
            cx.act(Action::ClearPreview { player });
            cx.publish(Overlay { player, layer: LAYER, world: pose.place.world, markers: vec![] });
        }
    }

    fn ghost_made(&mut self, cx: &mut Context, ghost: &Ghost) {
        let mut staged = self.staged.iter_mut();
        let Some((&player, staging)) = staged.find(|(_, it)| it.task == ghost.task) else { return };
        staging.preview = Preview::of(Arc::clone(&ghost.pieces));
        if ghost.is_partial {
            let cap = cx.content.config.preview_cap;
            cx.notify(player, cx.text(Key::StagingPartial, &[("cap", &cap)]));
        }
    }
}

fn show(site: &mut Site<'_>, player: PlayerId, plan: &Plan, task: TaskId) {
    let (obstacle, cx, audience) = (plan.obstacle(site), &mut *site.cx, Audience::Player(player));
    let (ruin, size) = (&plan.template().display, text::size(plan.frame.size()));
    let (corner, degrees) = (plan.frame.min, plan.rotation().degrees());
    cx.tell(
        audience,
        Key::StagingShown,
        &[("ruin", ruin), ("size", &size), ("position", &corner), ("degrees", &degrees)],
    );
    let color = if obstacle.is_some() { BLOCKED_COLOR } else { FREE_COLOR };
    cx.say(audience, cx.prefixed(obstacle.unwrap_or_default()));
    let markers = vec![Marker { bounds: plan.frame, color, label: ruin.clone() }];
    cx.publish(Overlay { player, layer: LAYER, world: plan.world, markers });
    if let Some(world) = cx.server.world(plan.world) {
        let (plan, cap) = (plan.clone(), cx.content.config.preview_cap);
        let heights = world.min_y..=world.max_y;
        cx.compute(move || Ghost::of(task, &plan, heights, cap));
    }
}
