package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestMobs;
import dev.quarryruins.mock.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.entity.Drowned;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Vex;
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
  void anEvokersVexGoesWithTheFight() throws IOException {
    Path templates = plugin.getDataFolder().toPath().resolve("templates");
    Path coven = Files.createDirectory(templates.resolve("coven"));
    Files.copy(templates.resolve("crypt/structure.nbt"), coven.resolve("structure.nbt"));
    Files.writeString(coven.resolve("template.yml"), "display: Coven");
    Files.writeString(
        coven.resolve("blueprint.yml"),
        "spawn-points: [{ id: witch, x: 3, y: 0, z: 3, mob: EVOKER }]");
    run(admin, "reload");
    until("the content is reloaded", () -> admin.wasTold("Loaded 4 templates"));
    run(admin, "spawn coven 16 63 0");
    until("the evoker is there", () -> !mobs(EntityType.EVOKER).isEmpty());
    ada.teleport(world.at(20, 64, 5));

    Vex vex = world.spawn(world.at(19, 65, 3), Vex.class, SpawnReason.SPELL);
    until("the vex is adopted", () -> !vex.isPersistent());
    kill(ada, EntityType.EVOKER, 1);
    until("the vex is gone", vex::isDead);
  }

  private void assertZombieKills(int kills) {
    String info = run(admin, "info " + id);
    assertTrue(info.contains(kills + "/3"), info);
  }
}
