package org.bukkit.entity;

import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Nameable;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.persistence.PersistentDataHolder;

public interface Entity extends CommandSender, Nameable, PersistentDataHolder {
  UUID getUniqueId();

  EntityType getType();

  World getWorld();

  Location getLocation();

  List<Entity> getPassengers();

  boolean teleport(Location location);

  boolean isDead();

  boolean isValid();

  void remove();

  void setPersistent(boolean persistent);

  void setCustomNameVisible(boolean visible);
}
