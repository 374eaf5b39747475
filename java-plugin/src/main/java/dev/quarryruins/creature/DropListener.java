package dev.quarryruins.creature;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Items;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.ItemStack;

/** Adds the core's items to a dying creature's drops, where other plugins will see them. */
public final class DropListener implements Listener {
  private final Link link;
  private final Faults faults;
  private final Items items;

  public DropListener(Link link, Faults faults, Items items) {
    this.link = link;
    this.faults = faults;
    this.items = items;
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onDeath(EntityDeathEvent event) {
    LivingEntity creature = event.getEntity();
    if (Leases.has(creature) && link.ask(query(creature)) instanceof Verdict.Items drops) {
      for (Item item : drops.items()) {
        faults.attempt("Dropping " + item.id(), () -> event.getDrops().addAll(items.stacks(item)));
      }
    }
  }

  private static Query query(LivingEntity creature) {
    Player killer = creature.getKiller();
    if (killer == null) {
      return new Query.Drops(creature.getUniqueId(), null, 0);
    }
    ItemStack weapon = killer.getInventory().getItemInMainHand();
    int looting = Items.isEmpty(weapon) ? 0 : weapon.getEnchantmentLevel(Enchantment.LOOTING);
    return new Query.Drops(creature.getUniqueId(), killer.getUniqueId(), looting);
  }
}
