package dev.quarryruins.mock;

import net.citizensnpcs.api.npc.NPC;
import net.citizensnpcs.api.trait.Trait;
import net.citizensnpcs.trait.SkinTrait;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Villager;

/** A Citizens NPC. A villager stands in for its player. */
public final class TestNpc implements NPC {
  public static TestNpc last;
  public final SkinTrait skin = new SkinTrait();
  public boolean destroyed;
  private Entity entity;

  @Override
  public <T extends Trait> T getOrAddTrait(Class<T> trait) {
    return trait.cast(skin);
  }

  @Override
  public boolean spawn(Location at) {
    last = this;
    entity = at.getWorld().spawn(at, Villager.class);
    return true;
  }

  @Override
  public Entity getEntity() {
    return entity;
  }

  @Override
  public void destroy() {
    destroyed = true;
    entity.remove();
  }
}
