package org.bukkit.loot;

import org.jspecify.annotations.Nullable;

public interface Lootable {
  @Nullable LootTable getLootTable();

  void setLootTable(@Nullable LootTable table);
}
