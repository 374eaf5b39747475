package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/**
 * A world that {@code quarry bench --keep} made.
 *
 * @param folder the plugin's folder, which holds the same anchors in its database
 * @param anchors in the order of their ids, from 1
 * @param stamps of each chunk that a ruin was built in
 */
record Land(Path folder, List<Anchor> anchors, Map<ChunkPos, List<Stamp>> stamps) {
  static final UUID WORLD = UUID.fromString("e3b17c52-9d04-4f6a-b8c3-51a70e9f2d46");
  static final int GROUND_Y = 63;

  static Land read(int count) throws IOException {
    Path folder = Path.of(System.getProperty("quarry.worlds"), String.valueOf(count));
    Land land = new Land(folder, new ArrayList<>(), new HashMap<>());
    List<String> rows = Files.readAllLines(folder.resolve("anchors.csv"));
    rows.stream().skip(1).forEach(row -> land.add(row.split(",", -1)));
    Checks.that(land.anchors.size() == count, "anchors.csv has a row for each anchor");
    return land;
  }

  /** As wide as a real one, since small numbers take fewer bytes on the wire. */
  static UUID uuid(long number) {
    return new UUID(WORLD.getMostSignificantBits(), WORLD.getLeastSignificantBits() + number + 1);
  }

  /** Where the baselines' copy of the anchors is. */
  Path yaml() {
    return folder.resolveSibling(folder.getFileName() + ".yml");
  }

  Step.Load load(ChunkPos chunk) {
    return new Step.Load(chunk, stamps.getOrDefault(chunk, List.of()));
  }

  Anchor any(Random random) {
    return anchors.get(random.nextInt(anchors.size()));
  }

  private void add(String[] row) {
    int[] box = Arrays.stream(row, 1, 7).mapToInt(Integer::parseInt).toArray();
    BlockPos min = new BlockPos(box[0], box[1], box[2]);
    Anchor anchor =
        new Anchor(
            Long.parseLong(row[0]),
            WORLD,
            min,
            box[3] - min.x() + 1,
            box[4] - min.y() + 1,
            box[5] - min.z() + 1);
    anchors.add(anchor);
    List<Stamp> stamp = List.of(new Stamp(row[7], 1));
    anchor.chunks().forEach(chunk -> stamps.put(chunk, stamp));
  }
}
