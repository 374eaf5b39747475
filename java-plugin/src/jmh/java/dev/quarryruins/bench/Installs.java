package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockTag;
import dev.quarryruins.protocol.Catalog;
import dev.quarryruins.protocol.ItemKind;
import dev.quarryruins.protocol.Startup;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes what a server would hand the core: a folder, and the game's names. */
final class Installs {
  private static final long START_MILLIS = 1_800_000_000_000L;

  /** With a copy of the land's folder, so that no trial sees what another stored. */
  static Startup startup(Land land, Path scratch) throws IOException {
    try (Stream<Path> files = Files.walk(land.folder())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = scratch.resolve(land.folder().relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
        // Or the core's first sync would wait for the whole copy.
        try (FileChannel channel = FileChannel.open(copy, StandardOpenOption.WRITE)) {
          channel.force(true);
        }
      }
    }
    return new Startup(
        scratch.toString(), "a benchmark", START_MILLIS, new UUID(7, 11), true, catalog());
  }

  /** From the tables that the simulated server uses. */
  private static Catalog catalog() throws IOException {
    Path tables = Path.of(System.getProperty("quarry.tables"));
    List<String> lines = new ArrayList<>(Files.readAllLines(tables.resolve("catalog.txt")));
    lines.addAll(Files.readAllLines(tables.resolve("tags.txt")));
    List<List<String>> rows = lines.stream().map(line -> List.of(line.split(" ", -1))).toList();
    return new Catalog(
        names(rows, "block"),
        of(rows, "item")
            .map(row -> new ItemKind(key(row.get(1)), Integer.parseInt(row.get(2))))
            .toList(),
        names(rows, "mob"),
        names(rows, "enchantment"),
        names(rows, "biome"),
        names(rows, "sound"),
        names(rows, "particle"),
        names(rows, "effect"),
        of(rows, "tag").map(Installs::tag).toList(),
        List.of());
  }

  private static BlockTag tag(List<String> row) {
    return new BlockTag(key(row.get(1)), row.stream().skip(2).map(Installs::key).toList());
  }

  private static List<String> names(List<List<String>> rows, String kind) {
    return of(rows, kind).map(row -> key(row.get(1))).toList();
  }

  private static Stream<List<String>> of(List<List<String>> rows, String kind) {
    return rows.stream().filter(row -> row.getFirst().equals(kind));
  }

  private static String key(String name) {
    return "minecraft:" + name;
  }

  private Installs() {}
}
