package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import java.util.UUID;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** ExcellentEconomy. It answers at once only for a player who is online, so the others wait. */
final class ExcellentEconomyHook {
  private final Server server;
  private final Class<?> api;
  private final MethodHandle isReady;
  private final MethodHandle hasCurrency;
  private final MethodHandle getBalance;
  private final MethodHandle deposit;
  private final MethodHandle withdraw;

  ExcellentEconomyHook(Foreign foreign) throws ReflectiveOperationException {
    server = foreign.plugin().getServer();
    api = foreign.type("su.nightexpress.excellenteconomy.api.ExcellentEconomyAPI");
    isReady = foreign.method(api, "canPerformOperations", boolean.class);
    hasCurrency = foreign.method(api, "hasCurrency", boolean.class, String.class);
    getBalance = foreign.method(api, "getBalance", double.class, Player.class, String.class);
    deposit =
        foreign.method(api, "deposit", boolean.class, Player.class, String.class, double.class);
    withdraw =
        foreign.method(api, "withdraw", boolean.class, Player.class, String.class, double.class);
  }

  @Nullable Bank bank(UUID id, String currency) throws Throwable {
    Object provider = server.getServicesManager().load(api);
    Player online = server.getPlayer(id);
    if (provider == null
        || online == null
        || !(boolean) isReady.invoke(provider)
        || !(boolean) hasCurrency.invoke(provider, currency)) {
      return null;
    }
    return new Bank() {
      @Override
      public double balance(OfflinePlayer player) throws Throwable {
        return (double) getBalance.invoke(provider, online, currency);
      }

      @Override
      public @Nullable String move(OfflinePlayer player, double amount) throws Throwable {
        MethodHandle call = amount < 0 ? withdraw : deposit;
        return (boolean) call.invoke(provider, online, currency, Math.abs(amount))
            ? null
            : "it said no";
      }
    };
  }
}
