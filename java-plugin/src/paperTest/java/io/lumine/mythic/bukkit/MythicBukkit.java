package io.lumine.mythic.bukkit;

import dev.quarryruins.mock.Elsewhere;
import org.bukkit.inventory.ItemStack;

public class MythicBukkit {
  /** Its real name is not known. */
  public static class Items {
    public ItemStack getItemStack(String id) {
      return Elsewhere.item(id);
    }
  }

  public static MythicBukkit inst() {
    return new MythicBukkit();
  }

  public BukkitAPIHelper getAPIHelper() {
    return new BukkitAPIHelper();
  }

  public Items getItemManager() {
    return new Items();
  }
}
