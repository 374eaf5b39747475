//! Nothing falls, pops off or flows at the first block update.

use quarry_protocol::BlockPos;
use quarry_structure::Side;
use quarry_structure::builder::Builder;

use crate::{Form, Sample, check};

impl Sample {
    fn is_wet(&self, pos: BlockPos) -> bool {
        ["water", "seagrass", "kelp"].contains(&self.name(pos))
            || self.property(pos, "waterlogged") == "true"
    }
}

fn failing(sample: &Sample, is_sound: impl Fn(BlockPos) -> bool) -> Vec<String> {
    let unsound = sample.blocks().filter(|(pos, _)| !is_sound(*pos));
    unsound.map(|(pos, state)| format!("{state} at {pos}")).collect()
}

#[test]
fn every_block_that_needs_support_has_it() {
    check(|sample| failing(sample, |pos| sample.name(pos) == "air" || sample.is_held(pos)));
}

#[test]
fn water_has_nowhere_to_flow_and_lava_is_sealed_in() {
    check(|sample| {
        failing(sample, |pos| {
            let mut outlets =
                Side::ALL.map(|side| side.of(pos)).into_iter().chain([pos.offset(0, -1, 0)]);
            if sample.name(pos) == "lava" {
                let is_sealed = |pos| sample.form(pos) == Form::Cube || sample.name(pos) == "lava";
                return outlets.all(is_sealed) && is_sealed(pos.offset(0, 1, 0));
            }
            !sample.is_wet(pos)
                || outlets.all(|near| sample.is_wet(near) || sample.form(near) == Form::Cube)
        })
    });
}

#[test]
fn the_sanctum_has_air_to_breathe_and_the_sea_cannot_get_into_it() {
    for sample in crate::SAMPLES.iter().filter(|sample| sample.builder == Builder::Sanctum) {
        let air: Vec<_> = sample.blocks().filter(|(_, state)| state.is_air()).collect();
        assert!(air.len() > 50, "{}", sample.label);
        for (pos, _) in air {
            let mut inlets =
                Side::ALL.map(|side| side.of(pos)).into_iter().chain([pos.offset(0, 1, 0)]);
            assert!(!inlets.any(|near| sample.is_wet(near)), "{} at {pos}", sample.label);
        }
    }
}

#[test]
fn railings_join_the_cubes_and_railings_beside_them_and_never_the_air() {
    check(|sample| {
        failing(sample, |pos| {
            let is_right = |side: Side| {
                let is_joined =
                    ["true", "low", "tall"].contains(&sample.property(pos, side.name()));
                let near = side.of(pos);
                match sample.form(near) {
                    Form::Open => !is_joined,
                    Form::Railing if sample.name(near) == sample.name(pos) => is_joined,
                    Form::Cube if sample.name(near).ends_with("bricks") => is_joined,
                    _ => true,
                }
            };
            sample.form(pos) != Form::Railing || Side::ALL.into_iter().all(is_right)
        })
    });
}
