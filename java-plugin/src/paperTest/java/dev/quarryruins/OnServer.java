package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.mock.TestServer;
import dev.quarryruins.mock.TestWorld;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.InvalidDescriptionException;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.AfterEach;
import org.mockbukkit.mockbukkit.MockBukkit;

/**
 * A fresh server for each test. The shim logs what the server throws and goes on, so a warning that
 * the test did not expect fails it.
 */
abstract class OnServer {
  /** Only a test that fails waits this long. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  final TestServer server = MockBukkit.mock(new TestServer());
  final TestWorld world = server.addTestWorld("world");
  private final List<LogRecord> warnings = new ArrayList<>();

  @AfterEach
  final void shutDown() {
    MockBukkit.unmock();
    if (!warnings.isEmpty()) {
      throw new AssertionError(
          "the plugin logged: " + warnings.getFirst().getMessage(),
          warnings.getFirst().getThrown());
    }
  }

  /** Loads a plugin under the jar's plugin.yml, and does not enable it. */
  final JavaPlugin load(Class<? extends JavaPlugin> type) {
    try (InputStream yml = QuarryRuinsPlugin.class.getResourceAsStream("/plugin.yml")) {
      PluginDescriptionFile description = new PluginDescriptionFile(yml);
      JavaPlugin plugin =
          (JavaPlugin) server.getPluginManager().loadPlugin(type, description, new Object[0]);
      description.getPermissions().forEach(server.getPluginManager()::addPermission);
      plugin
          .getLogger()
          .setFilter(
              entry -> {
                if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                  warnings.add(entry);
                }
                return false;
              });
      return plugin;
    } catch (IOException | InvalidDescriptionException e) {
      throw new AssertionError(e);
    }
  }

  /** Accounts for the warnings that hold the text, and returns how many there were. */
  final int takeWarnings(String text) {
    int before = warnings.size();
    warnings.removeIf(entry -> entry.getMessage().contains(text));
    return before - warnings.size();
  }

  /** MockBukkit lacks the properties of some blocks, such as walls and ladders. */
  final void forgiveDroppedProperties() {
    warnings.removeIf(
        entry ->
            entry.getMessage().contains("placed without")
                && !entry.getMessage().contains("no such block")
                && !entry.getMessage().contains("the block entity"));
  }

  /** Listens as another plugin would. */
  final <T extends org.bukkit.event.Event> void otherPlugin(Class<T> type, Consumer<T> handler) {
    server
        .getPluginManager()
        .registerEvent(
            type,
            new Listener() {},
            EventPriority.NORMAL,
            (listener, event) -> {
              if (type.isInstance(event)) {
                handler.accept(type.cast(event));
              }
            },
            MockBukkit.createMockPlugin());
  }

  final void loadChunksAroundOrigin() {
    for (int x = -1; x <= 2; x++) {
      for (int z = -1; z <= 2; z++) {
        world.load(x, z);
      }
    }
  }

  final void ticks(int count) {
    for (int i = 0; i < count; i++) {
      server.tick();
    }
  }

  /** Ticks, leaving the core's workers time to answer. */
  final void until(String what, BooleanSupplier done) {
    long start = System.nanoTime();
    while (!done.getAsBoolean()) {
      assertTrue(System.nanoTime() - start < PATIENCE.toNanos(), () -> "never: " + what);
      server.tick();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }

  /** Types {@code /qr} and the rest, and returns the lines that came back at once. */
  final String run(TestPlayer player, String rest) {
    int before = player.told().size();
    player.performCommand("qr " + rest);
    return String.join("\n", player.told().subList(before, player.told().size()));
  }
}
