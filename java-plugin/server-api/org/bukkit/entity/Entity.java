package org.bukkit.entity;

import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Nameable;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.util.Vector;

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

  boolean isInsideVehicle();

  void setVelocity(Vector velocity);

  void setGlowing(boolean glowing);

  void setInvulnerable(boolean invulnerable);

  void setSilent(boolean silent);

  void setVisibleByDefault(boolean visible);
}
