package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestMobs;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Event;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Drowned;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Pig;
import org.bukkit.entity.PigZombie;
import org.bukkit.entity.Slime;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Wolf;
import org.bukkit.entity.Zombie;
import org.bukkit.entity.minecart.RideableMinecart;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityCombustByBlockEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityRemoveEvent.Cause;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.EntityTransformEvent.TransformReason;
import org.bukkit.event.entity.PigZapEvent;
import org.bukkit.event.player.PlayerBucketEntityEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

class CreatureEventsTest extends OnScriptedCore {
  private MobMock zombie;
  private UUID id;

  @BeforeEach
  void spawnZombie() {
    zombie = spawn(spawning("zombie"));
    id = zombie.getUniqueId();
  }

  @Test
  void aKillIsOneBlowNoLargerThanTheHealthAndOneDeath() {
    TestPlayer ada = join("ada");
    zombie.simulateDamage(500, ada);
    new EntityRemoveEvent(zombie, Cause.DEATH).callEvent();
    new EntityRemoveEvent(zombie, Cause.UNLOAD).callEvent();
    assertEquals(
        List.of(
            new Event.CreatureHurt(id, ada.getUniqueId(), 20, 0),
            new Event.CreatureDied(id, ada.getUniqueId())),
        heard());
  }

  @Test
  void thePlayerBehindAnArrowAPetOrTntIsNamed() {
    TestPlayer ada = join("ada");
    Arrow arrow = world.spawn(zombie.getLocation(), Arrow.class);
    arrow.setShooter(ada);
    Wolf wolf = world.spawn(zombie.getLocation(), Wolf.class);
    wolf.setOwner(ada);
    TNTPrimed tnt = world.spawn(zombie.getLocation(), TNTPrimed.class);
    tnt.setSource(ada);
    for (Entity damager : List.of(arrow, wolf, tnt)) {
      zombie.setHealth(20);
      zombie.simulateDamage(5, damager);
      assertEquals(List.of(new Event.CreatureHurt(id, ada.getUniqueId(), 5, 0.75f)), heard());
    }
    zombie.simulateDamage(5, DamageSource.builder(DamageType.LAVA).build());
    assertEquals(List.of(new Event.CreatureHurt(id, null, 5, 0.5f)), heard());
  }

  @Test
  void aCancelledDeathIsNone() {
    otherPlugin(EntityDeathEvent.class, event -> event.setCancelled(true));
    zombie.setHealth(0);
    assertEquals(List.of(), heard());
  }

  @Test
  void aMobWithNoLeaseIsNoNews() {
    Zombie wild = world.spawn(zombie.getLocation(), Zombie.class);
    assertTrue(new EntityCombustEvent(wild, 8f).callEvent());
    assertTrue(new EntityPortalEvent(wild, wild.getLocation(), wild.getLocation()).callEvent());
    ((MobMock) wild).simulateDamage(500, zombie);
    wild.remove();
    assertEquals(List.of(), heard());
  }

  @Test
  void eachCauseOfRemovalHasItsDeparture() {
    Map.of(
            Cause.EXPLODE,
            Departure.EXPLODED,
            Cause.UNLOAD,
            Departure.UNLOADED,
            Cause.DESPAWN,
            Departure.VANISHED,
            Cause.PLUGIN,
            Departure.VANISHED,
            Cause.ENTER_BLOCK,
            Departure.VANISHED)
        .forEach(
            (cause, departure) -> {
              new EntityRemoveEvent(zombie, cause).callEvent();
              assertEquals(List.of(new Event.CreatureLeft(id, departure)), heard());
            });
  }

  @Test
  void anUnloadRemovesTheCreatureAndSaysSoOnce() {
    world.unload(0, 0, false);
    assertEquals(
        List.of(new Event.CreatureLeft(id, Departure.UNLOADED), new Event.ChunkUnloaded(origin)),
        heard());
    assertFalse(zombie.isValid());
  }

  @Test
  void aWorldsCreaturesLeaveBeforeItDoes() {
    server.unloadWorld(world, true);
    assertEquals(
        List.of(
            new Event.CreatureLeft(id, Departure.UNLOADED),
            new Event.WorldUnloaded(world.getUID())),
        heard());
  }

  @Test
  void aConversionCarriesTheLeaseAndTheStrengthOver() {
    zombie.getAttribute(Attribute.MAX_HEALTH).setBaseValue(200);
    zombie.getAttribute(Attribute.ATTACK_DAMAGE).setBaseValue(9);
    zombie.setHealth(50);
    Drowned drowned = TestMobs.create(Drowned.class, zombie.getLocation(), server);
    new EntityTransformEvent(zombie, List.of(drowned), TransformReason.DROWNED).callEvent();
    TestMobs.add(drowned, SpawnReason.DROWNED);
    new EntityRemoveEvent(zombie, Cause.TRANSFORMATION).callEvent();
    assertEquals(
        List.of(
            new Event.CreatureConverted(id, drowned.getUniqueId()),
            new Event.CreatureAppeared(drowned.getUniqueId(), "lease", place(3, 64, 4))),
        heard());
    SpawnTest.assertLeased(drowned);
    assertEquals(200, drowned.getAttribute(Attribute.MAX_HEALTH).getValue());
    assertEquals(9, drowned.getAttribute(Attribute.ATTACK_DAMAGE).getValue());
    assertEquals(50, drowned.getHealth());
  }

  @Test
  void aPigThatLightningStrikesIsAConversion() {
    Pig pig = (Pig) spawn(spawning("pig"));
    PigZombie piglin = TestMobs.create(PigZombie.class, pig.getLocation(), server);
    new PigZapEvent(pig, null, piglin).callEvent();
    assertEquals(
        List.of(new Event.CreatureConverted(pig.getUniqueId(), piglin.getUniqueId())), heard());
    SpawnTest.assertLeased(piglin);
  }

  @Test
  void aLeasedCreatureCannotBeBucketed() {
    ItemStack bucket = new ItemStack(Material.WATER_BUCKET);
    assertFalse(
        new PlayerBucketEntityEvent(
                join("ada"), spawn(spawning("axolotl")), bucket, bucket, EquipmentSlot.HAND)
            .callEvent());
  }

  @Test
  void aSplitCarriesTheLeaseToEachChild() {
    MobMock slime = spawn(spawning("slime"));
    Slime first = TestMobs.create(Slime.class, slime.getLocation(), server);
    Slime second = TestMobs.create(Slime.class, slime.getLocation(), server);
    new EntityTransformEvent(slime, List.of(first, second), TransformReason.SPLIT).callEvent();
    assertEquals(
        List.of(
            new Event.CreatureSplit("lease", List.of(first.getUniqueId(), second.getUniqueId()))),
        heard());
    SpawnTest.assertLeased(first);
    SpawnTest.assertLeased(second);
  }

  @Test
  void aDeadSlimeThatIsRemovedIsTooSmallToSplit() {
    Slime slime = (Slime) spawn(spawning("slime"));
    slime.setSize(4);
    slime.setHealth(0);
    apply(new Action.Despawn(slime.getUniqueId()));
    assertEquals(1, slime.getSize());
  }

  @Test
  void anHeirWhoseSpawnIsCancelledHasVanished() {
    otherPlugin(CreatureSpawnEvent.class, event -> event.setCancelled(true));
    Drowned drowned = TestMobs.create(Drowned.class, zombie.getLocation(), server);
    new EntityTransformEvent(zombie, List.of(drowned), TransformReason.DROWNED).callEvent();
    TestMobs.add(drowned, SpawnReason.DROWNED);
    assertEquals(
        List.of(
            new Event.CreatureConverted(id, drowned.getUniqueId()),
            new Event.CreatureLeft(drowned.getUniqueId(), Departure.VANISHED)),
        heard());
  }

  @Test
  void aCloneOrALoadedCreatureAppears() {
    Zombie clone =
        world.spawn(
            zombie.getLocation(),
            Zombie.class,
            copy ->
                zombie
                    .getPersistentDataContainer()
                    .copyTo(copy.getPersistentDataContainer(), true));
    new EntitiesLoadEvent(world.load(0, 0), List.of(zombie)).callEvent();
    assertEquals(
        List.of(
            new Event.CreatureAppeared(clone.getUniqueId(), "lease", place(3, 64, 4)),
            new Event.CreatureAppeared(id, "lease", place(3, 64, 4))),
        heard());
    SpawnTest.assertLeased(clone);
  }

  @Test
  void daylightPortalsAndPickingUpAreRefusedButOtherFireIsNot() {
    Location at = zombie.getLocation();
    assertFalse(new EntityCombustEvent(zombie, 8f).callEvent());
    assertTrue(new EntityCombustByBlockEvent(at.getBlock(), zombie, 8f).callEvent());
    assertTrue(new EntityCombustByEntityEvent(join("ada"), zombie, 8f).callEvent());
    assertFalse(
        new EntityPickupItemEvent(zombie, world.dropItem(at, new ItemStack(Material.DIRT)), 0)
            .callEvent());
    assertFalse(new EntityPortalEvent(zombie, at, at).callEvent());
    RideableMinecart cart = world.spawn(at, RideableMinecart.class);
    cart.addPassenger(zombie);
    assertFalse(new EntityPortalEvent(cart, at, at).callEvent());
  }
}
