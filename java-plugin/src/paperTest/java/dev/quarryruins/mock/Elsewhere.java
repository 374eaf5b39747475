package dev.quarryruins.mock;

import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.java.JavaPlugin;
import org.mockbukkit.mockbukkit.MockBukkit;

/** What the stand-ins for other plugins keep. They have the real ones' names and signatures. */
public final class Elsewhere {
  /** When a payment throws. */
  public enum Fault {
    NEVER,
    BEFORE,
    AFTER,
    HALF_WAY
  }

  public static double balance;
  public static Fault fault = Fault.NEVER;

  /** The role of every player, in a faction named Reds, or null. */
  public static String role;

  public static JavaPlugin install(String name, Class<? extends JavaPlugin> type) {
    return MockBukkit.loadWith(type, new PluginDescriptionFile(name, "1", type.getName()));
  }

  /** It lets the balance go below zero, as some economies do. */
  public static boolean move(double amount) {
    balance += fault == Fault.BEFORE ? 0 : fault == Fault.HALF_WAY ? amount / 2 : amount;
    if (fault != Fault.NEVER) {
      throw new IllegalStateException("the bank is on fire");
    }
    return true;
  }

  /** Every item plugin has one item. */
  public static ItemStack item(String id) {
    return id.equals("CUTLASS") ? new ItemStack(Material.IRON_SWORD) : null;
  }

  private Elsewhere() {}
}
