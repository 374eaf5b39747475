package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.quarryruins.creature.Presence;
import dev.quarryruins.creature.SavedCreatures;
import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Gate;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.platform.SpigotSignListener;
import dev.quarryruins.protection.Guard;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Actors;
import dev.quarryruins.world.ChunkHolds;
import dev.quarryruins.world.ChunkLoader;
import dev.quarryruins.world.Stamps;
import dev.quarryruins.world.Worlds;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.Sign;
import org.bukkit.block.sign.Side;
import org.bukkit.event.player.PlayerSignOpenEvent;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** What stands in for Paper's extras on Spigot. */
class SpigotPathsTest extends OnScriptedCore {
  @Test
  void withNoAsyncLoadingOnlyALoadedChunkCanBeHeldWithoutBlocking() {
    JavaPlugin plugin = MockBukkit.createMockPlugin();
    ScriptedCore told = new ScriptedCore();
    Link link = new Link(told, plugin.getLogger(), () -> 0);
    Watchlist watchlist = new Watchlist();
    Worlds worlds =
        new Worlds(
            link, watchlist, new Stamps(), new SavedCreatures(link, watchlist, new Presence(link)));
    ChunkHolds holds =
        new ChunkHolds(
            plugin, link, new Faults(plugin.getLogger(), () -> 0), worlds, ChunkLoader.NONE);
    ChunkPos far = new ChunkPos(world.getUID(), 9, 9);

    holds.holdAsync(far);
    holds.holdAsync(origin);
    link.tick();

    assertEquals(
        List.of(new Event.ChunkNotHeld(far), new Event.ChunkHeld(origin, List.of())), told.events);
    assertFalse(world.isChunkLoaded(9, 9));
  }

  @Test
  @SuppressWarnings("removal")
  void spigotsSignEventIsAskedAbout() {
    ScriptedCore told = new ScriptedCore();
    told.judge = query -> new Verdict.DenyBlocks(new int[] {0});
    JavaPlugin plugin = MockBukkit.createMockPlugin();
    Actors actors = new Actors(SETUP);
    Gate gate = new Gate(new Link(told, plugin.getLogger(), () -> 0), new Watchlist());
    server
        .getPluginManager()
        .registerEvents(new SpigotSignListener(new Guard(gate, actors, actors::of)), plugin);
    Block sign = world.getBlockAt(1, 64, 1);
    sign.setType(Material.OAK_SIGN);

    assertFalse(
        new PlayerSignOpenEvent(
                join("ada"), (Sign) sign.getState(), Side.FRONT, PlayerSignOpenEvent.Cause.INTERACT)
            .callEvent());
    assertEquals(new Route.Edit(), only(Query.Change.class, told.queries).route());
  }
}
