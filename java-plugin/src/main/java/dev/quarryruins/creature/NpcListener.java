package dev.quarryruins.creature;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.PlayerLeashEntityEvent;

/** What no flag keeps from an NPC. Clicks on one are refused where clicks are heard. */
public final class NpcListener implements Listener {
  /** A player in creative mode hurts what is invulnerable. {@code /kill} is left to work. */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onDamage(EntityDamageEvent event) {
    if (event.getCause() != EntityDamageEvent.DamageCause.KILL) {
      refuse(event, event.getEntity());
    }
  }

  /** Lightning would make a witch of a villager. */
  @EventHandler(priority = EventPriority.LOW)
  public void onTransform(EntityTransformEvent event) {
    refuse(event, event.getEntity());
  }

  /** A boat or a minecart takes in whatever it bumps. */
  @EventHandler(priority = EventPriority.LOW)
  public void onMount(EntityMountEvent event) {
    refuse(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOW)
  public void onLeash(PlayerLeashEntityEvent event) {
    refuse(event, event.getEntity());
  }

  @EventHandler(priority = EventPriority.LOW)
  public void onTarget(EntityTargetEvent event) {
    Entity target = event.getTarget();
    if (target != null) {
      refuse(event, target);
    }
  }

  private static void refuse(Cancellable event, Entity subject) {
    if (Leases.isNpc(subject)) {
      event.setCancelled(true);
    }
  }
}
