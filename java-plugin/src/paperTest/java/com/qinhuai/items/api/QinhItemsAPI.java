package com.qinhuai.items.api;

import dev.quarryruins.mock.Elsewhere;
import org.bukkit.inventory.ItemStack;

public enum QinhItemsAPI {
  INSTANCE;

  /** Its real name is not known. */
  public static class Assembly {
    public ItemStack build(String id, int amount) {
      return Elsewhere.item(id);
    }
  }

  public Assembly assembly() {
    return new Assembly();
  }
}
