package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestMobs;
import dev.quarryruins.mock.TestPlayer;
import java.util.List;
import org.bukkit.entity.Drowned;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Husk;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityRemoveEvent.Cause;
import org.bukkit.event.entity.EntityTransformEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** What the server does to a fight's mobs, and what the real core makes of it. */
class FightTest extends OnRealCore {
  private String id;
  private TestPlayer ada;

  @BeforeEach
  void beInTheFirstStage() {
    id = buildCrypt();
    ada = enterCrypt("ada");
  }

  @Test
  void aMobThatAnotherPluginRemovesIsReplacedAndCountsNothing() {
    mobs(EntityType.ZOMBIE).getFirst().remove();
    untilMobs(3, 2, 0);
    assertZombieKills(0);
  }

  @Test
  void mobsGoWithTheirChunkAndComeBackWithIt() {
    ada.teleport(world.at(30, 64, 5));
    world.unload(0, 0, true);
    ticks(5);
    assertEquals(List.of(), mobs(EntityType.ZOMBIE));
    world.load(0, 0);
    untilMobs(3, 2, 0);
    assertZombieKills(0);
  }

  @Test
  void aMobThatBlowsItselfUpCounts() {
    new EntityRemoveEvent(mobs(EntityType.ZOMBIE).getFirst(), Cause.EXPLODE).callEvent();
    assertZombieKills(1);
  }

  @Test
  void aZombieThatDrownsStillCountsAsOne() {
    MobMock zombie = mobs(EntityType.ZOMBIE).getFirst();
    Drowned drowned = TestMobs.create(Drowned.class, zombie.getLocation(), server);
    new EntityTransformEvent(zombie, List.of(drowned), EntityTransformEvent.TransformReason.DROWNED)
        .callEvent();
    TestMobs.add(drowned, SpawnReason.DROWNED);
    new EntityRemoveEvent(zombie, Cause.TRANSFORMATION).callEvent();
    ticks(5);
    assertZombieKills(0);
    kill(ada, EntityType.DROWNED, 1);
    assertZombieKills(1);
  }

  @Test
  void aCloneIsRemoved() {
    MobMock zombie = mobs(EntityType.ZOMBIE).getFirst();
    Zombie clone =
        world.spawn(
            zombie.getLocation(),
            Zombie.class,
            copy ->
                zombie
                    .getPersistentDataContainer()
                    .copyTo(copy.getPersistentDataContainer(), true));
    until("the clone is gone", clone::isDead);
    assertEquals(3, mobs(EntityType.ZOMBIE).size());
    assertZombieKills(0);
  }

  @Test
  void aReinforcementGoesWithTheFight() {
    Husk helper =
        world.spawn(
            mobs(EntityType.ZOMBIE).getFirst().getLocation(),
            Husk.class,
            SpawnReason.REINFORCEMENTS);
    until("it is adopted", () -> !helper.isPersistent());
    clearCrypt(ada);
    until("it is gone", helper::isDead);
  }

  private void assertZombieKills(int kills) {
    String info = run(admin, "info " + id);
    assertTrue(info.contains(kills + "/3"), info);
  }
}
