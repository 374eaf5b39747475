package dev.quarryruins.land;

import dev.quarryruins.host.Area;
import dev.quarryruins.protocol.Objection;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.WorldBorder;
import org.jspecify.annotations.Nullable;

/** The world border, as it stands now if it is moving. */
final class Border {
  static @Nullable Objection check(World world, Area area) {
    WorldBorder border = world.getWorldBorder();
    Location centre = border.getCenter();
    double reach = border.getSize() / 2;
    boolean inside =
        area.minX() >= centre.getX() - reach
            && area.minZ() >= centre.getZ() - reach
            && area.maxX() + 1.0 <= centre.getX() + reach
            && area.maxZ() + 1.0 <= centre.getZ() + reach;
    return inside ? null : new Objection.Border();
  }

  private Border() {}
}
