package org.bukkit;

import org.bukkit.block.Biome;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.jspecify.annotations.Nullable;

public interface Registry<T extends Keyed> extends Iterable<T> {
  Registry<Biome> BIOME = null;
  Registry<Enchantment> ENCHANTMENT = null;
  Registry<EntityType> ENTITY_TYPE = null;
  Registry<Material> MATERIAL = null;

  @Nullable T get(NamespacedKey key);
}
