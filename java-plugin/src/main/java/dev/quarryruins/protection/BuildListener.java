package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Names;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;

/** Players breaking, placing and using buckets. */
public final class BuildListener implements Listener {
  private final Guard guard;

  public BuildListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onBreak(BlockBreakEvent event) {
    guard.check(event, Halves.of(event.getBlock()), new Route.Break(), event.getPlayer());
  }

  /** The block is set while the event runs, so a chest already names the one that it would join. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPlace(BlockPlaceEvent event) {
    List<Block> blocks =
        event instanceof BlockMultiPlaceEvent ? placedBy(event) : Halves.of(event.getBlock());
    guard.check(
        event, blocks, new Route.Place(Names.of(event.getBlock().getType())), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onEmpty(PlayerBucketEmptyEvent event) {
    guard.check(event, event.getBlock(), new Route.Bucket(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onFill(PlayerBucketFillEvent event) {
    guard.check(event, event.getBlock(), new Route.Bucket(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onPlaced(BlockPlaceEvent event) {
    if (event.canBuild()) {
      placedBy(event).forEach(block -> guard.placed(block, block.getType(), event.getPlayer()));
    }
  }

  /** Powder snow, the one other thing in a bucket, is placed as a block. */
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onEmptied(PlayerBucketEmptyEvent event) {
    guard.placed(
        event.getBlock(),
        event.getBucket() == Material.LAVA_BUCKET ? Material.LAVA : Material.WATER,
        event.getPlayer());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onBroken(BlockBreakEvent event) {
    guard.broken(event.getBlock(), event.getPlayer());
  }

  private static List<Block> placedBy(BlockPlaceEvent event) {
    return event instanceof BlockMultiPlaceEvent multiple
        ? multiple.getReplacedBlockStates().stream().map(BlockState::getBlock).toList()
        : List.of(event.getBlock());
  }
}
