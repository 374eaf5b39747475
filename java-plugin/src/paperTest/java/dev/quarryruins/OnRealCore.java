package dev.quarryruins;

import static org.bukkit.event.block.Action.RIGHT_CLICK_BLOCK;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.server.Marks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.EntityType;
import org.bukkit.event.Event.Result;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** The built jar with its native library, and the scenario pack as its content. */
abstract class OnRealCore extends OnServer {
  JavaPlugin plugin;
  TestPlayer admin;

  @BeforeEach
  final void enable() throws IOException {
    plugin = load(QuarryRuinsPlugin.class);
    Path pack = Path.of(System.getProperty("quarry.pack"));
    try (Stream<Path> files = Files.walk(pack)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = plugin.getDataFolder().toPath().resolve(pack.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    for (Map.Entry<String, String> file : ownFiles().entrySet()) {
      Files.writeString(plugin.getDataFolder().toPath().resolve(file.getKey()), file.getValue());
    }
    server.getPluginManager().enablePlugin(plugin);
    assertTrue(plugin.isEnabled());
    admin = server.join("admin", world.at(1000, 64, 1000));
    admin.setOp(true);
  }

  /** What a test class writes over the pack, by path. */
  Map<String, String> ownFiles() {
    return Map.of();
  }

  final void restart() {
    server.getPluginManager().disablePlugin(plugin);
    server.getPluginManager().enablePlugin(plugin);
    assertTrue(plugin.isEnabled());
  }

  /** Waits until the player has a menu open, and returns it. */
  final InventoryView menuOf(TestPlayer player) {
    until(
        "a menu opens for one who was told " + player.told(),
        () -> player.getOpenInventory().getType() == InventoryType.CHEST);
    return player.getOpenInventory();
  }

  /** How many of one of our items the player carries. */
  static int carried(TestPlayer player, String kind) {
    return Arrays.stream(player.getInventory().getContents())
        .filter(stack -> Marks.has(stack) && Marks.of(stack).kind().equals(kind))
        .mapToInt(ItemStack::getAmount)
        .sum();
  }

  /** Builds the crypt from 0 63 0 to 10 68 10, with its chest at 5 64 9, and returns its id. */
  final String buildCrypt() {
    Matcher id = Pattern.compile("#(\\d+)").matcher(run(admin, "spawn crypt 0 63 0"));
    assertTrue(id.find(), () -> admin.told().toString());
    until("the ruin is built", () -> admin.wasTold("is built"));
    loadChunksAroundOrigin();
    ticks(2);
    return id.group(1);
  }

  /** Joins inside the crypt, and waits for its first stage. */
  final TestPlayer enterCrypt(String name) {
    TestPlayer player = server.join(name, world.at(5.5, 64, 2.5));
    untilMobs(3, 2, 0);
    return player;
  }

  final void clearCrypt(TestPlayer player) {
    kill(player, EntityType.ZOMBIE, 3);
    kill(player, EntityType.SKELETON, 2);
    untilMobs(0, 0, 1);
    kill(player, EntityType.WITHER_SKELETON, 1);
    until("the ruin is cleared", () -> player.wasTold("Test Crypt falls silent"));
  }

  final List<MobMock> mobs(EntityType type) {
    return world.getEntities().stream()
        .filter(entity -> entity.getType() == type)
        .map(MobMock.class::cast)
        .toList();
  }

  final void kill(TestPlayer player, EntityType type, int count) {
    mobs(type).subList(0, count).forEach(mob -> mob.simulateDamage(1000, player));
  }

  final void untilMobs(int zombies, int skeletons, int keepers) {
    List<Integer> wanted = List.of(zombies, skeletons, keepers);
    until(
        "the mobs are " + wanted,
        () ->
            wanted.equals(
                Stream.of(EntityType.ZOMBIE, EntityType.SKELETON, EntityType.WITHER_SKELETON)
                    .map(type -> mobs(type).size())
                    .toList()));
  }

  /** Whether the server would go on to open the real chest. */
  final boolean clickChest(TestPlayer player) {
    PlayerInteractEvent click =
        new PlayerInteractEvent(
            player,
            RIGHT_CLICK_BLOCK,
            null,
            world.getBlockAt(5, 64, 9),
            BlockFace.UP,
            EquipmentSlot.HAND);
    click.callEvent();
    return click.useInteractedBlock() != Result.DENY;
  }

  final boolean mayBreakWall(TestPlayer player) {
    return new BlockBreakEvent(world.getBlockAt(0, 65, 5), player).callEvent();
  }
}
