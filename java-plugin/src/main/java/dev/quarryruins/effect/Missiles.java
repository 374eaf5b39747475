package dev.quarryruins.effect;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Missile;
import dev.quarryruins.protocol.StatusEffect;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import dev.quarryruins.server.Tags;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.SmallFireball;
import org.bukkit.entity.Trident;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.util.Vector;

/** Fires what traps fire, and keeps it from changing any block. */
public final class Missiles implements Listener {
  private static final NamespacedKey KEY = Names.ours("missile");

  /** From a block's centre to where a missile is clear of its face. */
  private static final double MUZZLE_BLOCKS = 0.75;

  private static final double BLOCKS_PER_TICK = 1.6;

  /** What an arrow's speed loses downward each tick. A fire charge does not fall. */
  private static final double GRAVITY = 0.05;

  public static void shoot(Server server, Action.Shoot shot) {
    World world = Places.loadedWorld(server, shot.from());
    BlockPos from = shot.from().pos();
    BlockPos at = shot.at();
    if (world == null || from.equals(at)) {
      return;
    }
    double[] way = {at.x() - from.x(), at.y() - from.y(), at.z() - from.z()};
    double[] muzzle = muzzle(way);
    Location start =
        new Location(
            world,
            from.x() + 0.5 + muzzle[0],
            from.y() + 0.5 + muzzle[1],
            from.z() + 0.5 + muzzle[2]);
    if (!Places.isLoaded(world, Places.pos(start))) {
      return;
    }
    double fall = shot.missile() instanceof Missile.FireCharge ? 0 : GRAVITY;
    Vector velocity = velocity(way[0] - muzzle[0], way[1] - muzzle[1], way[2] - muzzle[2], fall);
    world.spawn(
        start.setDirection(velocity),
        kind(shot.missile()),
        false,
        missile -> {
          prepare(missile, shot.missile());
          missile.setVelocity(velocity);
        });
  }

  /** It goes at once, or it would light a campfire, break a pot or hold down a wooden plate. */
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onHit(ProjectileHitEvent event) {
    if (event.getHitBlock() != null
        && Tags.get(event.getEntity(), KEY, PersistentDataType.BYTE) != null) {
      event.setCancelled(true);
      event.getEntity().remove();
    }
  }

  /** Along the axis on which the target is farthest. */
  private static double[] muzzle(double[] way) {
    int axis = 0;
    for (int other = 1; other < way.length; other++) {
      axis = Math.abs(way[other]) > Math.abs(way[axis]) ? other : axis;
    }
    double[] muzzle = new double[way.length];
    muzzle[axis] = Math.copySign(MUZZLE_BLOCKS, way[axis]);
    return muzzle;
  }

  private static Vector velocity(double x, double y, double z, double fall) {
    double ticks = Math.sqrt(x * x + y * y + z * z) / BLOCKS_PER_TICK;
    return new Vector(x / ticks, y / ticks + fall * ticks / 2, z / ticks);
  }

  private static Class<? extends Projectile> kind(Missile missile) {
    return switch (missile) {
      case Missile.Arrow arrow -> Arrow.class;
      case Missile.Trident trident -> Trident.class;
      case Missile.FireCharge charge -> SmallFireball.class;
    };
  }

  private static void prepare(Projectile entity, Missile missile) {
    entity.setPersistent(false);
    entity.getPersistentDataContainer().set(KEY, PersistentDataType.BYTE, (byte) 1);
    if (entity instanceof AbstractArrow arrow) {
      arrow.setPickupStatus(AbstractArrow.PickupStatus.DISALLOWED);
    } else if (entity instanceof SmallFireball charge) {
      charge.setIsIncendiary(false);
    }
    if (entity instanceof Arrow arrow
        && missile instanceof Missile.Arrow(StatusEffect tipped)
        && tipped != null) {
      arrow.addCustomEffect(Potions.of(tipped), true);
    }
  }
}
