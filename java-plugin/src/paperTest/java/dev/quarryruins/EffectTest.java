package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Facing;
import dev.quarryruins.protocol.Missile;
import dev.quarryruins.protocol.Particles;
import dev.quarryruins.protocol.Point;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.StatusEffect;
import dev.quarryruins.protocol.Verdict;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Fireball;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.SmallFireball;
import org.bukkit.entity.Trident;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent.RegainReason;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

/** What players see and feel. */
class EffectTest extends WithMarkedItems {
  private static final StatusEffect POISON = new StatusEffect("minecraft:poison", 1, 60);

  @Test
  void everyParticleIsGivenTheDataThatItNeedsOrLeftOut() {
    Set<Particle> leftOut = new HashSet<>();
    for (Particle particle : Particle.values()) {
      ada.particles.clear();
      apply(particles(particle.getKey().toString(), ada.getUniqueId()));
      if (ada.particles.isEmpty()) {
        leftOut.add(particle);
      }
    }
    assertEquals(Set.of(Particle.VIBRATION, Particle.TRAIL), leftOut);
  }

  @Test
  void dustHasItsColourAndOnlyItsViewerSeesIt() {
    TestPlayer bob = join("bob");
    apply(particles("minecraft:dust", ada.getUniqueId()));
    Particle.DustOptions dust = only(Particle.DustOptions.class, ada.particles);
    assertEquals(Color.fromRGB(0x123456), dust.getColor());
    assertEquals(2, dust.getSize());
    assertEquals(List.of(), bob.particles);
    assertEquals(List.of(), world.getSpawnedParticles());
    apply(particles("minecraft:flame", null));
    assertEquals(1, world.getSpawnedParticles().size());
  }

  @Test
  void aHighlightIsPrivateUnsavedReplacedAndEnds() {
    block(Material.SUSPICIOUS_SAND);
    apply(highlight(new BlockPos(5, 64, 5), new BlockPos(500, 64, 5)));
    BlockDisplay first = only(BlockDisplay.class, ada.shown);
    assertEquals(Material.SUSPICIOUS_SAND, first.getBlock().getMaterial());
    assertTrue(first.isGlowing());
    assertFalse(first.isVisibleByDefault() || first.isPersistent());
    apply(highlight(new BlockPos(5, 63, 5)));
    assertFalse(first.isValid());
    ticks(8);
    assertTrue(ada.shown.getLast().isValid());
    ticks(1);
    assertFalse(ada.shown.getLast().isValid());
    apply(highlight(new BlockPos(5, 63, 5)));
    shim.stop();
    assertFalse(ada.shown.getLast().isValid());
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void anArrowLeavesTheNearestFaceAndIsGoneAtTheFirstBlock() {
    apply(new Action.Shoot(place(8, 65, 2), new BlockPos(2, 64, 3), new Missile.Arrow(POISON)));
    Arrow arrow = only(Arrow.class, List.copyOf(world.getEntitiesByClass(Projectile.class)));
    assertEquals(new Vector(7.75, 65.5, 2.5), arrow.getLocation().toVector());
    assertTrue(arrow.getVelocity().getX() < -1 && arrow.getVelocity().getZ() > 0);
    assertEquals(AbstractArrow.PickupStatus.DISALLOWED, arrow.getPickupStatus());
    assertEquals(PotionEffectType.POISON, arrow.getCustomEffects().getFirst().getType());
    assertFalse(arrow.isPersistent());
    assertTrue(new ProjectileHitEvent(arrow, ada, null, null).callEvent());
    assertFalse(
        new ProjectileHitEvent(arrow, null, block(Material.CAMPFIRE), BlockFace.UP).callEvent());
    assertFalse(arrow.isValid());
  }

  @Test
  void aFireChargeLightsNothingAndAnUnloadedTrapDoesNotFire() {
    apply(
        new Action.Shoot(place(8, 65, 2), new BlockPos(8, 60, 2), new Missile.FireCharge()),
        new Action.Shoot(place(8, 65, 2), new BlockPos(8, 65, 9), new Missile.Trident()),
        new Action.Shoot(place(800, 65, 2), new BlockPos(802, 64, 2), new Missile.Trident()));
    assertFalse(
        only(SmallFireball.class, List.copyOf(world.getEntitiesByClass(Fireball.class)))
            .isIncendiary());
    assertEquals(1, world.getEntitiesByClass(Trident.class).size());
  }

  @Test
  void anEffectHasNoParticles() {
    apply(new Action.Affect(ada.getUniqueId(), POISON));
    PotionEffect effect = ada.getPotionEffect(PotionEffectType.POISON);
    assertEquals(1, effect.getAmplifier());
    assertFalse(effect.hasParticles());
  }

  @Test
  void aBanOnHealingEndsWhenLiftedOrAtAQuitOrARebuild() {
    Action ban = new Action.SetHealing(ada.getUniqueId(), false);
    List<Runnable> ends =
        List.of(
            () -> apply(new Action.SetHealing(ada.getUniqueId(), true)),
            () -> assertTrue(ada.disconnect() && ada.reconnect()),
            () -> core.fault = new Reply.Rebuilt("it was rebuilt"));
    for (Runnable end : ends) {
      apply(ban);
      assertFalse(new EntityRegainHealthEvent(ada, 1, RegainReason.SATIATED).callEvent());
      end.run();
      heard();
      assertTrue(new EntityRegainHealthEvent(ada, 1, RegainReason.SATIATED).callEvent());
    }
    assertEquals(1, takeWarnings("it was rebuilt"));
  }

  @Test
  void aCaptionASoundAndAFacingArrive() {
    apply(
        new Action.Caption(ada.getUniqueId(), "North", "40", 15),
        new Action.SoundAt(place(1, 64, 1), "minecraft:block.bell.use", 2, 0.5f),
        new Action.Teleport(ada.getUniqueId(), place(1, 64, 1), new Facing(90, 10)));
    assertEquals(List.of(0, 15, 0), ada.titleTicks);
    assertEquals(world.at(1.5, 64.5, 1.5), ada.getHeardSounds().getFirst().getLocation());
    assertEquals(new Location(world, 1.5, 64, 1.5, 90, 10), ada.getLocation());
  }

  @Test
  void aCommandRunsAsThePlayerOrTheConsoleAndNotForSomeoneGone() {
    core.judge = query -> new Verdict.Lines(List.of());
    apply(
        new Action.RunCommand(ada.getUniqueId(), "qr near"),
        new Action.RunCommand(null, "qr list"),
        new Action.RunCommand(new UUID(1, 1), "qr help"));
    assertEquals(
        Arrays.asList(ada.getUniqueId(), null),
        core.queries.stream().map(query -> ((Query.Command) query).actor().player()).toList());
  }

  private Action particles(String name, UUID viewer) {
    return new Action.ShowParticles(
        new Particles(
            viewer, world.getUID(), name, List.of(new Point(1, 2, 3)), 1, 0, 0x123456, 2));
  }

  private Action highlight(BlockPos... blocks) {
    return new Action.Highlight(ada.getUniqueId(), List.of(blocks), 10);
  }
}
