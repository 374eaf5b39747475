package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Objection;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Setup;
import java.util.List;
import java.util.Set;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** The shim on a scripted core, for the parts of the protocol one at a time. */
abstract class OnScriptedCore extends OnServer {
  static final Setup SETUP =
      new Setup(
          List.of("quarryruins.bypass", "quarryruins.command.help"),
          List.of("quarryruins.bypass"),
          "grants/test");

  private static final Set<Class<?>> ROUTINE =
      Set.of(Event.SkySeen.class, Event.EntitiesLoaded.class, Event.Carries.class);

  /** Holds the commands and listeners of a shim that the test starts itself. */
  public static class Blank extends JavaPlugin {}

  final ScriptedCore core = new ScriptedCore();
  final ChunkPos origin = new ChunkPos(world.getUID(), 0, 0);
  Shim shim;

  @BeforeEach
  final void startShim() {
    world.load(0, 0);
    JavaPlugin plugin = load(Blank.class);
    server.getPluginManager().enablePlugin(plugin);
    shim = new Shim(plugin, core, SETUP);
    shim.start();
    apply(new Action.SetBudget(Integer.MAX_VALUE));
  }

  /** Applies the actions, and returns the events since the last look, but for the routine ones. */
  final List<Event> apply(Action... actions) {
    return everything(actions).stream()
        .filter(event -> !ROUTINE.contains(event.getClass()))
        .toList();
  }

  final List<Event> everything(Action... actions) {
    core.actions.addAll(List.of(actions));
    ticks(2);
    List<Event> events = List.copyOf(core.events);
    core.events.clear();
    return events;
  }

  final List<Event> heard() {
    return apply();
  }

  /** Null if the box is free. */
  final Objection vet(Bounds bounds, boolean claimsOnly) {
    return only(Event.Vetted.class, apply(new Action.Vet(1, world.getUID(), bounds, claimsOnly)))
        .objection();
  }

  final TestPlayer join(String name) {
    TestPlayer player = server.join(name, world.at(8.5, 64, 8.5));
    heard();
    return player;
  }

  final Place place(int x, int y, int z) {
    return new Place(world.getUID(), new BlockPos(x, y, z));
  }

  final Action.Spawn spawning(String mob) {
    return new Action.Spawn(
        "lease",
        place(3, 64, 4),
        Specs.fighter("minecraft:" + mob, null, null, 1, 1, null, List.of()),
        1);
  }

  final MobMock spawn(Action.Spawn action) {
    return (MobMock) server.getEntity(only(Event.Spawned.class, apply(action)).entity());
  }

  static Bounds box(int x1, int y1, int z1, int x2, int y2, int z2) {
    return new Bounds(new BlockPos(x1, y1, z1), new BlockPos(x2, y2, z2));
  }

  static <T> T only(Class<T> type, List<?> list) {
    assertEquals(1, list.size(), list::toString);
    return assertInstanceOf(type, list.getFirst());
  }
}
