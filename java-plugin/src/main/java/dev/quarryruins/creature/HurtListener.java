package dev.quarryruins.creature;

import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Event;
import java.util.UUID;
import org.bukkit.entity.AnimalTamer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Tameable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.jspecify.annotations.Nullable;

/** Damage to leased creatures, and the player behind it. */
public final class HurtListener implements Listener {
  private final Link link;

  public HurtListener(Link link) {
    this.link = link;
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onDamage(EntityDamageEvent event) {
    if (event.getEntity() instanceof LivingEntity creature && Leases.has(creature)) {
      double damage = Math.clamp(event.getFinalDamage(), 0, creature.getHealth());
      float health = Health.fraction(creature, creature.getHealth() - damage);
      link.send(
          new Event.CreatureHurt(
              creature.getUniqueId(), playerBehind(event), (float) damage, health));
    }
  }

  private static @Nullable UUID playerBehind(EntityDamageEvent event) {
    UUID player =
        event instanceof EntityDamageByEntityEvent blow ? playerBehind(blow.getDamager()) : null;
    return player != null ? player : playerOrOwner(event.getDamageSource().getCausingEntity());
  }

  private static @Nullable UUID playerBehind(Entity damager) {
    return switch (damager) {
      case Projectile projectile ->
          projectile.getShooter() instanceof Entity shooter ? playerOrOwner(shooter) : null;
      case TNTPrimed tnt -> playerOrOwner(tnt.getSource());
      default -> playerOrOwner(damager);
    };
  }

  private static @Nullable UUID playerOrOwner(@Nullable Entity entity) {
    if (entity instanceof Tameable pet) {
      AnimalTamer owner = pet.getOwner();
      return owner == null ? null : owner.getUniqueId();
    }
    return entity instanceof Player player ? player.getUniqueId() : null;
  }
}
