package org.bukkit;

import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

public class Location {
  public Location(@Nullable World world, double x, double y, double z) {}

  public native @Nullable World getWorld();

  public native boolean isWorldLoaded();

  public native double getX();

  public native double getZ();

  public native int getBlockX();

  public native int getBlockY();

  public native int getBlockZ();

  public native float getYaw();

  public native float getPitch();

  public native void setYaw(float yaw);

  public native void setPitch(float pitch);

  public native Vector getDirection();

  public native Location setDirection(Vector direction);
}
