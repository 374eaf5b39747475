package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Specs;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.CreatureSpec;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.EquipmentSlot;
import dev.quarryruins.protocol.Equipped;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.SpawnRefusal;
import java.util.List;
import java.util.UUID;
import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Hoglin;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Vex;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

class SpawnTest extends OnScriptedCore {
  @Test
  @SuppressWarnings("deprecation")
  void aCreatureIsMadeToItsSpec() {
    Equipped sword =
        new Equipped(
            EquipmentSlot.MAIN_HAND,
            Specs.item("minecraft:iron_sword", 1, null, List.of(), List.of()));
    CreatureSpec spec =
        Specs.fighter("minecraft:zombie", "§cKeeper", 40f, 1.5f, 2, null, List.of(sword));
    Zombie zombie = (Zombie) spawn(new Action.Spawn("lease", place(3, 64, 4), spec, 0.5f));
    double ownDamage =
        world
            .spawn(world.at(0, 64, 0), Zombie.class)
            .getAttribute(Attribute.ATTACK_DAMAGE)
            .getValue();

    assertEquals(world.at(3.5, 64, 4.5), zombie.getLocation());
    assertEquals("§cKeeper", zombie.getCustomName());
    assertEquals(60, zombie.getAttribute(Attribute.MAX_HEALTH).getValue());
    assertEquals(30, zombie.getHealth());
    assertEquals(2 * ownDamage, zombie.getAttribute(Attribute.ATTACK_DAMAGE).getValue());
    assertEquals(Material.IRON_SWORD, zombie.getEquipment().getItemInMainHand().getType());
    assertEquals(0, zombie.getEquipment().getItemInMainHandDropChance());

    assertLeased(zombie);
  }

  @Test
  void aSlimesSizeIsSetBeforeItsHealth() {
    CreatureSpec spec = Specs.fighter("minecraft:slime", null, null, 2, 1, 4, List.of());
    assertEquals(32, spawn(new Action.Spawn("lease", place(3, 64, 4), spec, 1)).getHealth());
  }

  @Test
  void piglinsAndHoglinsStayWhatTheyAre() {
    assertTrue(((PiglinAbstract) spawn(spawning("piglin_brute"))).isImmuneToZombification());
    assertTrue(((Hoglin) spawn(spawning("hoglin"))).isImmuneToZombification());
  }

  @Test
  void onlyAWardenGetsTheServersOwnSetUp() {
    spawn(spawning("zombie"));
    spawn(spawning("warden"));
    assertEquals(List.of(EntityType.WARDEN), world.randomized);
  }

  @Test
  void eachRefusalHasItsReason() {
    assertRefused(SpawnRefusal.UNKNOWN_MOB, spawning("no_such_mob"));
    assertRefused(SpawnRefusal.UNKNOWN_MOB, spawning("arrow"));
    assertRefused(SpawnRefusal.UNKNOWN_MOB, spawning("player"));
    assertRefused(
        SpawnRefusal.CHUNK_NOT_LOADED,
        new Action.Spawn("lease", place(99, 64, 0), spawning("cow").spec(), 1));
    world.setDifficulty(Difficulty.PEACEFUL);
    assertRefused(SpawnRefusal.PEACEFUL, spawning("zombie"));
    assertEquals(EntityType.COW, spawn(spawning("cow")).getType());
  }

  @Test
  void aSpawnThatAnotherPluginCancelsIsOnlyRefused() {
    otherPlugin(CreatureSpawnEvent.class, event -> event.setCancelled(true));
    assertRefused(SpawnRefusal.CANCELLED, spawning("zombie"));
    assertEquals(List.of(), world.getEntities());
  }

  @Test
  void aSpawnThatThrowsIsAnsweredAndTheNextActionRuns() {
    Equipped unknown =
        new Equipped(
            EquipmentSlot.HEAD, Specs.item("minecraft:no_such_hat", 1, null, List.of(), List.of()));
    CreatureSpec spec = Specs.fighter("minecraft:zombie", null, null, 1, 1, null, List.of(unknown));
    List<Event> events = apply(new Action.Spawn("bad", place(3, 64, 4), spec, 1), spawning("cow"));
    assertEquals(
        List.of(
            new Event.SpawnRefused("bad", SpawnRefusal.CANCELLED),
            new Event.Spawned("lease", world.getEntities().getFirst().getUniqueId())),
        events);
    assertEquals(1, takeWarnings("no_such_hat"));
  }

  @Test
  void aSummonIsReportedAndCanBeAdopted() {
    world.spawn(world.at(1, 64, 1), Zombie.class, CreatureSpawnEvent.SpawnReason.REINFORCEMENTS);
    Vex vex = world.spawn(world.at(1.5, 65, 2.5), Vex.class, CreatureSpawnEvent.SpawnReason.SPELL);
    assertEquals(
        List.of(new Event.CreatureSummoned(vex.getUniqueId(), "minecraft:vex", place(1, 65, 2))),
        heard());
    apply(new Action.Adopt(vex.getUniqueId(), "lease"));
    assertLeased(vex);
  }

  @Test
  void aCreatureCanBeMovedInspectedAndDespawned() {
    MobMock zombie = spawn(spawning("zombie"));
    UUID id = zombie.getUniqueId();
    zombie.setHealth(5);
    assertEquals(
        List.of(
            new Event.CreatureSeen(id, place(9, 70, 9), 0.25f, false),
            new Event.CreatureLeft(id, Departure.VANISHED)),
        apply(
            new Action.Teleport(id, place(9, 70, 9), null),
            new Action.Inspect(List.of(id)),
            new Action.Despawn(id),
            new Action.Inspect(List.of(id))));
  }

  static void assertLeased(LivingEntity creature) {
    assertEquals(
        "lease",
        creature
            .getPersistentDataContainer()
            .get(NamespacedKey.fromString("quarryruins:lease"), PersistentDataType.STRING));
    assertFalse(creature.isPersistent());
    assertFalse(creature.getRemoveWhenFarAway());
    assertFalse(creature.getCanPickupItems());
  }

  private void assertRefused(SpawnRefusal refusal, Action.Spawn action) {
    assertEquals(List.of(new Event.SpawnRefused("lease", refusal)), apply(action));
  }
}
