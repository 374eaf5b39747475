package dev.quarryruins.creature;

import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Tenure;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.PigZapEvent;

/** Creatures entering the world: spawns, conversions, splits and summons. */
public final class ArrivalListener implements Listener {
  private final Link link;
  private final Spawner spawner;
  private final Presence presence;

  public ArrivalListener(Link link, Spawner spawner, Presence presence) {
    this.presence = presence;
    this.link = link;
    this.spawner = spawner;
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onSpawn(CreatureSpawnEvent event) {
    Entity entity = event.getEntity();
    if (spawner.isSpawning(entity)) {
      return;
    }
    if (event.isCancelled()) {
      // The core has heard of it if a conversion or a split made it, and no removal event follows.
      if (Leases.has(entity)) {
        presence.lost(entity.getUniqueId());
      }
    } else if (Leases.has(entity)) {
      presence.appeared(entity);
    } else if (event.getSpawnReason() == CreatureSpawnEvent.SpawnReason.SPELL) {
      link.send(
          new Event.CreatureSummoned(
              entity.getUniqueId(), Names.of(entity.getType()), Places.of(entity)));
    }
  }

  /** The server carries over neither persistent data nor the flag that keeps a mob off the disk. */
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onTransform(EntityTransformEvent event) {
    String lease = Leases.of(event.getEntity());
    if (lease == null) {
      return;
    }
    Tenure tenure = Leases.tenure(event.getEntity());
    event.getTransformedEntities().forEach(heir -> Leases.bind(heir, lease, tenure));
    List<UUID> heirs = event.getTransformedEntities().stream().map(Entity::getUniqueId).toList();
    if (event.getTransformReason() == EntityTransformEvent.TransformReason.SPLIT) {
      link.send(new Event.CreatureSplit(lease, heirs));
      return;
    }
    link.send(new Event.CreatureConverted(event.getEntity().getUniqueId(), heirs.getFirst()));
    if (event.getTransformedEntities().getFirst() instanceof LivingEntity heir
        && event.getEntity() instanceof LivingEntity original) {
      Outfitter.inherit(heir, original);
    }
  }

  /** The one conversion whose event has a handler list of its own. */
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onZap(PigZapEvent event) {
    onTransform(event);
  }
}
