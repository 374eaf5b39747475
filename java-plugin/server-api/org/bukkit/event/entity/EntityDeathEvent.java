package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.ItemStack;

public class EntityDeathEvent extends EntityEvent {
  @Override
  public native LivingEntity getEntity();

  public native List<ItemStack> getDrops();
}
