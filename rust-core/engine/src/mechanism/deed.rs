//! A mechanism's actions.

use quarry_content::{Deed, Mechanism, Target};
use quarry_protocol::{
    Action, BlockPos, Bounds, CreatureSpec, Npc, Particles, Place, PlayerId, Point,
};

use super::fire::{Echo, Firing, fires_once};
use super::{MOB_ROLE, Mechanisms, Scene};
use crate::context::{Audience, Context};
use crate::creature::{self, Owner, Post, Summons};
use crate::loot::{self, Payment, Terms};
use crate::random::Seed;
use crate::{Anchor, GrantStatus, text};

const SPAWN_SEARCH_RADIUS: i32 = 4;
const DUST_COLOR: u32 = 0xff_2020;

impl Mechanisms {
    /// What it causes is heard after the events of `tick`.
    pub(super) fn carry_out(
        &mut self,
        scene: &mut Scene<'_>,
        firing: &Firing,
        (nth, names): (usize, &[(PlayerId, String)]),
        tick: u64,
    ) {
        let anchors = scene.anchors;
        let (anchor, deed) = (&anchors[firing.anchor], &firing.mechanism.deeds[nth]);
        let echo = Echo { anchor: anchor.id, depth: firing.depth, tick };
        if let (Deed::Command { .. } | Deed::Teleport { .. }, Some(rig)) =
            (deed, self.rigs.get_mut(&anchor.id))
        {
            rig.echo = Some(echo);
        }
        let players = match *deed {
            Deed::Fill { area, ref state } => return fill(scene, anchor, area, state),
            Deed::Spawn { feet, ref mob, count, level } => {
                return spawn(scene, anchor, feet, creature::spec(mob, level), count);
            }
            Deed::Npc { .. } => return place_npc(scene, anchor, &firing.mechanism, nth),
            Deed::Particle { pos, ref particle, count, spread } => {
                return show(scene.cx, anchor, pos, (particle, count, spread));
            }
            Deed::Command { ref command, as_player: false, .. }
                if !command.contains("{player}") =>
            {
                self.echoes.extend(firing.player.map(|player| (player, echo)));
                return scene.cx.act(Action::RunCommand { player: None, command: command.clone() });
            }
            Deed::Command { ref command, as_player: false, .. } => {
                for (player, name) in names {
                    self.echoes.insert(*player, echo);
                    let command = text::command(command, &[("{player}", name)]);
                    scene.cx.act(Action::RunCommand { player: None, command });
                }
                return;
            }
            Deed::Command { target: Target::Trigger, .. }
            | Deed::Loot { target: Target::Trigger, .. }
            | Deed::Teleport { target: Target::Trigger, .. }
            | Deed::Give { target: Target::Trigger, .. } => Vec::from_iter(firing.player),
            _ => audience(scene.cx, anchor, firing),
        };
        for player in players {
            if matches!(deed, Deed::Command { .. } | Deed::Teleport { .. }) {
                self.echoes.insert(player, echo);
            }
            serve(scene, firing, nth, player);
        }
    }
}

/// Whom a console command names. It runs for them even if they leave while it waits.
pub(super) fn addressees(
    scene: &Scene<'_>,
    firing: &Firing,
    nth: usize,
) -> Vec<(PlayerId, String)> {
    let players = match firing.mechanism.deeds[nth] {
        Deed::Command { as_player: false, target: Target::Trigger, .. } => {
            Vec::from_iter(firing.player)
        }
        Deed::Command { as_player: false, .. } => {
            audience(scene.cx, &scene.anchors[firing.anchor], firing)
        }
        _ => Vec::new(),
    };
    players.into_iter().map(|player| (player, scene.cx.server.player_name(player))).collect()
}

/// The actions that are done to one player at a time.
fn serve(scene: &mut Scene<'_>, firing: &Firing, nth: usize, player: PlayerId) {
    let Scene { cx, anchors, rescue, grants, .. } = scene;
    let Some(place) = cx.server.player(player).map(|it| it.state.place) else { return };
    let (anchor, name) =
        (&anchors[firing.anchor], cx.server.player_name(firing.player.unwrap_or(player)));
    let named = |pattern: &str| text::fill(pattern, &[("player", &name)]);
    match firing.mechanism.deeds[nth].clone() {
        Deed::Message { text } => {
            named(&text).lines().for_each(|line| cx.say(Audience::Player(player), line.to_owned()));
        }
        Deed::Title { title, subtitle } => {
            cx.act(Action::Title { player, title: named(&title), subtitle: named(&subtitle) });
        }
        // Where it is heard from its own place, a sound is no louder above 1.
        Deed::Sound { sound, volume: 1.0.., pitch } => {
            cx.act(Action::Sound { player, sound, pitch })
        }
        Deed::Sound { sound, volume, pitch } => {
            cx.act(Action::SoundAt { place, sound, volume, pitch })
        }
        Deed::Effect { effect } => cx.act(Action::Affect { player, effect }),
        Deed::Command { command, .. } => {
            let command = text::command(&command, &[("{player}", &cx.server.player_name(player))]);
            cx.act(Action::RunCommand { player: Some(player), command });
        }
        Deed::Loot { table, pos, growth_scaled, .. } => {
            pos.into_iter()
                .for_each(|pos| show(cx, anchor, pos, ("minecraft:happy_villager", 12, 0.4)));
            let (seed, terms) =
                (loot_seed(cx, firing, nth, player), Terms { growth_scaled, ..Terms::PLAIN });
            let pay = if fires_once(&firing.mechanism) { loot::pay } else { loot::offer };
            pay(cx, Payment { player, table, anchor: Some(anchor.id), seed, terms });
        }
        Deed::Teleport { feet, facing, .. } => {
            let place = Place { world: anchor.world, pos: feet };
            cx.act(Action::Teleport { entity: player.into(), place, facing });
            rescue.expect(player);
        }
        Deed::Give { item, .. } => {
            let items = Vec::from_iter(loot::realise(cx, cx.server.rename_item(&item)));
            grants.owe(cx, player, items, GrantStatus::Owed);
        }
        Deed::Fill { .. } | Deed::Spawn { .. } | Deed::Npc { .. } | Deed::Particle { .. } => {}
    }
}

/// Within its radius of whoever set it off, else of its trigger block, else of the ruin.
fn audience(
    cx: &Context,
    anchor: &Anchor,
    Firing { mechanism, player, .. }: &Firing,
) -> Vec<PlayerId> {
    let cause = player.and_then(|it| cx.server.player(it)).map(|it| it.state.place);
    let centre = cause.filter(|it| it.world == anchor.world).map(|it| it.pos);
    let source = centre.or(mechanism.trigger.block()).map_or(anchor.frame, Bounds::of_block);
    let playing = cx.server.playing_in(anchor.world);
    let within = playing.filter(|(_, pos)| distance(source, *pos) <= mechanism.radius);
    within.map(|(player, _)| player).collect()
}

fn distance(Bounds { min, max }: Bounds, pos: BlockPos) -> f64 {
    let (x, y, z) =
        (pos.x.clamp(min.x, max.x), pos.y.clamp(min.y, max.y), pos.z.clamp(min.z, max.z));
    pos.distance(BlockPos::new(x, y, z))
}

/// One that fires once rolls the same after a crash. Any other can be fired again anyway.
fn loot_seed(cx: &Context, firing: &Firing, nth: usize, player: PlayerId) -> Seed {
    let seed = Seed::new(cx.identity.seed, "mechanism").with_number(firing.anchor.0);
    let seed = seed
        .with_text(&firing.mechanism.id)
        .with_number(nth as u64)
        .with_number(player.0.as_u128());
    if fires_once(&firing.mechanism) { seed } else { seed.with_number(cx.now.0) }
}

/// A ruin's stored layout can be older than the setting.
pub(super) fn fill(scene: &mut Scene<'_>, anchor: &Anchor, area: Bounds, state: &str) {
    if area.volume() <= scene.cx.content.mechanisms.max_fill_volume {
        scene.builder.fill(scene.cx, anchor, area, state.to_owned());
    }
}

fn spawn(scene: &mut Scene<'_>, anchor: &Anchor, feet: BlockPos, spec: CreatureSpec, count: u32) {
    let owner = Owner::Mechanism(anchor.id);
    let alive = scene.ledger.count_role(owner, MOB_ROLE) as u32;
    let count = count.min(scene.cx.content.mechanisms.max_mobs.saturating_sub(alive));
    let post = if anchor.frame.contains(feet) {
        Post::Point { anchor: anchor.id, pos: anchor.source_of(feet).offset(0, -1, 0) }
    } else {
        let (radius, room) =
            (SPAWN_SEARCH_RADIUS, Bounds::of_block(feet).grown(SPAWN_SEARCH_RADIUS));
        Post::Near { feet: Place { world: anchor.world, pos: feet }, radius, room }
    };
    scene.ledger.summon(owner, Summons { role: MOB_ROLE.to_owned(), spec, count, post });
}

/// Does nothing for another kind of action, or for an NPC that is there.
pub(super) fn place_npc(scene: &mut Scene<'_>, anchor: &Anchor, mechanism: &Mechanism, nth: usize) {
    let Deed::Npc { feet, name, skin, yaw } = &mechanism.deeds[nth] else { return };
    let (owner, role) = (Owner::Mechanism(anchor.id), format!("npc {} {nth}", mechanism.id));
    if scene.ledger.count_role(owner, &role) == 0 {
        let npc = Npc { yaw: *yaw, citizens: true, skin: skin.clone() };
        let spec = creature::npc("minecraft:villager", Some(name.clone()), npc);
        let post = Post::Exactly(Place { world: anchor.world, pos: *feet });
        scene.ledger.summon(owner, Summons { role, spec, count: 1, post });
    }
}

fn show(
    cx: &mut Context,
    anchor: &Anchor,
    pos: BlockPos,
    (particle, count, spread): (&str, u32, f32),
) {
    let particles = Particles {
        viewer: None,
        world: anchor.world,
        particle: particle.to_owned(),
        points: vec![Point::centre_of(pos)],
        count,
        spread,
        color: DUST_COLOR,
        size: 1.0,
    };
    cx.act(Action::ShowParticles { particles });
}
