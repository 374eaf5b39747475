package dev.quarryruins.routes;

import static dev.quarryruins.routes.Attempt.byPlayer;
import static dev.quarryruins.routes.Attempt.byWorld;
import static dev.quarryruins.routes.Scene.HAND;
import static dev.quarryruins.routes.Scene.item;
import static org.bukkit.block.BlockFace.EAST;

import dev.quarryruins.protocol.Route;
import io.papermc.paper.event.entity.ItemTransportingEntityValidateTargetEvent;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Cow;
import org.bukkit.entity.EnderCrystal;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.Entity;
import org.bukkit.entity.IronGolem;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Zombie;
import org.bukkit.entity.minecart.RideableMinecart;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityBreakDoorEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.hanging.HangingBreakByEntityEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;
import org.bukkit.util.Vector;

/** What entities do to blocks, and what is done to fixtures. */
final class EntityAttempts {
  static List<Attempt> all() {
    Route fixture = new Route.Fixture();
    return List.of(
        byWorld(
            "an enderman",
            new Route.Entity(),
            s ->
                new EntityChangeBlockEvent(
                    s.outside(Enderman.class), s.target(), Material.AIR.createBlockData())),
        byWorld(
            "a door that is broken down",
            new Route.Entity(),
            s ->
                new EntityBreakDoorEvent(
                    s.outside(Zombie.class), s.target(), Material.AIR.createBlockData())),
        byWorld(
            "a mob that tramples",
            new Route.Step("minecraft:farmland"),
            s -> new EntityInteractEvent(s.outside(Cow.class), s.target(Material.FARMLAND))),
        byPlayer(
            "axe",
            new Route.Entity(),
            s ->
                new EntityChangeBlockEvent(
                    s.player(),
                    s.target(Material.OAK_LOG),
                    Material.STRIPPED_OAK_LOG.createBlockData())),
        byWorld(
            "a golem built beside it",
            new Route.Entity(),
            s ->
                new CreatureSpawnEvent(
                    s.outside(IronGolem.class), CreatureSpawnEvent.SpawnReason.BUILD_IRONGOLEM)),
        new Attempt("a copper golem", new Route.Transfer(), false, EntityAttempts::golemMayTake),
        byPlayer(
            "hang a frame",
            fixture,
            s ->
                new HangingPlaceEvent(
                    s.inTarget(ItemFrame.class),
                    s.player(),
                    s.west(1),
                    EAST,
                    HAND,
                    item(Material.ITEM_FRAME))),
        byPlayer(
            "break a frame",
            fixture,
            s -> new HangingBreakByEntityEvent(s.inTarget(ItemFrame.class), s.player())),
        byWorld(
            "blast a frame",
            fixture,
            s ->
                new HangingBreakEvent(
                    s.inTarget(ItemFrame.class), HangingBreakEvent.RemoveCause.EXPLOSION)),
        byPlayer("take a frame's item", fixture, s -> hit(s.player(), s.inTarget(ItemFrame.class))),
        byPlayer(
            "turn a frame's item",
            fixture,
            s -> new PlayerInteractEntityEvent(s.player(), s.inTarget(ItemFrame.class))),
        byPlayer(
            "click a stand",
            fixture,
            s ->
                new PlayerInteractAtEntityEvent(
                    s.player(), s.inTarget(ArmorStand.class), new Vector())),
        byPlayer(
            "strip a stand",
            fixture,
            s ->
                new PlayerArmorStandManipulateEvent(
                    s.player(),
                    s.inTarget(ArmorStand.class),
                    item(Material.AIR),
                    item(Material.IRON_HELMET),
                    HAND,
                    HAND)),
        byWorld(
            "burn a stand",
            fixture,
            s ->
                new EntityDamageEvent(
                    s.inTarget(ArmorStand.class),
                    DamageCause.FIRE,
                    DamageSource.builder(DamageType.IN_FIRE).build(),
                    1)),
        byWorld(
            "shoot a crystal",
            fixture,
            s -> hit(s.outside(Arrow.class), s.inTarget(EnderCrystal.class))),
        byPlayer(
            "place a crystal",
            fixture,
            s ->
                new EntityPlaceEvent(
                    s.inTarget(EnderCrystal.class), s.player(), s.west(1), EAST, HAND)),
        byPlayer(
            "hit a minecart",
            fixture,
            s -> new VehicleDamageEvent(s.inTarget(RideableMinecart.class), s.player(), 1)),
        byWorld(
            "destroy a minecart",
            fixture,
            s -> new VehicleDestroyEvent(s.inTarget(RideableMinecart.class), null)));
  }

  private static boolean golemMayTake(Scene scene) {
    // The shim does not look at the kind of mob, and MockBukkit has no copper golem.
    var event =
        new ItemTransportingEntityValidateTargetEvent(
            scene.outside(IronGolem.class), scene.target());
    event.callEvent();
    return event.isAllowed();
  }

  @SuppressWarnings("removal")
  private static EntityDamageEvent hit(Entity damager, Entity victim) {
    return new EntityDamageByEntityEvent(
        damager,
        victim,
        DamageCause.ENTITY_ATTACK,
        DamageSource.builder(DamageType.GENERIC).build(),
        1);
  }

  private EntityAttempts() {}
}
