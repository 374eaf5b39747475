package pers.neige.neigeitems.manager;

import dev.quarryruins.mock.Elsewhere;
import org.bukkit.inventory.ItemStack;

public enum ItemManager {
  INSTANCE;

  public ItemStack getItemStack(String id) {
    return Elsewhere.item(id);
  }
}
