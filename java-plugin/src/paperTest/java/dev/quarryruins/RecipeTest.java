package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Specs;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.CraftingRecipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Recipe;
import org.bukkit.inventory.ShapedRecipe;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Our crafting recipes. */
class RecipeTest extends WithMarkedItems {
  private static final NamespacedKey KEY = NamespacedKey.fromString("quarryruins:ruin_key");

  @BeforeEach
  void register() {
    apply(recipes("gold_ingot"));
  }

  @Test
  void itMakesAMarkedItemAndEveryoneKnowsIt() {
    ShapedRecipe recipe = (ShapedRecipe) server.getRecipe(KEY);
    assertEquals(marked("trial_key"), recipe.getResult());
    assertEquals(List.of("abc", "d f", "ghi"), List.of(recipe.getShape()));
    assertTrue(recipe.getChoiceMap().get('f').test(new ItemStack(Material.GOLD_INGOT)));
    assertTrue(ada.hasDiscoveredRecipe(KEY));
    assertTrue(join("bob").hasDiscoveredRecipe(KEY));
  }

  @Test
  void itIsReplacedOnlyWhenItChanges() {
    Recipe first = server.getRecipe(KEY);
    apply(recipes("gold_ingot"));
    assertSame(first, server.getRecipe(KEY));
    apply(recipes("iron_ingot"));
    assertTrue(
        ((ShapedRecipe) server.getRecipe(KEY))
            .getChoiceMap()
            .get('a')
            .test(new ItemStack(Material.IRON_INGOT)));
    apply(new Action.SetRecipes(List.of()));
    assertNull(server.getRecipe(KEY));
  }

  @Test
  void itComesBackAfterADataPackReloadAndGoesWithThePlugin() {
    server.removeRecipe(KEY);
    ticks(100);
    assertNotNull(server.getRecipe(KEY));
    shim.stop();
    assertNull(server.getRecipe(KEY));
  }

  private static Action recipes(String ingredient) {
    List<String> grid = new ArrayList<>(Collections.nCopies(9, "minecraft:" + ingredient));
    grid.set(4, null);
    return new Action.SetRecipes(
        List.of(new CraftingRecipe("ruin_key", grid, Specs.marked("trial_key", 1, COIN))));
  }
}
