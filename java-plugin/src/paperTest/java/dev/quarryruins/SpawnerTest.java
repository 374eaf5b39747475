package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bukkit.entity.EntityType;
import org.bukkit.inventory.InventoryView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** A placed spawner, through the real jar. */
class SpawnerTest extends OnRealCore {
  @BeforeEach
  void place() {
    loadChunksAroundOrigin();
    admin.setLocation(world.at(8.5, 64, 8.5));
    run(admin, "spawner cow 5 8 1s");
    untilCows(5);
  }

  @Test
  void itRefillsAfterDeathsAndTakesItsCreaturesWhenRemoved() {
    kill(admin, EntityType.COW, 2);
    assertEquals(3, cows().size());
    untilCows(5);
    run(admin, "spawner remove");
    untilCows(0);
  }

  @Test
  void itsCreaturesOutliveAnUnloadingAndARestart() {
    Set<UUID> before = cows();
    for (int x = -1; x <= 2; x++) {
      for (int z = -1; z <= 2; z++) {
        world.unload(x, z, true);
      }
    }
    ticks(40);
    assertEquals(Set.of(), cows());
    loadChunksAroundOrigin();
    ticks(40);
    assertEquals(before, cows());
    restart();
    ticks(40);
    assertEquals(before, cows());
    kill(admin, EntityType.COW, 1);
    untilCows(5);
  }

  @Test
  void itsMenuGivesAndTakesNothing() {
    run(admin, "spawner edit");
    InventoryView menu = menuOf(admin);
    assertEquals(List.of(), Hands.tryEverywhere(menu));
    ticks(20);
    assertTrue(admin.getInventory().isEmpty());
  }

  private Set<UUID> cows() {
    return mobs(EntityType.COW).stream().map(MobMock::getUniqueId).collect(Collectors.toSet());
  }

  private void untilCows(int count) {
    until("there are " + count + " cows", () -> cows().size() == count);
  }
}
