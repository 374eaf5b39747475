package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.NamespacedKey;

public class ShapedRecipe implements Recipe {
  public ShapedRecipe(NamespacedKey key, ItemStack result) {}

  public native ShapedRecipe shape(String... rows);

  public native ShapedRecipe setIngredient(char letter, Material ingredient);
}
