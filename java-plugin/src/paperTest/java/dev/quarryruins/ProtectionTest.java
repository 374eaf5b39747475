package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.routes.Attempt;
import dev.quarryruins.routes.Scene;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every route against the real core, at the crypt's west wall. */
class ProtectionTest extends OnRealCore {
  private TestPlayer ada;

  @BeforeEach
  void beInALockedRuin() {
    buildCrypt();
    ada = enterCrypt("ada");
  }

  @TestFactory
  Stream<DynamicTest> nothingChangesInsideALockedRuin() {
    return expect(false, Attempt.all(), 0, ada);
  }

  @TestFactory
  Stream<DynamicTest> everythingGoesAheadOneBlockOutside() {
    return expect(true, Attempt.all(), -1, ada);
  }

  @TestFactory
  Stream<DynamicTest> anAdminMayChangeALockedRuin() {
    return expect(true, Attempt.all().filter(Attempt::byPlayer), 0, admin);
  }

  @TestFactory
  Stream<DynamicTest> everythingGoesAheadOnceItIsCleared() {
    clearCrypt(ada);
    return expect(true, Attempt.all(), 0, ada);
  }

  @Test
  void aClickThatWouldEditIsRefusedAndADoorStillOpens() {
    assertFalse(mayClick(0, Material.REPEATER, Material.AIR));
    assertFalse(mayClick(0, Material.SPAWNER, Material.COW_SPAWN_EGG));
    assertFalse(mayClick(0, Material.SUSPICIOUS_SAND, Material.BRUSH));
    assertTrue(mayClick(0, Material.OAK_DOOR, Material.AIR));
    assertTrue(mayClick(-1, Material.REPEATER, Material.AIR));
  }

  private boolean mayClick(int x, Material type, Material held) {
    Block block = world.getBlockAt(x, 65, 5);
    block.setType(type);
    return new PlayerInteractEvent(
            ada, Action.RIGHT_CLICK_BLOCK, new ItemStack(held), block, BlockFace.UP)
        .callEvent();
  }

  private Stream<DynamicTest> expect(
      boolean goesAhead, Stream<Attempt> attempts, int x, Player player) {
    Block target = world.getBlockAt(x, 65, 5);
    return DynamicTest.stream(
        attempts,
        Attempt::name,
        attempt -> {
          for (int west = 0; west <= 3; west++) {
            target.getRelative(BlockFace.WEST, west).setType(Material.STONE_BRICKS);
          }
          assertEquals(goesAhead, attempt.goesAhead().test(new Scene(target, player)));
        });
  }
}
