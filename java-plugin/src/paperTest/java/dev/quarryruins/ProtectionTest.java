package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.routes.Attempt;
import dev.quarryruins.routes.Scene;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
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
