package org.bukkit.util;

public class Vector {
  public Vector(double x, double y, double z) {}

  public native double getX();

  public native double getZ();
}
