package org.bukkit.util;

public class BoundingBox {
  public BoundingBox(double x1, double y1, double z1, double x2, double y2, double z2) {}

  public native double getMinX();

  public native double getMinY();

  public native double getMinZ();

  public native double getMaxX();

  public native double getMaxY();

  public native double getMaxZ();

  public native double getVolume();

  @Override
  public native BoundingBox clone();
}
