package dev.quarryruins.claim;

import dev.quarryruins.host.Area;
import org.bukkit.World;

/** The calls into one claim plugin. They are method handles, which may throw anything. */
interface Hook {
  /** The area lies inside one chunk, which need not be loaded. */
  boolean isClaimed(World world, Area area) throws Throwable;
}
