package dev.quarryruins.claim;

import dev.quarryruins.protocol.Objection;
import org.bukkit.World;
import org.jspecify.annotations.Nullable;

/** One question about the land, small enough for one step of block work. */
@FunctionalInterface
public interface Check {
  @Nullable Objection run(World world);
}
