//! What the players near a fight see and hear.

use quarry_content::{BossGate, Goal, Stage};
use quarry_protocol::{Action, AnchorId, AnchorState, Bar, PlayerId};

use super::{Arena, FightFact, Fights, ViewChanged, stage_of};
use crate::Anchor;
use crate::context::{Audience, Context};
use crate::drain::drained;
use crate::text::{self, Key};

const STAGE_SOUND: &str = "minecraft:block.bell.use";
const BOSS_SOUND: &str = "minecraft:entity.wither.spawn";
const CLEAR_SOUND: &str = "minecraft:ui.toast.challenge_complete";

pub(crate) fn stage_name(cx: &Context, stage: &Stage) -> String {
    stage.name.clone().unwrap_or_else(|| cx.text(Key::FightStageName, &[("stage", &stage.number)]))
}

/// Without its namespace, or the name of the plugin that makes it.
pub(crate) fn mob_name(mob: &str) -> String {
    text::spoken(mob.split_once(':').map_or(mob, |(_, name)| name))
}

fn boss_name(gate: &BossGate) -> String {
    gate.boss.name.clone().unwrap_or_else(|| text::capitalised(&mob_name(&gate.boss.mob)))
}

/// The template's own title, or else the language file's.
fn title(cx: &Context, own: Option<&str>, key: Key, ruin: &str) -> String {
    own.map_or_else(|| cx.text(key, &[("ruin", &ruin)]), |own| text::fill(own, &[("ruin", &ruin)]))
}

impl Fights {
    /// Once for each player while the anchor stays awake, so that walking along the edge is quiet.
    pub(super) fn greet_newcomers(&mut self, arena: &mut Arena<'_>, id: AnchorId) {
        let Some(fight) = self.awake.get_mut(&id) else { return };
        let (cx, anchor, template) = (&mut *arena.cx, &arena.anchors[id], &fight.template);
        for &player in fight.near.iter().filter(|player| fight.greeted.insert(**player)) {
            cx.publish(FightFact::Approached { anchor: id, player });
            // A realm has its own greeting.
            if fight.realm.is_some() {
                continue;
            }
            let (titles, ruin) = (&template.titles, template.display.as_str());
            let (title, subtitle) = if anchor.state == AnchorState::Cleared {
                let title =
                    title(cx, titles.enter_explored.as_deref(), Key::FightTitleExplored, ruin);
                (title, cx.text(Key::FightSubtitleExplored, &[]))
            } else {
                let subtitle = match &template.blueprint.goal {
                    Goal::Stages(stages) => stage_name(cx, stage_of(stages, anchor.stage).1),
                    Goal::Explore | Goal::Gate(_) => String::new(),
                };
                cx.tell(Audience::Player(player), Key::FightApproach, &[("ruin", &ruin)]);
                (title(cx, titles.enter_new.as_deref(), Key::FightTitleNew, ruin), subtitle)
            };
            show_title(cx, player, &title, &subtitle);
        }
    }

    pub(super) fn announce_stage(
        &self,
        cx: &mut Context,
        id: AnchorId,
        stages: &[Stage],
        index: usize,
    ) {
        let title = cx.text(Key::FightStageTitle, &[("name", &stage_name(cx, &stages[index]))]);
        let subtitle =
            cx.text(Key::FightStageSubtitle, &[("index", &(index + 1)), ("stages", &stages.len())]);
        self.announce(cx, id, (&title, &subtitle), STAGE_SOUND);
    }

    pub(super) fn announce_boss(&self, cx: &mut Context, id: AnchorId, gate: &BossGate) {
        if gate.announce {
            let title = cx.text(Key::FightBossTitle, &[("boss", &boss_name(gate))]);
            let subtitle =
                cx.text(Key::FightBossSubtitle, &[("ruin", &self.awake[&id].template.display)]);
            self.announce(cx, id, (&title, &subtitle), BOSS_SOUND);
        }
    }

    pub(super) fn announce_clear(&mut self, cx: &mut Context, id: AnchorId) {
        let template = &self.awake[&id].template;
        let title =
            title(cx, template.titles.clear.as_deref(), Key::FightTitleCleared, &template.display);
        self.announce(cx, id, (&title, ""), CLEAR_SOUND);
        self.touch_bars(id);
    }

    /// A player who arrives just now is greeted instead.
    pub(super) fn announce_rearming(&self, cx: &mut Context, id: AnchorId) {
        let fight = &self.awake[&id];
        for &player in fight.near.intersection(&fight.greeted) {
            cx.tell(
                Audience::Player(player),
                Key::FightRearmed,
                &[("ruin", &fight.template.display)],
            );
            cx.sound(player, STAGE_SOUND);
        }
    }

    fn announce(
        &self,
        cx: &mut Context,
        id: AnchorId,
        (title, subtitle): (&str, &str),
        sound: &str,
    ) {
        for &player in &self.awake[&id].near {
            show_title(cx, player, title, subtitle);
            cx.sound(player, sound);
        }
    }

    pub(super) fn refresh_bars(&mut self, arena: &mut Arena<'_>) {
        for player in drained(&mut self.stale_bars) {
            arena.cx.publish(ViewChanged { player });
            let bar = self.bar_for(arena, player);
            let Some(visitor) = self.visitors.get_mut(&player).filter(|it| it.bar != bar) else {
                continue;
            };
            visitor.bar.clone_from(&bar);
            arena
                .cx
                .act(bar.map_or(Action::HideBar { player }, |bar| Action::ShowBar { player, bar }));
        }
    }

    fn bar_for(&self, arena: &Arena<'_>, player: PlayerId) -> Option<Bar> {
        let (cx, config) = (&*arena.cx, &arena.cx.content.config);
        let pos = cx.server.player(player)?.state.place.pos;
        let has_bar = |anchor: &&Anchor| {
            self.is_realm(anchor.id)
                || (config.bossbar && anchor.state == AnchorState::Active && anchor.has_goal)
        };
        let near = self.around(player).iter().map(|id| &arena.anchors[*id]);
        let anchor = near.filter(has_bar).min_by_key(|anchor| anchor.remoteness(pos))?;
        let fight = self.awake.get(&anchor.id)?;
        if let Some(realm) = &fight.realm {
            return realm.bar.clone();
        }
        let (template, progress) = (&fight.template, self.progress(anchor.id));
        let ruin = &template.display;
        let counter = |key, name: &str, (kills, required): (u32, u32)| {
            let text = cx.text(
                key,
                &[("ruin", ruin), ("name", &name), ("kills", &kills), ("required", &required)],
            );
            (text, kills as f32 / required.max(1) as f32)
        };
        let (text, progress) = match &template.blueprint.goal {
            Goal::Explore => return None,
            Goal::Stages(stages) => {
                let (_, stage) = stage_of(stages, anchor.stage);
                counter(Key::FightStageBar, &stage_name(cx, stage), progress.toward_stage(stage))
            }
            Goal::Gate(gate) if progress.boss_called => {
                let boss =
                    arena.ledger.members(anchor.id).iter().find(|it| it.point == gate.boss.id)?;
                (
                    cx.text(Key::FightBossBar, &[("ruin", ruin), ("boss", &boss_name(gate))]),
                    boss.health,
                )
            }
            Goal::Gate(gate) => counter(Key::FightGateBar, "", progress.toward_gate(gate)),
        };
        Some(Bar { text, progress, color: config.bossbar_color, style: config.bossbar_style })
    }
}

pub(crate) fn show_title(cx: &mut Context, player: PlayerId, title: &str, subtitle: &str) {
    if !(title.is_empty() && subtitle.is_empty()) {
        cx.act(Action::Title { player, title: title.to_owned(), subtitle: subtitle.to_owned() });
    }
}
