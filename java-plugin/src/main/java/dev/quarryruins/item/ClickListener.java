package dev.quarryruins.item;

import dev.quarryruins.creature.Leases;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.TickMemo;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.player.Players;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Marks;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Right-clicks with a marked item or a brush, and on leased creatures. */
public final class ClickListener implements Listener {
  private record Answer(UUID creature, boolean denied) {}

  private final Link link;
  private final Players players;

  /** One click is an event for each hand, and before 26.1 two for each on a creature. */
  private final TickMemo<Answer> onCreature;

  /** One click on a block is followed by one on the air where the server's ray misses it. */
  private final TickMemo<Boolean> itemDenied;

  public ClickListener(Link link, Players players, Ticks ticks) {
    this.link = link;
    this.players = players;
    this.onCreature = new TickMemo<>(ticks);
    this.itemDenied = new TickMemo<>(ticks);
  }

  /** After the block's own query. A click on the air is "cancelled" from the start. */
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onClick(PlayerInteractEvent event) {
    ItemStack stack = event.getItem();
    if (stack == null
        || (event.getAction() != Action.RIGHT_CLICK_AIR
            && event.getAction() != Action.RIGHT_CLICK_BLOCK)) {
      return;
    }
    boolean marked = Marks.has(stack);
    if (!marked && stack.getType() != Material.BRUSH) {
      return;
    }
    Block block = offeredTo(event);
    boolean reachesItem =
        event.getHand() == EquipmentSlot.HAND
            && event.useItemInHand() != Result.DENY
            && (block == null || !BlockUses.takesClick(block.getType()));
    if (marked) {
      event.setUseItemInHand(Result.DENY);
      if (block != null && BlockUses.usesHeldItem(block.getType())) {
        event.setUseInteractedBlock(Result.DENY);
      }
    }
    if (reachesItem && deniesItem(event.getPlayer(), stack, event.getClickedBlock())) {
      event.setUseItemInHand(Result.DENY);
    }
  }

  /** Also when cancelled: a plugin that guards a town's villagers must not silence an NPC. */
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onClickEntity(PlayerInteractEntityEvent event) {
    Player player = event.getPlayer();
    Entity clicked = event.getRightClicked();
    if (Leases.isNpc(clicked)
        || (clicked instanceof LivingEntity
            && Marks.has(player.getInventory().getItem(event.getHand())))) {
      event.setCancelled(true);
    }
    if (Leases.has(clicked) && deniesCreature(player, clicked.getUniqueId())) {
      event.setCancelled(true);
    }
  }

  /** Has a handler list of its own before 26.1. */
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onClickAt(PlayerInteractAtEntityEvent event) {
    onClickEntity(event);
  }

  /** The block that gets the click before the item does, if any. */
  private static @Nullable Block offeredTo(PlayerInteractEvent event) {
    return event.useInteractedBlock() == Result.DENY || event.getPlayer().isSneaking()
        ? null
        : event.getClickedBlock();
  }

  private boolean deniesItem(Player player, ItemStack stack, @Nullable Block clicked) {
    Boolean denied = itemDenied.get(player.getUniqueId());
    if (denied == null) {
      denied =
          link.ask(
                  new Query.UseItem(
                      players.aiming(player, clicked), Items.describe(stack), player.isSneaking()))
              instanceof Verdict.Deny;
      itemDenied.put(player.getUniqueId(), denied);
    }
    return denied;
  }

  private boolean deniesCreature(Player player, UUID creature) {
    Answer answer = onCreature.get(player.getUniqueId());
    if (answer == null || !answer.creature().equals(creature)) {
      Verdict verdict = link.ask(new Query.UseCreature(players.acting(player), creature));
      answer = new Answer(creature, verdict instanceof Verdict.Deny);
      onCreature.put(player.getUniqueId(), answer);
    }
    if (answer.denied()) {
      // The client goes on to use the held item, which would sell the coins brought to an NPC.
      itemDenied.put(player.getUniqueId(), true);
    }
    return answer.denied();
  }
}
