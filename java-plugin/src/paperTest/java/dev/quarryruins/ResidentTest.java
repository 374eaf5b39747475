package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestMobs;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Tenure;
import java.util.List;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Wolf;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTameEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.EntityTransformEvent.TransformReason;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** Creatures that are saved with their chunk. */
class ResidentTest extends OnScriptedCore {
  private MobMock cow;
  private UUID id;

  @BeforeEach
  void settle() {
    cow = resident("cow");
    id = cow.getUniqueId();
  }

  @Test
  void itIsSavedAndNeverDespawns() {
    assertTrue(cow.isPersistent());
    assertFalse(cow.getRemoveWhenFarAway());
    assertTrue(
        cow.getPersistentDataContainer().has(NamespacedKey.fromString("quarryruins:resident")));
    assertFalse(
        new EntityPickupItemEvent(cow, Hands.loose(new ItemStack(Material.DIRT)), 0).callEvent());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void itIsSeenAndLeavesOnceThenAppearsBeforeItsChunkIsComplete(boolean toDisk) {
    cow.setHealth(cow.getHealth() / 2);
    world.unload(0, 0, toDisk);
    assertEquals(
        List.of(
            seen(0.5f, false),
            new Event.CreatureLeft(id, Departure.UNLOADED),
            new Event.ChunkUnloaded(origin)),
        arrivals());
    assertTrue(cow.isValid());
    world.load(0, 0);
    List<Event> events = arrivals();
    assertInstanceOf(Event.ChunkLoaded.class, events.getFirst());
    assertEquals(
        List.of(appeared(), new Event.EntitiesLoaded(origin)), events.subList(1, events.size()));
  }

  @Test
  void aChunkIsNotCompleteUntilItsLateEntitiesArrive() {
    world.unload(0, 0, true);
    heard();
    world.entitiesComeLate = true;
    world.load(0, 0);
    ticks(40);
    only(Event.ChunkLoaded.class, arrivals());
    world.loadEntities(0, 0);
    assertEquals(List.of(appeared(), new Event.EntitiesLoaded(origin)), arrivals());
  }

  @Test
  void aChunkWhoseEntitiesNeverUnloadedIsCompleteWithNoEvent() {
    new ChunkUnloadEvent(world.load(0, 0)).callEvent();
    new ChunkLoadEvent(world.load(0, 0), false).callEvent();
    assertEquals(new Event.EntitiesLoaded(origin), arrivals().getLast());
  }

  @Test
  void aRebuiltCoreIsToldOfItAndAFightsCreatureIsRemoved() {
    MobMock zombie = spawn(spawning("zombie"));
    core.fault = new Reply.Rebuilt("it was rebuilt");
    List<Event> events = arrivals();
    assertEquals(List.of(appeared(), new Event.EntitiesLoaded(origin)), events.subList(2, 4));
    assertTrue(cow.isValid());
    assertFalse(zombie.isValid());
    assertEquals(1, takeWarnings("it was rebuilt"));
  }

  @Test
  void itIsSeenBeforeTheCoreStopsAndStays() {
    shim.stop();
    assertEquals(List.of(seen(1, false)), core.events);
    assertTrue(cow.isValid());
  }

  @Test
  void itIsBusyWithATargetARiderOrAMount() {
    MobMock other = spawn(spawning("zombie"));
    cow.setTarget(other);
    assertEquals(List.of(seen(1, true)), inspect());
    cow.setTarget(null);
    assertEquals(List.of(seen(1, false)), inspect());
    cow.addPassenger(other);
    assertEquals(List.of(seen(1, true)), inspect());
    other.leaveVehicle();
    spawn(spawning("spider")).addPassenger(cow);
    assertTrue(only(Event.CreatureSeen.class, inspect()).busy());
  }

  @Test
  void aRiderWhoQuitsTakesItAlong() {
    new EntityRemoveEvent(cow, EntityRemoveEvent.Cause.PLAYER_QUIT).callEvent();
    assertEquals(List.of(seen(1, false), new Event.CreatureLeft(id, Departure.UNLOADED)), heard());
  }

  @ParameterizedTest
  @EnumSource(names = {"DROWNED", "SPLIT"})
  void itsHeirsAreResidents(TransformReason reason) {
    Slime heir = TestMobs.create(Slime.class, cow.getLocation(), server);
    new EntityTransformEvent(cow, List.of(heir), reason).callEvent();
    TestMobs.add(heir, SpawnReason.DEFAULT);
    assertEquals(
        new Event.CreatureAppeared(heir.getUniqueId(), "home", place(3, 64, 4)), heard().getLast());
    world.unload(0, 0, true);
    assertTrue(heir.isValid() && heir.isPersistent());
  }

  @Test
  void adoptingItKeepsItSaved() {
    apply(new Action.Adopt(id, "next"));
    assertTrue(cow.isPersistent());
  }

  @Test
  void aReleasedCreatureIsLikeAnyOther() {
    apply(new Action.Release(id));
    assertTrue(cow.getPersistentDataContainer().isEmpty());
    assertTrue(cow.isPersistent() && cow.getRemoveWhenFarAway() && cow.getCanPickupItems());
    world.unload(0, 0, true);
    only(Event.ChunkUnloaded.class, heard());
  }

  @Test
  void tamingIsReportedUnlessCancelledAndAPetDoesNotDespawn() {
    TestPlayer ada = join("ada");
    Wolf wolf = (Wolf) resident("wolf");
    new EntityTameEvent(wolf, ada).callEvent();
    wolf.setOwner(ada);
    otherPlugin(EntityTameEvent.class, event -> event.setCancelled(true));
    new EntityTameEvent(wolf, ada).callEvent();
    assertEquals(
        List.of(new Event.CreatureTamed(wolf.getUniqueId(), ada.getUniqueId())),
        apply(new Action.Release(wolf.getUniqueId())));
    assertFalse(wolf.getRemoveWhenFarAway());
  }

  @Test
  void oneThatIsTamedWhileTheCoreIsDownIsReleasedAtOnce() {
    TestPlayer ada = join("ada");
    MobMock wolf = resident("wolf");
    core.fault = new Reply.Down("it is down");
    ticks(2);
    new EntityTameEvent(wolf, ada).callEvent();
    assertTrue(wolf.getPersistentDataContainer().isEmpty());
    assertFalse(wolf.getRemoveWhenFarAway());
    assertEquals(1, takeWarnings("it is down"));
  }

  private MobMock resident(String mob) {
    return spawn(
        new Action.Spawn(
            "home", place(3, 64, 4), Specs.creature("minecraft:" + mob, Tenure.RESIDENT, null), 1));
  }

  private List<Event> arrivals() {
    return everything().stream().filter(event -> !(event instanceof Event.SkySeen)).toList();
  }

  private List<Event> inspect() {
    return apply(new Action.Inspect(List.of(id)));
  }

  private Event seen(float health, boolean busy) {
    return new Event.CreatureSeen(id, place(3, 64, 4), health, busy);
  }

  private Event appeared() {
    return new Event.CreatureAppeared(id, "home", place(3, 64, 4));
  }
}
