package dev.quarryruins.mock;

import dev.quarryruins.host.Area;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.World;

/**
 * What the stand-ins for the claim plugins answer from. The stand-ins have the real plugins' names
 * and signatures, so far as the hooks use them, and keep their state here since most are static.
 */
public final class Deeds {
  /** Claimed columns. */
  public record Deed(World world, Area area) {}

  public static final List<Deed> ALL = new ArrayList<>();
  public static boolean ready;
  public static boolean broken;
  public static boolean worldGuardUsesRegions;
  public static int townBlockSize;

  public static void reset() {
    ALL.clear();
    ready = true;
    broken = false;
    worldGuardUsesRegions = true;
    townBlockSize = 16;
  }

  public static List<Deed> overlapping(Area area) {
    if (broken) {
      throw new IllegalStateException("its index is corrupt");
    }
    return ALL.stream().filter(deed -> ready && deed.area().overlaps(area)).toList();
  }

  public static boolean any(String world, Area area) {
    return overlapping(area).stream().anyMatch(deed -> deed.world().getName().equals(world));
  }

  public static Area cell(int x, int z, int side) {
    return new Area(x * side, z * side, x * side + side - 1, z * side + side - 1);
  }

  private Deeds() {}
}
