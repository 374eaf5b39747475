package dev.quarryruins.integration;

import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** One currency of another plugin. */
interface Bank {
  double balance(OfflinePlayer player) throws Throwable;

  /** Takes if the amount is negative. Null when it is done, and otherwise why it was not. */
  @Nullable String move(OfflinePlayer player, double amount) throws Throwable;
}
