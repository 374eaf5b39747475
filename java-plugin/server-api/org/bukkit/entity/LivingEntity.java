package org.bukkit.entity;

import org.bukkit.attribute.Attributable;
import org.bukkit.inventory.EntityEquipment;
import org.jspecify.annotations.Nullable;

public interface LivingEntity extends Attributable, Damageable {
  @Nullable EntityEquipment getEquipment();

  @Nullable Player getKiller();

  void setCanPickupItems(boolean allowed);

  void setRemoveWhenFarAway(boolean remove);
}
