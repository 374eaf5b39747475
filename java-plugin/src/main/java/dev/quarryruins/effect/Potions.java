package dev.quarryruins.effect;

import dev.quarryruins.protocol.StatusEffect;
import dev.quarryruins.server.Names;
import org.bukkit.Registry;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;

/** Makes the server's potion effects from the core's. */
public final class Potions {
  /**
   * It shows its icon and no particles.
   *
   * @throws IllegalArgumentException if the server does not know the effect
   */
  public static PotionEffect of(StatusEffect effect) {
    PotionEffectType type = Names.find(Registry.EFFECT, effect.effect());
    if (type == null) {
      throw new IllegalArgumentException("this server has no effect " + effect.effect());
    }
    return new PotionEffect(type, effect.ticks(), effect.amplifier(), false, false, true);
  }

  private Potions() {}
}
