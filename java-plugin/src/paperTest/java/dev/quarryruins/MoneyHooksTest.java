package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Elsewhere;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Currency;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.PayOutcome;
import java.util.List;
import net.milkbowl.vault.economy.Economy;
import org.black_ixx.playerpoints.PlayerPoints;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import su.nightexpress.excellenteconomy.api.ExcellentEconomyAPI;

class MoneyHooksTest extends OnScriptedCore {
  private TestPlayer ada;

  @BeforeEach
  void openAccount() {
    Elsewhere.balance = 100;
    Elsewhere.fault = Elsewhere.Fault.NEVER;
    ada = join("ada");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Vault", "PlayerPoints", "ExcellentEconomy"})
  void moneyMovesAllOrNothing(String plugin) {
    Currency currency = install(plugin);
    assertEquals(new PayOutcome.Done(), pay(currency, 25_000));
    assertEquals(new PayOutcome.Lacking(), pay(currency, -35_100));
    assertEquals(new PayOutcome.Done(), pay(currency, -30_000));
    List<Event> events = apply(new Action.ReadBalance(1, ada.getUniqueId(), currency));
    assertEquals(5_000L, only(Event.BalanceRead.class, events).hundredths());
  }

  @Test
  void aRefusalAndAnAbsentPluginMoveNothing() {
    assertInstanceOf(PayOutcome.Refused.class, pay(new Currency.Vault(), 100));
    assertEquals(new PayOutcome.Refused("too much"), pay(install("Vault"), 500_000));
    install("ExcellentEconomy");
    assertInstanceOf(PayOutcome.Refused.class, pay(new Currency.ExcellentEconomy("jewels"), 100));
    assertEquals(100, Elsewhere.balance);
  }

  @Test
  void whenAPluginThrowsItsBalanceDecidesAndTheLogSaysSoOnce() {
    Currency vault = install("Vault");
    Elsewhere.fault = Elsewhere.Fault.BEFORE;
    assertInstanceOf(PayOutcome.Refused.class, pay(vault, -1_000));
    Elsewhere.fault = Elsewhere.Fault.AFTER;
    assertEquals(new PayOutcome.Done(), pay(vault, -1_000));
    Elsewhere.fault = Elsewhere.Fault.HALF_WAY;
    assertInstanceOf(PayOutcome.Unknown.class, pay(vault, -1_000));
    assertEquals(1, takeWarnings("Calling Vault failed"));
  }

  @Test
  void vaultCountsOnlyOnceItHasAnEconomy() {
    JavaPlugin vault = Elsewhere.install("Vault", Blank.class);
    ticks(20);
    assertFalse(everything().contains(new Event.PluginsChanged(List.of("Vault"))));
    server
        .getServicesManager()
        .register(Economy.class, new Economy() {}, vault, ServicePriority.Normal);
    ticks(20);
    assertTrue(everything().contains(new Event.PluginsChanged(List.of("Vault"))));
  }

  private PayOutcome pay(Currency currency, long hundredths) {
    return only(Event.Paid.class, apply(new Action.Pay(1, ada.getUniqueId(), currency, hundredths)))
        .outcome();
  }

  private Currency install(String name) {
    JavaPlugin plugin =
        Elsewhere.install(name, name.equals("PlayerPoints") ? PlayerPoints.class : Blank.class);
    var services = server.getServicesManager();
    services.register(Economy.class, new Economy() {}, plugin, ServicePriority.Normal);
    services.register(
        ExcellentEconomyAPI.class, new ExcellentEconomyAPI() {}, plugin, ServicePriority.Normal);
    return switch (name) {
      case "Vault" -> new Currency.Vault();
      case "PlayerPoints" -> new Currency.PlayerPoints();
      default -> new Currency.ExcellentEconomy("gems");
    };
  }
}
