//! `companions.yml`.

use crate::folder::Folder;

const FILE: &str = "companions.yml";

#[test]
fn a_folder_with_no_file_has_the_bundled_recipes_and_an_empty_file_has_none() {
    let bundled = include_str!("../../../../content/companions.yml");
    let written = Folder::new().with(FILE, bundled).clean().companions;
    assert_eq!((written.recipes.len(), Folder::new().clean().companions), (3, written));
    for empty in ["", "recipes: {}"] {
        assert_eq!(Folder::new().with(FILE, empty).clean().companions.recipes, []);
    }
}

#[test]
fn a_tag_stands_for_its_blocks_however_it_is_written() {
    for tag in ["{ tag: logs }", "{ tag: '#minecraft:logs' }", "'#logs'", "{ block: '#LOGS' }"] {
        let file = format!("recipes: {{ a: {{ block: bell, creature: cat, requires: [{tag}] }} }}");
        let recipes = Folder::new().with(FILE, file).clean().companions.recipes;
        assert!(recipes[0].takes("minecraft:oak_log") && !recipes[0].takes("minecraft:stone"));
    }
}

#[test]
fn a_recipe_with_an_error_is_left_out_and_the_rest_load() {
    let file = "recipes:
  a: { block: lodestne, creature: cat, requires: [stone] }
  b: { block: bell, creature: catt, requires: [{ tag: wools }] }
  c: { block: bell, creature: cat, radius: 1, requires: [{ block: stone, count: 27 }] }
  d: { block: bell, creature: cat, requires: [{ count: 2 }, air] }
  e: { block: bell, creature: cat, radius: 9 }
  good: { block: bell, creature: cat, requires: [{ tag: logs }] }
  hidden: { block: bell, creature: fox, requires: [cake, { block: oak_log, count: 2 }] }";
    let content = Folder::new().with(FILE, file).reports(&[
        ":2:...Did you mean `lodestone`?",
        ":3:...Did you mean `cat`?",
        ":3:...unknown block tag `wools`. Did you mean `wool`?",
        ":4:...27 blocks do not fit in a radius of 1",
        ":5:...needs either `block` or `tag`",
        ":5:...air is no part of a recipe",
        ":6:...`requires` is missing",
        ":6:...from 1 to 8",
        ":8:...warning: whatever meets this recipe meets `good` first",
    ]);
    let ids: Vec<_> = content.companions.recipes.iter().map(|recipe| &recipe.id).collect();
    assert_eq!(ids, ["good", "hidden"]);
}
