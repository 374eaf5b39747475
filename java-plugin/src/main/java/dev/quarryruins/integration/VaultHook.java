package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.jspecify.annotations.Nullable;

/** Vault, whose economy is whichever plugin has registered one by now. */
final class VaultHook {
  private final Server server;
  private final Class<?> economy;
  private final MethodHandle getBalance;
  private final MethodHandle deposit;
  private final MethodHandle withdraw;
  private final MethodHandle succeeded;
  private final MethodHandle errorMessage;

  VaultHook(Foreign foreign) throws ReflectiveOperationException {
    server = foreign.plugin().getServer();
    economy = foreign.type("net.milkbowl.vault.economy.Economy");
    Class<?> response = foreign.type("net.milkbowl.vault.economy.EconomyResponse");
    getBalance = foreign.method(economy, "getBalance", double.class, OfflinePlayer.class);
    deposit = foreign.method(economy, "depositPlayer", response, OfflinePlayer.class, double.class);
    withdraw =
        foreign.method(economy, "withdrawPlayer", response, OfflinePlayer.class, double.class);
    succeeded = foreign.method(response, "transactionSuccess", boolean.class);
    errorMessage = foreign.field(response, "errorMessage", String.class);
  }

  @Nullable Bank bank() {
    Object provider = server.getServicesManager().load(economy);
    if (provider == null) {
      return null;
    }
    return new Bank() {
      @Override
      public double balance(OfflinePlayer player) throws Throwable {
        return (double) getBalance.invoke(provider, player);
      }

      @Override
      public @Nullable String move(OfflinePlayer player, double amount) throws Throwable {
        Object response =
            (amount < 0 ? withdraw : deposit).invoke(provider, player, Math.abs(amount));
        return (boolean) succeeded.invoke(response)
            ? null
            : String.valueOf(errorMessage.invoke(response));
      }
    };
  }
}
