package io.lumine.mythic.bukkit;

import io.lumine.mythic.api.exceptions.InvalidMobTypeException;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Zombie;

public class BukkitAPIHelper {
  public Entity spawnMythicMob(String name, Location at, int level) throws InvalidMobTypeException {
    if (!name.equals("Boss")) {
      throw new InvalidMobTypeException();
    }
    Entity boss = at.getWorld().spawn(at, Zombie.class);
    boss.addScoreboardTag("level-" + level);
    return boss;
  }
}
