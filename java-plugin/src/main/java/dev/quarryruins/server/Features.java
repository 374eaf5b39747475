package dev.quarryruins.server;

import java.util.concurrent.CompletableFuture;
import org.bukkit.World;

/** What this server has, found by looking for it: version strings change their shape. */
public final class Features {
  public static boolean loadsChunksAsync() {
    try {
      return World.class
              .getMethod("getChunkAtAsync", int.class, int.class, boolean.class)
              .getReturnType()
          == CompletableFuture.class;
    } catch (NoSuchMethodException e) {
      return false;
    }
  }

  public static boolean hasClass(String name) {
    try {
      Class.forName(name, false, Features.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private Features() {}
}
