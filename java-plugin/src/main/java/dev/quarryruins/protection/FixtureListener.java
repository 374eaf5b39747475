package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Places;
import java.util.List;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.EnderCrystal;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hanging;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Vehicle;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.hanging.HangingBreakByEntityEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;
import org.jspecify.annotations.Nullable;

/** Frames, paintings, armour stands, end crystals, minecarts and boats. */
public final class FixtureListener implements Listener {
  private final Guard guard;

  public FixtureListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onHang(HangingPlaceEvent event) {
    check(event, event.getEntity(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onUnhang(HangingBreakEvent event) {
    check(
        event,
        event.getEntity(),
        event instanceof HangingBreakByEntityEvent by ? by.getRemover() : null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPlace(EntityPlaceEvent event) {
    check(event, event.getEntity(), event.getPlayer());
  }

  /** Like other commands, {@code /kill} is not guarded. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onDamage(EntityDamageEvent event) {
    if (isFixture(event.getEntity()) && event.getCause() != DamageCause.KILL) {
      check(
          event,
          event.getEntity(),
          event instanceof EntityDamageByEntityEvent by ? by.getDamager() : null);
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onVehicleDamage(VehicleDamageEvent event) {
    check(event, event.getVehicle(), event.getAttacker());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onVehicleDestroy(VehicleDestroyEvent event) {
    check(event, event.getVehicle(), event.getAttacker());
  }

  /** Boarding a vehicle changes nothing, and the window of one with a chest has its own event. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onClick(PlayerInteractEntityEvent event) {
    Entity clicked = event.getRightClicked();
    if (clicked instanceof Hanging || clicked instanceof ArmorStand) {
      check(event, clicked, event.getPlayer());
    }
  }

  /** Has a handler list of its own before 26.1. From then on an allowed click is asked twice. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onClickAt(PlayerInteractAtEntityEvent event) {
    onClick(event);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onManipulate(PlayerArmorStandManipulateEvent event) {
    onClick(event);
  }

  static boolean isFixture(Entity entity) {
    return entity instanceof Hanging
        || entity instanceof ArmorStand
        || entity instanceof EnderCrystal
        || (entity instanceof Vehicle && !(entity instanceof LivingEntity));
  }

  private void check(Cancellable event, Entity fixture, @Nullable Entity cause) {
    guard.check(
        event,
        fixture.getWorld(),
        List.of(Places.pos(fixture.getLocation())),
        new Route.Fixture(),
        cause);
  }
}
