package org.bukkit;

public enum Material implements Keyed {
  AIR,
  BIG_DRIPLEAF,
  FIRE,
  LAVA,
  LAVA_BUCKET,
  DRAGON_EGG,
  SNOW,
  SOUL_FIRE,

  WATER;

  @Override
  public native NamespacedKey getKey();

  public native int getMaxStackSize();

  public native boolean isAir();

  public native boolean isBlock();

  public native boolean isItem();
}
