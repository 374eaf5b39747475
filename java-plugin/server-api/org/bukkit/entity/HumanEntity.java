package org.bukkit.entity;

import java.util.Collection;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.PlayerInventory;
import org.jspecify.annotations.Nullable;

public interface HumanEntity extends LivingEntity {
  String getName();

  GameMode getGameMode();

  PlayerInventory getInventory();

  void closeInventory();

  InventoryView getOpenInventory();

  @Nullable InventoryView openInventory(Inventory inventory);

  int discoverRecipes(Collection<NamespacedKey> recipes);
}
