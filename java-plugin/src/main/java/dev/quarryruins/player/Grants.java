package dev.quarryruins.player;

import dev.quarryruins.host.Faults;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.GiveOutcome;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Tags;
import java.util.List;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;

/** Gives and takes items, and counts that in the data that the server saves with the inventory. */
public final class Grants {
  private final NamespacedKey key;
  private final Faults faults;
  private final Items items;

  public Grants(String grantKey, Faults faults, Items items) {
    this.items = items;
    this.key = Names.ours(grantKey);
    this.faults = faults;
  }

  /** Returns the answer. */
  public Event give(Player player, Action.Give action) {
    GiveOutcome outcome =
        number(player) == action.after()
            ? giveEach(player, action.items())
            : GiveOutcome.OUT_OF_STEP;
    return new Event.Given(action.player(), number(player), outcome);
  }

  /** Returns the answer. */
  public Event take(Player player, Action.Take action) {
    GiveOutcome outcome =
        number(player) == action.after() ? takeAll(player, action) : GiveOutcome.OUT_OF_STEP;
    return new Event.Given(action.player(), number(player), outcome);
  }

  public void relabel(Player player, Action.Relabel action) {
    Pockets.relabel(player.getInventory(), action.mark(), action.lore());
  }

  long number(Player player) {
    return Objects.requireNonNullElse(Tags.get(player, key, PersistentDataType.LONG), 0L);
  }

  private GiveOutcome giveEach(Player player, List<Item> gifts) {
    for (Item item : gifts) {
      try {
        if (player.isDead()
            || !Stacking.addWhole(player.getInventory(), items.one(item), item.amount())) {
          return GiveOutcome.NO_ROOM;
        }
      } catch (RuntimeException | LinkageError e) {
        faults.report("Giving " + item.id(), e);
        return GiveOutcome.UNKNOWN_ITEM;
      }
      count(player);
    }
    return GiveOutcome.DONE;
  }

  private GiveOutcome takeAll(Player player, Action.Take action) {
    try {
      if (!Pockets.take(
          player.getInventory(), action.mark(), Integer.toUnsignedLong(action.amount()))) {
        return GiveOutcome.LACKING;
      }
    } catch (RuntimeException | LinkageError e) {
      faults.report("Taking " + action.mark().kind(), e);
      return GiveOutcome.LACKING;
    }
    count(player);
    return GiveOutcome.DONE;
  }

  private void count(Player player) {
    player.getPersistentDataContainer().set(key, PersistentDataType.LONG, number(player) + 1);
  }
}
