package dev.quarryruins.mock;

import static net.bytebuddy.matcher.ElementMatchers.namedOneOf;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.FieldAccessor;
import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Monster;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.EntityTypesMock;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** MockBukkit's mobs, each subclassed to keep the two flags that it does not implement. */
public final class TestMobs {
  private static final Map<Class<?>, Class<?>> SUBCLASSES = new HashMap<>();

  /** A mob that is not in the world yet. */
  public static <T extends Entity> T create(Class<T> type, Location at, ServerMock server) {
    Class<?> subclass =
        SUBCLASSES.computeIfAbsent(
            EntityTypesMock.createEntity(type, server).getClass(), TestMobs::subclass);
    try {
      MobMock mob =
          (MobMock)
              subclass
                  .getConstructor(ServerMock.class, UUID.class)
                  .newInstance(server, UUID.randomUUID());
      mob.setLocation(at);
      mob.setRemoveWhenFarAway(true);
      mob.setCanPickupItems(true);
      if (mob instanceof Monster) {
        mob.registerAttribute(Attribute.ATTACK_DAMAGE);
      }
      return type.cast(mob);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  public static void add(Mob mob, CreatureSpawnEvent.SpawnReason reason) {
    MockBukkit.getMock().registerEntity((EntityMock) mob);
    if (!new CreatureSpawnEvent(mob, reason).callEvent()) {
      // A server fires no removal event for an entity that never entered the world.
      List.copyOf(mob.getPersistentDataContainer().getKeys())
          .forEach(mob.getPersistentDataContainer()::remove);
      mob.remove();
    }
  }

  private static Class<?> subclass(Class<?> mock) {
    return new ByteBuddy()
        .subclass(mock)
        .defineField("removeWhenFarAway", boolean.class, Modifier.PRIVATE)
        .defineField("canPickupItems", boolean.class, Modifier.PRIVATE)
        .method(
            namedOneOf(
                "getRemoveWhenFarAway",
                "setRemoveWhenFarAway",
                "getCanPickupItems",
                "setCanPickupItems"))
        .intercept(FieldAccessor.ofBeanProperty())
        .make()
        .load(mock.getClassLoader())
        .getLoaded();
  }

  private TestMobs() {}
}
