package org.bukkit.potion;

public class PotionEffect {
  public PotionEffect(
      PotionEffectType type,
      int ticks,
      int amplifier,
      boolean ambient,
      boolean particles,
      boolean icon) {}
}
