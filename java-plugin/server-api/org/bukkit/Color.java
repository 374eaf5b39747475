package org.bukkit;

public final class Color {
  public static native Color fromRGB(int rgb);
}
