package org.bukkit.entity;

import org.bukkit.potion.PotionEffect;

public interface Arrow extends AbstractArrow {
  boolean addCustomEffect(PotionEffect effect, boolean overwrite);
}
