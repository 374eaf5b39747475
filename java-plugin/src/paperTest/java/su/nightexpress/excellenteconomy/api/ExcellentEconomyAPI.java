package su.nightexpress.excellenteconomy.api;

import dev.quarryruins.mock.Elsewhere;
import org.bukkit.entity.Player;

public interface ExcellentEconomyAPI {
  default boolean canPerformOperations() {
    return true;
  }

  default boolean hasCurrency(String id) {
    return id.equals("gems");
  }

  default double getBalance(Player player, String id) {
    return Elsewhere.balance;
  }

  default boolean deposit(Player player, String id, double amount) {
    return Elsewhere.move(amount);
  }

  default boolean withdraw(Player player, String id, double amount) {
    return Elsewhere.move(-amount);
  }
}
