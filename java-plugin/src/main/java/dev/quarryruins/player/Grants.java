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

/** Gives items, and counts them in the data that the server saves with the inventory. */
public final class Grants {
  private final NamespacedKey key;
  private final Faults faults;

  public Grants(String grantKey, Faults faults) {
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

  long number(Player player) {
    return Objects.requireNonNullElse(Tags.get(player, key, PersistentDataType.LONG), 0L);
  }

  private GiveOutcome giveEach(Player player, List<Item> items) {
    for (Item item : items) {
      try {
        if (player.isDead()
            || !Stacking.addWhole(player.getInventory(), Items.one(item), item.amount())) {
          return GiveOutcome.NO_ROOM;
        }
      } catch (RuntimeException | LinkageError e) {
        faults.report("Giving " + item.id(), e);
        return GiveOutcome.UNKNOWN_ITEM;
      }
      player.getPersistentDataContainer().set(key, PersistentDataType.LONG, number(player) + 1);
    }
    return GiveOutcome.DONE;
  }
}
