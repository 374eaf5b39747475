package net.citizensnpcs.api.npc;

import net.citizensnpcs.api.trait.Trait;
import org.bukkit.Location;
import org.bukkit.entity.Entity;

public interface NPC {
  <T extends Trait> T getOrAddTrait(Class<T> trait);

  boolean spawn(Location at);

  Entity getEntity();

  void destroy();
}
