//! `companions.yml`.

use std::collections::BTreeSet;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub struct Companions {
    /// In the order of the file, which is the order that they are tried in.
    pub recipes: Vec<CompanionRecipe>,
    pub per_player: u32,
    pub per_chunk: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CompanionRecipe {
    pub id: String,
    /// The spawner block.
    pub block: String,
    /// In blocks along each axis.
    pub radius: u32,
    /// Never empty. No block serves two of them.
    pub requires: Vec<RequiredBlocks>,
    pub mob: String,
    pub name: Option<String>,
    pub respawn: Duration,
    pub leash: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RequiredBlocks {
    /// One block, or those of a tag.
    pub any_of: BTreeSet<String>,
    pub count: u32,
}

impl Companions {
    pub fn recipe(&self, id: &str) -> Option<&CompanionRecipe> {
        self.recipes.iter().find(|recipe| recipe.id == id)
    }

    pub fn recipes_of<'a>(&'a self, block: &str) -> impl Iterator<Item = &'a CompanionRecipe> {
        self.recipes.iter().filter(move |recipe| recipe.block == block)
    }
}

impl CompanionRecipe {
    pub fn takes(&self, block: &str) -> bool {
        self.requires.iter().any(|required| required.any_of.contains(block))
    }
}
