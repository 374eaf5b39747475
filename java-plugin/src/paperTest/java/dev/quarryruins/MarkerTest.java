package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Marker;
import dev.quarryruins.protocol.Reply;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.kyori.adventure.text.Component;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.TextDisplay;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Labelled boxes that only one player sees, and the block that a player looks at. */
class MarkerTest extends OnScriptedCore {
  private static final Marker POINT = new Marker(box(5, 64, 5, 5, 64, 5), 0x123456, "guard");
  private static final Marker AREA = new Marker(box(1, 64, 1, 4, 66, 2), 0xffffff, "");

  private TestPlayer ada;

  @BeforeEach
  void joinAda() {
    ada = join("ada");
  }

  @Test
  void aMarkerIsPrivateUnsavedAndLoadsNoChunk() {
    TestPlayer bob = join("bob");
    show(POINT, new Marker(box(800, 64, 5, 800, 64, 5), 0, "far"));
    assertEquals(2, ada.shown.size());
    BlockDisplay outline = (BlockDisplay) ada.shown.getFirst();
    assertTrue(outline.isGlowing());
    assertEquals(Color.fromRGB(0x123456), outline.getGlowColorOverride());
    assertEquals(world.at(5.5, 64.5, 5.5), outline.getLocation());
    assertEquals(Component.text("guard"), ((TextDisplay) ada.shown.getLast()).text());
    ada.shown.forEach(
        display -> assertFalse(display.isVisibleByDefault() || display.isPersistent()));
    assertEquals(List.of(), bob.shown);
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void onlyWhatChangedOrWasLostIsDrawnAgain() {
    show(POINT, AREA);
    assertEquals(2 + 12, alive());
    show(POINT);
    assertEquals(2, alive());
    assertEquals(14, ada.shown.stream().distinct().count());
    ada.shown.getFirst().remove();
    show(POINT);
    assertEquals(2, alive());
    show();
    assertEquals(0, alive());
  }

  @Test
  void aDisplayThatIsKeptIsShownAgain() {
    show(POINT);
    Set<Entity> displays = Set.copyOf(ada.shown);
    ada.shown.clear();
    show(POINT);
    assertEquals(displays, Set.copyOf(ada.shown));
  }

  @Test
  void manyMarkersAreDrawnOverSeveralTicks() {
    show(
        IntStream.range(0, 100)
            .mapToObj(y -> new Marker(box(1, y, 1, 1, y, 1), 0, "label"))
            .toArray(Marker[]::new));
    assertEquals(64, alive());
    ticks(3);
    assertEquals(200, alive());
  }

  @Test
  void eachEdgeStandsAtItsOwnMiddleAndNeedsOnlyThatChunk() {
    show(new Marker(box(0, 64, 0, 200, 70, 10), 0, ""));
    assertEquals(4, alive());
    ada.shown.forEach(edge -> assertEquals(0.5, edge.getLocation().getX()));
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void markersEndWithAQuitARebuildAnotherWorldAndAStop() {
    List<Runnable> ends =
        List.of(
            () -> assertTrue(ada.disconnect() && ada.reconnect()),
            () -> {
              core.fault = new Reply.Rebuilt("it was rebuilt");
              ticks(2);
            },
            () -> {
              ada.teleport(server.addTestWorld("nether").at(1, 64, 1));
              ada.teleport(world.at(1, 64, 1));
            },
            shim::stop);
    for (Runnable end : ends) {
      show(POINT);
      assertEquals(2, alive());
      end.run();
      assertEquals(0, alive());
    }
    assertEquals(1, takeWarnings("it was rebuilt"));
  }

  @Test
  void theAimIsToldBeforeACommandWhenItHasChanged() {
    ada.target = world.getBlockAt(8, 63, 10);
    assertEquals(List.of(), heard());
    run(ada, "help");
    run(ada, "help");
    assertEquals(
        List.of(new Event.PlayerAims(ada.getUniqueId(), new BlockPos(8, 63, 10))), heard());
    ada.target = null;
    run(ada, "help");
    assertEquals(List.of(new Event.PlayerAims(ada.getUniqueId(), null)), heard());
  }

  @Test
  void theRayEndsBeforeAChunkThatIsNotLoaded() {
    ada.teleport(new Location(world, 8.5, 64, 8.5, 0, 0));
    run(ada, "help");
    assertEquals(7, ada.reach);
    for (int z = 1; z <= 4; z++) {
      world.load(0, z);
    }
    run(ada, "help");
    assertEquals(64, ada.reach);
  }

  private void show(Marker... markers) {
    apply(new Action.ShowMarkers(ada.getUniqueId(), world.getUID(), List.of(markers)));
  }

  private long alive() {
    return ada.shown.stream().distinct().filter(Entity::isValid).count();
  }
}
