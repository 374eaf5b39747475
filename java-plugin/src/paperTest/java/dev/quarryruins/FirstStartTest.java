package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.quarryruins.mock.TestPlayer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;

/** The jar dropped into a server that has no folder for it yet. */
class FirstStartTest extends OnServer {
  /** Any warning about the content fails the test, so this checks it against the API's names. */
  @Test
  void theBundledRuinsLoadAndAreListedWithoutTheirRooms() throws IOException {
    JavaPlugin plugin = load(QuarryRuinsPlugin.class);
    Files.delete(plugin.getDataFolder().toPath());
    server.getPluginManager().enablePlugin(plugin);
    TestPlayer ada = server.join("ada", world.at(0, 64, 0));
    ticks(1);
    ada.performCommand("qr list");

    String[] bundled = new File(plugin.getDataFolder(), "templates").list();
    assertNotEquals(0, bundled.length);
    for (String template : bundled) {
      boolean isRoom = template.startsWith("undercroft_");
      assertEquals(!isRoom, ada.wasTold(template), () -> template + ": " + ada.told());
    }
  }

  @Test
  void everyBundledRuinIsBuiltOfBlocksThatTheApiKnows() {
    JavaPlugin plugin = load(QuarryRuinsPlugin.class);
    server.getPluginManager().enablePlugin(plugin);
    TestPlayer admin = server.join("admin", world.at(-1000, 64, 0));
    admin.setOp(true);
    ticks(1);
    String[] bundled = new File(plugin.getDataFolder(), "templates").list();
    assertNotEquals(0, bundled.length);
    for (int i = 0; i < bundled.length; i++) {
      run(admin, "spawn %s %d 63 0".formatted(bundled[i], i * 256));
      String built = "#" + (i + 1) + " is built";
      until(bundled[i] + " is built", () -> admin.wasTold(built));
    }
    forgiveDroppedProperties();
  }
}
