package org.bukkit;

public enum Particle implements Keyed {
  ;

  @Override
  public native NamespacedKey getKey();

  public native Class<?> getDataType();

  public static class DustTransition {
    public DustTransition(Color from, Color to, float size) {}
  }
}
