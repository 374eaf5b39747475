//! A spawner's area in particles, for the one admin who asked.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use quarry_protocol::{Action, Particles, PlayerId, Point};

use super::Spawner;
use crate::context::Context;

pub(super) const SHOWN_SECONDS: u64 = 15;
const REDRAW_TICKS: u64 = 10;
const AREA_COLOR: u32 = 0x55_ff_55;
const LEASH_COLOR: u32 = 0xff_aa_00;
const POINTS_PER_BLOCK_OF_RADIUS: u32 = 8;
const MOST_POINTS: u32 = 192;

#[derive(Debug, Default)]
pub(super) struct Outlines {
    /// The spawner that each is shown, and the tick when that began.
    shown: BTreeMap<PlayerId, (u64, u64)>,
}

impl Outlines {
    pub fn show(&mut self, cx: &Context, player: PlayerId, spawner: u64) {
        self.shown.insert(player, (spawner, cx.tick + 1));
    }

    pub fn tick(&mut self, cx: &mut Context, spawners: &BTreeMap<u64, Spawner>) {
        self.shown.retain(|player, (id, since)| {
            let age = cx.tick.saturating_sub(*since);
            let world = cx.server.player(*player).map(|it| it.state.place.world);
            let spawner = spawners.get(id).filter(|it| Some(it.place.world) == world);
            let Some(spawner) = spawner.filter(|_| age < SHOWN_SECONDS * 20) else { return false };
            if age.is_multiple_of(REDRAW_TICKS) {
                draw(cx, *player, spawner);
            }
            true
        });
    }
}

fn draw(cx: &mut Context, viewer: PlayerId, Spawner { place, rules, .. }: &Spawner) {
    let centre = Point::centre_of(place.pos);
    let post = (0..6).map(|step| Point { y: centre.y + f64::from(step) / 2.0, ..centre });
    let shapes = [
        (AREA_COLOR, ring(centre, rules.radius).chain(post).collect()),
        (LEASH_COLOR, ring(centre, rules.leash_blocks().unwrap_or(0)).collect()),
    ];
    for (color, points) in shapes.into_iter().filter(|it: &(_, Vec<_>)| !it.1.is_empty()) {
        let particles = Particles {
            viewer: Some(viewer),
            world: place.world,
            particle: "minecraft:dust".to_owned(),
            points,
            count: 1,
            spread: 0.0,
            color,
            size: 1.5,
        };
        cx.act(Action::ShowParticles { particles });
    }
}

fn ring(centre: Point, radius: u32) -> impl Iterator<Item = Point> {
    let count = (radius * POINTS_PER_BLOCK_OF_RADIUS).min(MOST_POINTS);
    (0..count).map(move |step| {
        let (sin, cos) = (TAU * f64::from(step) / f64::from(count)).sin_cos();
        let radius = f64::from(radius);
        Point { x: centre.x + cos * radius, z: centre.z + sin * radius, ..centre }
    })
}
