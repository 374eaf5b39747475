package dev.quarryruins.bridge;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Fill;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Stamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One flat world with its surface at y 63. */
final class FakeLand {
  static final UUID WORLD = new UUID(1, 1);
  private static final String AIR = "minecraft:air";

  private final Map<BlockPos, String> changed = new HashMap<>();
  private final Map<ChunkPos, Map<String, Stamp>> stamps = new HashMap<>();

  static Place place(int x, int y, int z) {
    return new Place(WORLD, new BlockPos(x, y, z));
  }

  String block(BlockPos pos) {
    return changed.getOrDefault(pos, generated(pos));
  }

  boolean isUntouched() {
    return changed.keySet().stream().allMatch(pos -> block(pos).equals(generated(pos)));
  }

  List<Stamp> stamps(ChunkPos chunk) {
    return List.copyOf(stamps.getOrDefault(chunk, Map.of()).values());
  }

  Blocks read(Bounds bounds) {
    List<String> states = positions(bounds).stream().map(this::block).toList();
    List<String> palette = states.stream().distinct().toList();
    int[] cells = states.stream().mapToInt(state -> palette.indexOf(state) + 1).toArray();
    return new Blocks(bounds, palette, cells, List.of());
  }

  void write(Blocks blocks, Stamp stamp) {
    List<BlockPos> positions = positions(blocks.bounds());
    for (int i = 0; i < positions.size(); i++) {
      if (blocks.cells()[i] != 0) {
        changed.put(positions.get(i), blocks.palette().get(blocks.cells()[i] - 1));
      }
    }
    stamps
        .computeIfAbsent(chunkOf(blocks.bounds()), chunk -> new HashMap<>())
        .put(stamp.owner(), stamp);
  }

  List<Fill> probe(Bounds bounds) {
    return positions(bounds).stream()
        .map(pos -> block(pos).equals(AIR) ? Fill.OPEN : Fill.SOLID)
        .toList();
  }

  static ChunkPos chunkOf(Bounds bounds) {
    return new ChunkPos(WORLD, bounds.min().x() >> 4, bounds.min().z() >> 4);
  }

  private static String generated(BlockPos pos) {
    return pos.y() > 63 ? AIR : "minecraft:stone";
  }

  private static List<BlockPos> positions(Bounds bounds) {
    List<BlockPos> positions = new ArrayList<>();
    for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
      for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
        for (int x = bounds.min().x(); x <= bounds.max().x(); x++) {
          positions.add(new BlockPos(x, y, z));
        }
      }
    }
    return positions;
  }
}
