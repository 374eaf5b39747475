//! The bundled procedural ruins, as the engine gets them.

use std::sync::LazyLock;

use quarry_content::bundled::install;
use quarry_content::{Composed, Content, Goal, Layer, Setting, Unlock};
use quarry_structure::builder::Builder;

use crate::folder::{CATALOG, Folder, assert_sound};

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let folder = Folder::empty();
    install(folder.path()).expect("an empty folder can be written");
    folder.clean()
});

fn ruin(builder: Builder, seed: u64, biome: &str) -> Composed {
    let recipe = CONTENT.templates[builder.name()].recipe.as_ref().expect("it has a builder");
    recipe.compose(&Setting { seed, biome: Some(format!("minecraft:{biome}")), surface: vec![] })
}

#[test]
fn in_each_style_a_ruin_can_be_won_and_names_only_what_the_game_has() {
    let land = "plains desert snowy_plains jungle swamp savanna badlands taiga cherry_grove";
    for builder in Builder::ALL {
        let biomes = match builder {
            Builder::Sanctum => "ocean warm_ocean",
            Builder::Forge => {
                "nether_wastes crimson_forest warped_forest soul_sand_valley basalt_deltas"
            }
            Builder::Tower | Builder::Temple => land,
            _ => "plains",
        };
        for (seed, biome) in (0..).zip(biomes.split(' ')) {
            let ruin = ruin(builder, seed, biome);
            assert_sound(&ruin);
            for state in ruin.structure.palette() {
                assert!(CATALOG.blocks.contains(&state.name), "{builder:?} in {biome}: {state}");
            }
            let boss =
                if let Goal::Gate(gate) = &ruin.blueprint.goal { Some(&gate.boss) } else { None };
            for point in ruin.blueprint.spawn_points.iter().chain(boss) {
                assert!(CATALOG.mobs.contains(&point.mob), "{}", point.mob);
                for worn in &point.equipment {
                    assert!(CATALOG.items.iter().any(|item| item.id == worn.item.id), "{worn:?}");
                }
            }
        }
    }
}

#[test]
fn the_camp_has_no_lock_but_its_plunder_waits_for_the_fight() {
    let camp = ruin(Builder::Camp, 1, "plains").blueprint;
    assert_eq!(camp.goal, Goal::Explore);
    let unlocks: Vec<_> = camp.chests.iter().map(|chest| (&*chest.id, chest.unlock)).collect();
    assert_eq!(unlocks, [("plunder", Unlock::Stage(2)), ("rations", Unlock::Stage(1))]);
}

#[test]
fn the_temples_gate_opens_before_its_last_guard_is_found() {
    let temple = ruin(Builder::Temple, 1, "plains").blueprint;
    let Goal::Gate(gate) = &temple.goal else { panic!("{:?}", temple.goal) };
    let guards: u32 = temple.spawn_points.iter().map(|point| point.count).sum();
    assert!((guards / 2..guards).contains(&gate.required_kills));
}

#[test]
fn the_crypt_is_placed_by_its_graveyard_with_the_hoard_below() {
    let crypt = ruin(Builder::Crypt, 1, "plains");
    let highest = crypt.blueprint.spawn_points.iter().map(|point| point.pos.y).max();
    assert_eq!(highest, Some(crypt.origin.y));
    assert!(crypt.blueprint.chests.iter().all(|chest| chest.pos.y < crypt.origin.y));
}

#[test]
fn every_builders_ruin_grows_and_one_in_the_sky_is_rare() {
    let placement = |builder: Builder| CONTENT.templates[builder.name()].placement.clone().unwrap();
    let (sky, others): (Vec<_>, Vec<_>) =
        Builder::ALL.map(placement).into_iter().partition(|it| matches!(it.layer, Layer::Sky(_)));
    assert!(others.iter().all(|other| other.weight > 2.0 * sky[0].weight));
}
