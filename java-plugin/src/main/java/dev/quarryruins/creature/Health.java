package dev.quarryruins.creature;

import java.util.Objects;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.LivingEntity;

/** Health as the core counts it: a fraction of the maximum. */
final class Health {
  /** No health at all would be a death. */
  private static final double LEAST_FRACTION = 0.001;

  static float fraction(LivingEntity creature, double points) {
    return (float) Math.clamp(points / maximum(creature), 0.0, 1.0);
  }

  static void set(LivingEntity creature, float fraction) {
    creature.setHealth(maximum(creature) * Math.clamp(fraction, LEAST_FRACTION, 1.0));
  }

  private static double maximum(LivingEntity creature) {
    return Objects.requireNonNull(creature.getAttribute(Attribute.MAX_HEALTH)).getValue();
  }

  private Health() {}
}
