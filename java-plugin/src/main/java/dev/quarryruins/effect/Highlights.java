package dev.quarryruins.effect;

import dev.quarryruins.host.Ticks;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.server.Places;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;
import org.joml.Matrix4f;

/** Outlines blocks with glowing displays that one player sees and the server never saves. */
public final class Highlights implements Listener {
  /** In blocks. A display that lay in the block's own faces would flicker against them. */
  private static final float INSET = 0.01f;

  private record Outline(List<Entity> displays, long untilTick) {}

  private final Map<UUID, Outline> shown = new HashMap<>();
  private final Plugin plugin;
  private final Ticks ticks;

  public Highlights(Plugin plugin, Ticks ticks) {
    this.plugin = plugin;
    this.ticks = ticks;
  }

  public void show(Player player, Action.Highlight action) {
    hide(player.getUniqueId());
    List<Entity> displays = new ArrayList<>();
    shown.put(player.getUniqueId(), new Outline(displays, ticks.now() + action.ticks()));
    World world = player.getWorld();
    for (BlockPos pos : action.blocks()) {
      if (Places.isLoaded(world, pos)) {
        displays.add(display(Places.block(world, pos)));
        player.showEntity(plugin, displays.getLast());
      }
    }
  }

  public void tick() {
    if (!shown.isEmpty()) {
      shown.entrySet().stream()
          .filter(entry -> entry.getValue().untilTick() <= ticks.now())
          .map(Map.Entry::getKey)
          .toList()
          .forEach(this::hide);
    }
  }

  public void hideAll() {
    List.copyOf(shown.keySet()).forEach(this::hide);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    hide(event.getPlayer().getUniqueId());
  }

  private void hide(UUID player) {
    Outline outline = shown.remove(player);
    if (outline != null) {
      outline.displays().forEach(Entity::remove);
    }
  }

  private static Entity display(Block block) {
    return block
        .getWorld()
        .spawn(
            block.getLocation(),
            BlockDisplay.class,
            false,
            display -> {
              display.setPersistent(false);
              display.setVisibleByDefault(false);
              display.setGlowing(true);
              display.setBlock(block.getBlockData());
              display.setTransformationMatrix(
                  new Matrix4f().translate(INSET, INSET, INSET).scale(1 - 2 * INSET));
            });
  }
}
