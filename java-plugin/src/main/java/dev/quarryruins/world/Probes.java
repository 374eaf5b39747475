package dev.quarryruins.world;

import dev.quarryruins.host.Boxes;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Fill;
import dev.quarryruins.protocol.Occupant;
import dev.quarryruins.server.Places;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.Waterlogged;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** Looks at a small box, and loads no chunk. */
public final class Probes {
  /** In blocks. */
  private static final double TALLEST_COVER = 0.25;

  private static final Set<String> HAZARDS =
      Set.of(
          "cactus",
          "campfire",
          "cobweb",
          "fire",
          "lava_cauldron",
          "magma_block",
          "pointed_dripstone",
          "powder_snow",
          "soul_campfire",
          "soul_fire",
          "sweet_berry_bush",
          "wither_rose");

  /** Always under water, with no property that says so. */
  private static final Set<String> SUBMERGED =
      Set.of("bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass", "water");

  public static List<Fill> fills(@Nullable World world, Bounds bounds) {
    return IntStream.range(0, Boxes.volume(bounds))
        .mapToObj(cell -> world == null ? Fill.UNKNOWN : fill(world, Boxes.posAt(bounds, cell)))
        .toList();
  }

  static List<Occupant> occupants(World world, Bounds bounds) {
    BlockPos min = bounds.min();
    BlockPos max = bounds.max();
    BoundingBox box =
        new BoundingBox(min.x(), min.y(), min.z(), max.x() + 1.0, max.y() + 1.0, max.z() + 1.0);
    return world.getNearbyEntities(box).stream()
        .filter(entity -> entity instanceof LivingEntity && !entity.isDead())
        .map(entity -> new Occupant(entity.getUniqueId(), Places.pos(entity.getLocation())))
        .toList();
  }

  private static Fill fill(World world, BlockPos pos) {
    if (pos.y() < world.getMinHeight()
        || pos.y() >= world.getMaxHeight()
        || !Places.isLoaded(world, pos)) {
      return Fill.UNKNOWN;
    }
    Block block = Places.block(world, pos);
    Material type = block.getType();
    if (type.isAir()) {
      return Fill.OPEN;
    }
    if (type == Material.LAVA) {
      return Fill.LAVA;
    }
    String name = ((Keyed) type).getKey().getKey();
    if (HAZARDS.contains(name)) {
      return Fill.HAZARD;
    }
    Collection<BoundingBox> shape = block.getCollisionShape().getBoundingBoxes();
    if (shape.stream().anyMatch(box -> box.getMaxY() > TALLEST_COVER)) {
      return isWholeCube(shape) ? Fill.SOLID : Fill.PARTIAL;
    }
    if (SUBMERGED.contains(name)
        || (block.getBlockData() instanceof Waterlogged data && data.isWaterlogged())) {
      return Fill.WATER;
    }
    // One layer of snow has no collision at all.
    return shape.isEmpty() && type != Material.SNOW ? Fill.OPEN : Fill.COVER;
  }

  /** The boxes count from the block's own corner. */
  private static boolean isWholeCube(Collection<BoundingBox> shape) {
    return shape.stream().anyMatch(box -> box.getVolume() == 1 && box.getMaxY() == 1);
  }

  private Probes() {}
}
