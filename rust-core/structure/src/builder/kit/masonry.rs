//! Families of blocks that come in every form.

#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub cube: &'static str,
    pub stairs: &'static str,
    pub slab: &'static str,
    pub post: &'static str,
}

impl Family {
    /// With a cube that has no cut forms of its own.
    pub const fn or(self, cube: &'static str) -> Self {
        Self { cube, ..self }
    }
}

macro_rules! families {
    ($($name:ident: $stem:literal + $ending:literal, $post:expr;)*) => {$(
        pub const $name: Family = Family {
            cube: concat!($stem, $ending),
            stairs: concat!($stem, "_stairs"),
            slab: concat!($stem, "_slab"),
            post: $post,
        };
    )*};
}

families! {
    BRICK: "stone_brick" + "s", "stone_brick_wall";
    MOSSY_BRICK: "mossy_stone_brick" + "s", "mossy_stone_brick_wall";
    COBBLE: "cobblestone" + "", "cobblestone_wall";
    MOSSY_COBBLE: "mossy_cobblestone" + "", "mossy_cobblestone_wall";
    STONE: "stone" + "", "andesite_wall";
    ANDESITE: "andesite" + "", "andesite_wall";
    POLISHED_ANDESITE: "polished_andesite" + "", "andesite_wall";
    DIORITE: "diorite" + "", "diorite_wall";
    POLISHED_DIORITE: "polished_diorite" + "", "diorite_wall";
    QUARTZ: "smooth_quartz" + "", "diorite_wall";
    GRANITE: "granite" + "", "granite_wall";
    CLAY_BRICK: "brick" + "s", "brick_wall";
    TUFF: "tuff" + "", "tuff_wall";
    TUFF_BRICK: "tuff_brick" + "s", "tuff_brick_wall";
    POLISHED_TUFF: "polished_tuff" + "", "polished_tuff_wall";
    SLATE: "cobbled_deepslate" + "", "cobbled_deepslate_wall";
    SLATE_BRICK: "deepslate_brick" + "s", "deepslate_brick_wall";
    SLATE_TILE: "deepslate_tile" + "s", "deepslate_tile_wall";
    POLISHED_SLATE: "polished_deepslate" + "", "polished_deepslate_wall";
    SANDSTONE: "sandstone" + "", "sandstone_wall";
    SMOOTH_SANDSTONE: "smooth_sandstone" + "", "sandstone_wall";
    RED_SANDSTONE: "red_sandstone" + "", "red_sandstone_wall";
    SMOOTH_RED_SANDSTONE: "smooth_red_sandstone" + "", "red_sandstone_wall";
    MUD_BRICK: "mud_brick" + "s", "mud_brick_wall";
    PRISMARINE: "prismarine" + "", "prismarine_wall";
    PRISMARINE_BRICK: "prismarine_brick" + "s", "prismarine_wall";
    DARK_PRISMARINE: "dark_prismarine" + "", "prismarine_wall";
    BLACKSTONE: "blackstone" + "", "blackstone_wall";
    BLACK_BRICK: "polished_blackstone_brick" + "s", "polished_blackstone_brick_wall";
    POLISHED_BLACK: "polished_blackstone" + "", "polished_blackstone_wall";
    NETHER_BRICK: "nether_brick" + "s", "nether_brick_wall";
    RED_NETHER_BRICK: "red_nether_brick" + "s", "red_nether_brick_wall";
    END_BRICK: "end_stone_brick" + "s", "end_stone_brick_wall";
    PURPUR: "purpur" + "_block", "end_stone_brick_wall";
    SPRUCE: "spruce" + "_planks", "spruce_fence";
    DARK_OAK: "dark_oak" + "_planks", "dark_oak_fence";
    JUNGLE: "jungle" + "_planks", "jungle_fence";
    ACACIA: "acacia" + "_planks", "acacia_fence";
    CRIMSON: "crimson" + "_planks", "crimson_fence";
    WARPED: "warped" + "_planks", "warped_fence";
}
