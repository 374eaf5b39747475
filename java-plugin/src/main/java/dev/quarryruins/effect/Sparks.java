package dev.quarryruins.effect;

import dev.quarryruins.protocol.Particles;
import dev.quarryruins.server.Names;
import java.util.Optional;
import java.util.stream.Stream;
import org.bukkit.Color;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Shows particles. Which of them need data, and of what type, differs by version. */
public final class Sparks {
  public static void show(Server server, Particles shown) {
    Particle particle = Names.find(Registry.PARTICLE_TYPE, shown.particle());
    World world = server.getWorld(shown.world());
    if (particle == null || world == null) {
      return;
    }
    Object data = data(particle.getDataType(), shown);
    if (data == null && particle.getDataType() != Void.class) {
      return;
    }
    int count = shown.count();
    double spread = shown.spread();
    Player viewer = shown.viewer() == null ? null : server.getPlayer(shown.viewer());
    if (shown.viewer() == null) {
      shown
          .points()
          .forEach(
              at ->
                  world.spawnParticle(
                      particle, at.x(), at.y(), at.z(), count, spread, spread, spread, 0, data));
    } else if (viewer != null && viewer.getWorld().equals(world)) {
      // Forced, or the client would draw nothing beyond 32 blocks.
      shown
          .points()
          .forEach(
              at ->
                  viewer.spawnParticle(
                      particle, at.x(), at.y(), at.z(), count, spread, spread, spread, 0, data,
                      true));
    }
  }

  private static @Nullable Object data(Class<?> type, Particles shown) {
    Color color = Color.fromRGB(shown.color() & 0xFFFFFF);
    if (type == Void.class) {
      return null;
    }
    if (type == Particle.DustTransition.class) {
      return new Particle.DustTransition(color, color, shown.size());
    }
    return Stream.of(color, 1f, 0, Material.STONE.createBlockData(), new ItemStack(Material.STONE))
        .filter(type::isInstance)
        .map(Object.class::cast)
        .findFirst()
        .or(() -> colored(type, color, shown.size()))
        .orElse(null);
  }

  /** Dust takes these two, and so do spells, whose class exists only from 1.21.9. */
  private static Optional<Object> colored(Class<?> type, Color color, float size) {
    try {
      return Optional.of(type.getConstructor(Color.class, float.class).newInstance(color, size));
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }

  private Sparks() {}
}
