package net.Indyuce.mmoitems;

import dev.quarryruins.mock.Elsewhere;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.java.JavaPlugin;

public class MMOItems extends JavaPlugin {
  public ItemStack getItem(String type, String id) {
    return type.equals("SWORD") ? Elsewhere.item(id) : null;
  }
}
