package org.bukkit;

public enum Material implements Keyed {
  AIR,
  FIRE,
  LAVA,
  LAVA_BUCKET,
  DRAGON_EGG,
  SNOW,
  SOUL_FIRE,
  SUSPICIOUS_GRAVEL,
  SUSPICIOUS_SAND,
  WATER;

  @Override
  public native NamespacedKey getKey();

  public native int getMaxStackSize();

  public native boolean isAir();

  public native boolean isBlock();

  public native boolean isItem();
}
