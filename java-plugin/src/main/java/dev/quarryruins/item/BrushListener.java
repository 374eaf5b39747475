package dev.quarryruins.item;

import dev.quarryruins.host.Link;
import dev.quarryruins.host.TickMemo;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Actors;
import dev.quarryruins.server.Places;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.player.PlayerItemDamageEvent;

/** The end of a brushing, by the one event that every server has for it. */
public final class BrushListener implements Listener {
  private final Link link;
  private final Actors actors;

  /** The brush takes its wear just after the drop. */
  private final TickMemo<Boolean> spared;

  public BrushListener(Link link, Actors actors, Ticks ticks) {
    this.link = link;
    this.actors = actors;
    this.spared = new TickMemo<>(ticks);
  }

  public static boolean isSuspicious(Material block) {
    return block == Material.SUSPICIOUS_SAND || block == Material.SUSPICIOUS_GRAVEL;
  }

  /**
   * First, before a plugin that gathers drops takes the stand-in item. Mining fires the same event
   * with the same state, but by then the block is gone. The event is cancelled and its list left
   * alone, since Spigot's cannot shrink.
   */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onDrop(BlockDropItemEvent event) {
    Player player = event.getPlayer();
    if (isSuspicious(event.getBlockState().getType())
        && isSuspicious(event.getBlock().getType())
        && link.ask(new Query.Brush(actors.of(player), Places.of(event.getBlock())))
            instanceof Verdict.Find find) {
      event.setCancelled(true);
      if (find.sparesBrush()) {
        spared.put(player.getUniqueId(), true);
      }
    }
  }

  @EventHandler(priority = EventPriority.LOW)
  public void onWear(PlayerItemDamageEvent event) {
    if (event.getItem().getType() == Material.BRUSH
        && spared.take(event.getPlayer().getUniqueId()) != null) {
      event.setCancelled(true);
    }
  }
}
