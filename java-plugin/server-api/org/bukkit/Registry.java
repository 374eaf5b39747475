package org.bukkit;

import org.bukkit.block.Biome;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

public interface Registry<T extends Keyed> extends Iterable<T> {
  Registry<Biome> BIOME = null;
  Registry<Enchantment> ENCHANTMENT = null;
  Registry<EntityType> ENTITY_TYPE = null;
  Registry<Material> MATERIAL = null;
  Registry<Particle> PARTICLE_TYPE = null;
  Registry<PotionEffectType> EFFECT = null;
  Registry<Sound> SOUNDS = null;

  @Nullable T get(NamespacedKey key);
}
