package dev.quarryruins.bridge;

import dev.quarryruins.protocol.Catalog;
import dev.quarryruins.protocol.ItemKind;
import dev.quarryruins.protocol.Startup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A plugin's folder that holds the scenarios' content. */
final class Pack {
  private static final Catalog CATALOG =
      new Catalog(
          keys("air stone dirt grass_block stone_bricks chest"),
          keys("diamond bow crossbow stone_sword iron_axe").stream()
              .map(id -> new ItemKind(id, 64))
              .toList(),
          keys("zombie skeleton wither_skeleton pillager husk vindicator"),
          List.of(),
          keys("plains"),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of());

  static Path copyTo(Path folder) throws IOException {
    Path pack = Path.of(System.getProperty("quarry.pack"));
    try (Stream<Path> files = Files.walk(pack)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(pack.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return folder;
  }

  static Startup startup(Path folder) {
    return new Startup(
        folder.toString(), "Test 1.0", FakeHost.START_MILLIS, new UUID(7, 11), true, CATALOG);
  }

  private static List<String> keys(String names) {
    return Stream.of(names.split(" ", -1)).map(name -> "minecraft:" + name).toList();
  }

  private Pack() {}
}
