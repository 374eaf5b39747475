package dev.quarryruins.api.event;

import dev.quarryruins.api.Ruin;
import java.util.List;
import org.bukkit.OfflinePlayer;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** A player is about to be paid from a loot table. Cancel it, and they are not. */
public final class RuinLootEvent extends Event implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();

  private final OfflinePlayer player;
  private final @Nullable Ruin ruin;
  private final String table;
  private final List<ItemStack> items;
  private boolean cancelled;

  /** For QuarryRuins alone: later releases may change it. */
  public RuinLootEvent(
      OfflinePlayer player, @Nullable Ruin ruin, String table, List<ItemStack> items) {
    this.player = player;
    this.ruin = ruin;
    this.table = table;
    this.items = List.copyOf(items);
  }

  /** {@return the player, who may have left since} */
  public OfflinePlayer getPlayer() {
    return player;
  }

  /** {@return the ruin that pays, if one does} */
  public @Nullable Ruin getRuin() {
    return ruin;
  }

  /** {@return the loot table's id} */
  public String getTable() {
    return table;
  }

  /** {@return copies of what was rolled: changing them changes nothing} */
  public List<ItemStack> getItems() {
    return items;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void setCancelled(boolean cancel) {
    cancelled = cancel;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** {@return the listeners, as Bukkit looks for them} */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }
}
