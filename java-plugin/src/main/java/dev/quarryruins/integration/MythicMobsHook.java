package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** MythicMobs 5. */
final class MythicMobsHook {
  private final MethodHandle instance;
  private final MethodHandle getHelper;
  private final MethodHandle spawn;
  private final Class<?> unknownMob;

  MythicMobsHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> helper = foreign.type("io.lumine.mythic.bukkit.BukkitAPIHelper");
    instance = instance(foreign);
    getHelper = foreign.method(instance.type().returnType(), "getAPIHelper", helper);
    spawn =
        foreign.method(
            helper, "spawnMythicMob", Entity.class, String.class, Location.class, int.class);
    unknownMob = foreign.type("io.lumine.mythic.api.exceptions.InvalidMobTypeException");
  }

  static MethodHandle instance(Foreign foreign) throws ReflectiveOperationException {
    Class<?> main = foreign.type("io.lumine.mythic.bukkit.MythicBukkit");
    return foreign.staticMethod(main, "inst", main);
  }

  /** Null for a name that it does not know. */
  @Nullable Entity spawn(String name, Location location, int level) throws Throwable {
    try {
      return (Entity) spawn.invoke(getHelper.invoke(instance.invoke()), name, location, level);
    } catch (Exception e) {
      if (unknownMob.isInstance(e)) {
        return null;
      }
      throw e;
    }
  }
}
