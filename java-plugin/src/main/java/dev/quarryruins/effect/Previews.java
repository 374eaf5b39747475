package dev.quarryruins.effect;

import dev.quarryruins.host.BlockStates;
import dev.quarryruins.host.Boxes;
import dev.quarryruins.host.Faults;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.server.Places;
import dev.quarryruins.world.BlockEntities;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** Blocks that are sent to one player's client, and that the world does not have. */
public final class Previews implements Listener {
  private static final int RESTORED_PER_TICK = 1024;

  /** {@code stale} are those that wait to be shown as they really are. */
  private record Ghost(Player player, Set<BlockPos> shown, SequencedSet<BlockPos> stale) {}

  private final Map<UUID, Ghost> ghosts = new HashMap<>();
  private final Server server;
  private final Faults faults;
  private final BlockEntities blockEntities;

  public Previews(Server server, Faults faults) {
    this.server = server;
    this.faults = faults;
    this.blockEntities = new BlockEntities(server);
  }

  public void show(Player player, Action.Preview action) {
    World world = player.getWorld();
    Blocks blocks = action.blocks();
    if (!world.getUID().equals(action.world()) || !Places.isLoaded(world, blocks.bounds().min())) {
      return;
    }
    Ghost ghost =
        ghosts.computeIfAbsent(
            player.getUniqueId(),
            id -> new Ghost(player, new LinkedHashSet<>(), new LinkedHashSet<>()));
    List<Optional<BlockData>> palette = blocks.palette().stream().map(this::parse).toList();
    int[] cells = blocks.cells();
    for (int cell = 0; cell < cells.length; cell++) {
      BlockData data = cells[cell] == 0 ? null : palette.get(cells[cell] - 1).orElse(null);
      if (data != null) {
        BlockPos pos = Boxes.posAt(blocks.bounds(), cell);
        ghost.stale().remove(pos);
        ghost.shown().add(pos);
        player.sendBlockChange(Places.bottomCentre(world, pos), data);
      }
    }
  }

  /** The real blocks follow over the next ticks. */
  public void clear(UUID player) {
    Ghost ghost = ghosts.get(player);
    if (ghost != null) {
      ghost.stale().addAll(ghost.shown());
      ghost.shown().clear();
    }
  }

  public void tick() {
    if (!ghosts.isEmpty()) {
      restore(RESTORED_PER_TICK);
    }
  }

  /** All at once, since there may be no further tick. */
  public void clearAll() {
    ghosts.keySet().forEach(this::clear);
    restore(Integer.MAX_VALUE);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    ghosts.remove(event.getPlayer().getUniqueId());
  }

  /** The client has dropped every chunk of the old world. */
  @EventHandler(priority = EventPriority.MONITOR)
  public void onChangeWorld(PlayerChangedWorldEvent event) {
    ghosts.remove(event.getPlayer().getUniqueId());
  }

  private void restore(int most) {
    int left = most;
    for (Ghost ghost : ghosts.values()) {
      for (; left > 0 && !ghost.stale().isEmpty(); left--) {
        BlockPos pos = ghost.stale().removeFirst();
        faults.attempt("Showing a real block again", () -> showReal(ghost.player(), pos));
      }
    }
    ghosts.values().removeIf(ghost -> ghost.shown().isEmpty() && ghost.stale().isEmpty());
  }

  private void showReal(Player player, BlockPos pos) {
    if (Places.isLoaded(player.getWorld(), pos)) {
      Block block = Places.block(player.getWorld(), pos);
      player.sendBlockChange(block.getLocation(), block.getBlockData());
      // The client forgot a sign's text or a banner's pattern with the block.
      TileState state = blockEntities.at(block);
      if (state != null) {
        player.sendBlockUpdate(block.getLocation(), state);
      }
    }
  }

  /** What this server cannot make is reported when the ruin is built. */
  private Optional<BlockData> parse(String state) {
    return BlockStates.parse(state, server::createBlockData, problem -> {});
  }
}
