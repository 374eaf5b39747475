package org.bukkit;

import org.bukkit.block.data.BlockData;

public enum Material implements Keyed {
  AIR,
  BARRIER,
  BRUSH,
  STONE,
  WHITE_STAINED_GLASS,
  SUSPICIOUS_GRAVEL,
  SUSPICIOUS_SAND,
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

  public native boolean isInteractable();

  public native BlockData createBlockData();
}
