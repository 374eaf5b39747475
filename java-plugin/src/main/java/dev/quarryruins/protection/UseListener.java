package dev.quarryruins.protection;

import dev.quarryruins.protocol.Click;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.SignChangeEvent;
import org.bukkit.event.player.PlayerHarvestBlockEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerTakeLecternBookEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

/** Players clicking, stepping on and editing blocks. */
public final class UseListener implements Listener {
  private final Guard guard;

  public UseListener(Guard guard) {
    this.guard = guard;
  }

  /**
   * Late, because a click can pay out and a claim plugin's refusal must come first. The event is
   * "cancelled" as soon as the block is denied, while the item may still be used.
   */
  @EventHandler(priority = EventPriority.HIGH)
  public void onClick(PlayerInteractEvent event) {
    Block block = event.getClickedBlock();
    if (block == null
        || event.getAction() != Action.RIGHT_CLICK_BLOCK
        || (event.useInteractedBlock() == Result.DENY && event.useItemInHand() == Result.DENY)) {
      return;
    }
    if (guard.deniesUse(event.getPlayer(), Places.of(block), () -> click(event, block))) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onStep(PlayerInteractEvent event) {
    Block block = event.getClickedBlock();
    if (block != null && event.getAction() == Action.PHYSICAL) {
      guard.check(event, block, new Route.Step(Names.of(block.getType())), event.getPlayer());
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onSign(SignChangeEvent event) {
    guard.check(event, event.getBlock(), new Route.Edit(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onLectern(PlayerTakeLecternBookEvent event) {
    guard.check(event, event.getLectern().getBlock(), new Route.Edit(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onHarvest(PlayerHarvestBlockEvent event) {
    guard.check(event, event.getHarvestedBlock(), new Route.Edit(), event.getPlayer());
  }

  private static Click click(PlayerInteractEvent event, Block block) {
    ItemStack item = event.getItem();
    return new Click(
        Places.of(block),
        block.getBlockData().getAsString(),
        item == null || item.getType().isAir() ? null : Names.of(item.getType()),
        event.getHand() != EquipmentSlot.OFF_HAND,
        event.useInteractedBlock() == Result.DENY || sneaksWithItem(event.getPlayer()));
  }

  private static boolean sneaksWithItem(Player player) {
    PlayerInventory hands = player.getInventory();
    return player.isSneaking()
        && !(hands.getItemInMainHand().getType().isAir()
            && hands.getItemInOffHand().getType().isAir());
  }
}
