package org.bukkit.loot;

import java.util.Collection;
import java.util.Random;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public interface LootTable {

  Collection<ItemStack> populateLoot(@Nullable Random random, LootContext context);
}
