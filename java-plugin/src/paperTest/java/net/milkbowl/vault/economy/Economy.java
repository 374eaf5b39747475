package net.milkbowl.vault.economy;

import dev.quarryruins.mock.Elsewhere;
import org.bukkit.OfflinePlayer;

public interface Economy {
  default double getBalance(OfflinePlayer player) {
    return Elsewhere.balance;
  }

  default EconomyResponse depositPlayer(OfflinePlayer player, double amount) {
    return new EconomyResponse(amount <= 1000 && Elsewhere.move(amount) ? null : "too much");
  }

  default EconomyResponse withdrawPlayer(OfflinePlayer player, double amount) {
    return new EconomyResponse(amount >= 0 && Elsewhere.move(-amount) ? null : "negative");
  }
}
