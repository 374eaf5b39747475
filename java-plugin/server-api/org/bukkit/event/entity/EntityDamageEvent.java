package org.bukkit.event.entity;

import org.bukkit.damage.DamageSource;
import org.bukkit.event.Cancellable;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
  public native DamageCause getCause();

  public native DamageSource getDamageSource();

  public final native double getFinalDamage();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public enum DamageCause {
    KILL
  }
}
