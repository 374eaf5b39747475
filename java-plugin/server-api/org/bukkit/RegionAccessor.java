package org.bukkit;

import java.util.function.Consumer;
import org.bukkit.block.Biome;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public interface RegionAccessor {
  Biome getBiome(int x, int y, int z);

  <T extends Entity> T spawn(
      Location location,
      Class<T> type,
      boolean randomize,
      @Nullable Consumer<? super T> beforeSpawn);
}
