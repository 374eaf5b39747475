package dev.quarryruins.protection;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.Directional;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPistonEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockRedstoneEvent;
import org.bukkit.event.world.PortalCreateEvent;

/** Pistons, dispensers, portals and redstone. */
public final class MachineListener implements Listener {
  private final Guard guard;

  public MachineListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onExtend(BlockPistonExtendEvent event) {
    checkPiston(event, event.getDirection(), event.getBlocks());
  }

  /** The direction is that of the blocks when some move, and the piston's facing when none do. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onRetract(BlockPistonRetractEvent event) {
    BlockFace direction = event.getDirection();
    checkPiston(
        event,
        event.getBlocks().isEmpty() ? direction : direction.getOppositeFace(),
        event.getBlocks());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onDispense(BlockDispenseEvent event) {
    Block block = event.getBlock();
    Block faced =
        block.getBlockData() instanceof Directional data
            ? block.getRelative(data.getFacing())
            : block;
    guard.check(
        event,
        List.of(block, faced),
        new Route.Dispense(Names.of(event.getItem().getType())),
        null);
  }

  /** Half a portal is no use, so the event is cancelled and not trimmed. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPortal(PortalCreateEvent event) {
    guard.check(
        event,
        event.getWorld(),
        event.getBlocks().stream().map(Places::pos).toList(),
        new Route.Portal(),
        event.getEntity());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onCurrent(BlockRedstoneEvent event) {
    if (event.getOldCurrent() == 0 && event.getNewCurrent() > 0) {
      guard.powered(event.getBlock());
    }
  }

  private void checkPiston(BlockPistonEvent event, BlockFace facing, List<Block> moved) {
    Block piston = event.getBlock();
    Set<BlockPos> blocks = new LinkedHashSet<>();
    moved.forEach(block -> blocks.add(Places.pos(block)));
    moved.forEach(block -> blocks.add(Places.pos(block.getRelative(event.getDirection()))));
    blocks.add(Places.pos(piston.getRelative(facing)));
    blocks.add(Places.pos(piston));
    guard.check(event, piston.getWorld(), List.copyOf(blocks), new Route.Piston(), null);
  }
}
