use quarry_content::{Foundation, Material, TargetMask};
use quarry_protocol::BlockPos;

use crate::folder::{Folder, TEMPLATE, block, solid};

fn with_template(text: &str) -> Folder {
    Folder::new().with(TEMPLATE, text)
}

/// What a row of these blocks becomes. `-` is kept terrain.
fn filtered(keys: &str) -> Vec<String> {
    let row = ["air", "cave_air", "barrier", "stone", "oak_stairs[facing=east]"];
    let mut structure = solid((5, 1, 1), "air");
    for (state, x) in row.into_iter().zip(0..) {
        structure.set(BlockPos::new(x, 0, 0), &block(state));
    }
    let keep =
        with_template(&format!("structure: {{{keys}}}")).with_part("keep", &structure, "").keep();
    let shown = |pos| keep.structure.state(pos).map_or("-".into(), ToString::to_string);
    structure.bounds().positions().map(|pos| shown(pos).replace("minecraft:", "")).collect()
}

#[test]
fn a_foundation_has_defaults_and_materials_by_biome() {
    let foundation =
        |keys| with_template(&format!("foundation: {{{keys}}}")).keep().foundation.clone();
    let plain = Foundation {
        max_depth: 16,
        through_water: true,
        blend_radius: 0,
        by_biome: [].into(),
        default: Material::Terrain,
    };
    assert_eq!(foundation("enabled: true"), Some(plain));
    assert_eq!(foundation("enabled: false, max-depth: 3"), None);
    let sandstone = Material::Block(block("sandstone"));
    let by_biome =
        [("desert", sandstone.clone()), ("badlands", sandstone), ("plains", Material::Terrain)];
    let full = Foundation {
        max_depth: 9,
        through_water: false,
        blend_radius: 4,
        by_biome: by_biome.map(|(name, material)| (format!("minecraft:{name}"), material)).into(),
        default: Material::Block(block("oak_log[axis=y]")),
    };
    let keys = "enabled: on, max-depth: 9, ignore-water: no, blend-radius: 4, materials: \
                {Default: 'OAK_LOG[axis=y]', 'DESERT, BADLANDS': SANDSTONE, plains: '*'}";
    assert_eq!(foundation(keys), Some(full));
    let matched = foundation("enabled: on, match-terrain: on, materials: {default: stone}");
    assert_eq!(matched.unwrap().default, Material::Terrain);
    with_template("foundation: {materials: {default: ston}}")
        .reports(&["note: ...unless it is enabled", "error: unknown block...`stone`?"]);
}

#[test]
fn a_target_mask_takes_its_exclusions_quoted_or_not() {
    let expected = TargetMask {
        replaceable: true,
        included: ["minecraft:dirt".to_owned()].into(),
        excluded: ["minecraft:water".to_owned()].into(),
    };
    for list in ["[REPLACEABLE, dirt, '!WATER']", "\n    - '*'\n    - DIRT\n    - !water"] {
        let keep = with_template(&format!("structure:\n  target-mask: {list}")).keep();
        assert_eq!(keep.target_mask.as_ref(), Some(&expected));
    }
    assert_eq!(with_template("structure: {target-mask: []}").keep().target_mask, None);
}

#[test]
fn source_masks_leave_terrain_and_a_barrier_still_carves() {
    let stairs = "oak_stairs[facing=east]";
    assert_eq!(filtered("source-skip: AIR"), ["-", "-", "air", "stone", stairs]);
    assert_eq!(filtered("source-mask: [stone]"), ["-", "-", "-", "stone", "-"]);
    assert_eq!(filtered("source-mask: ['!stone']"), ["air", "cave_air", "air", "-", stairs]);
}

#[test]
fn a_replacement_of_the_same_shape_keeps_its_properties() {
    let same = filtered("replace-blocks: {OAK_STAIRS: brick_stairs, stone: 'furnace[lit=true]'}");
    assert_eq!(same[3..], ["furnace[lit=true]", "brick_stairs[facing=east]"]);
    assert_eq!(filtered("replace-blocks: {oak_stairs: stone_slab}")[4], "stone_slab");
    assert_eq!(filtered("replace-blocks: {stone: structure_void}")[3], "-");
    with_template("structure: {replace-blocks: {stone: }}").reports(&["has no replacement"]);
    with_template("structure: {replace-blocks: {stone: command_block}}")
        .reports(&["error: a command"]);
}

#[test]
fn adoption_is_allowed_unless_it_is_forbidden() {
    assert!(Folder::new().keep().adoptable && !with_template("adoption: false").keep().adoptable);
}
