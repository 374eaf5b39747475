package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AreaTest {
  @Test
  void theGridsPartsHoldEachColumnOnceAndCrossNoLine() {
    Random random = new Random(4);
    for (int round = 0; round < 200; round++) {
      int x = random.nextInt(-40, 40);
      int z = random.nextInt(-40, 40);
      int side = random.nextInt(1, 25);
      Area area = new Area(x, z, x + random.nextInt(30), z + random.nextInt(30));
      List<Area> parts = area.byGrid(side);
      assertEquals(columns(List.of(area)), columns(parts));
      for (Area part : parts) {
        assertEquals(Math.floorDiv(part.minX(), side), Math.floorDiv(part.maxX(), side));
        assertEquals(Math.floorDiv(part.minZ(), side), Math.floorDiv(part.maxZ(), side));
      }
    }
  }

  private static List<String> columns(List<Area> areas) {
    List<String> columns = new ArrayList<>();
    for (Area area : areas) {
      for (int x = area.minX(); x <= area.maxX(); x++) {
        for (int z = area.minZ(); z <= area.maxZ(); z++) {
          columns.add(x + " " + z);
        }
      }
    }
    return columns.stream().sorted().toList();
  }
}
