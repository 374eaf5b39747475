package org.bukkit.entity;

import org.bukkit.Location;
import org.bukkit.attribute.Attributable;
import org.bukkit.block.Block;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.potion.PotionEffect;
import org.jspecify.annotations.Nullable;

public interface LivingEntity extends Attributable, Damageable {
  @Nullable EntityEquipment getEquipment();

  @Nullable Player getKiller();

  Location getEyeLocation();

  @Nullable Block getTargetBlockExact(int maxDistance);

  void setCanPickupItems(boolean allowed);

  void setRemoveWhenFarAway(boolean remove);

  boolean addPotionEffect(PotionEffect effect);

  boolean isLeashed();

  void setAI(boolean ai);

  void setCollidable(boolean collidable);
}
