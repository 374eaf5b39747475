package dev.quarryruins.integration;

import dev.quarryruins.host.Faults;
import dev.quarryruins.protocol.Currency;
import dev.quarryruins.protocol.PayOutcome;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** Moves other plugins' money, and says only what it knows of how that went. */
final class Banks {
  private static final double HUNDREDTHS = 100;

  private final Hooked<VaultHook> vault = new Hooked<>("Vault", VaultHook::new);
  private final Hooked<Bank> points = new Hooked<>("PlayerPoints", PlayerPointsHook::new);
  private final Hooked<ExcellentEconomyHook> excellent =
      new Hooked<>("ExcellentEconomy", ExcellentEconomyHook::new);
  private final Mishaps mishaps;

  Banks(Mishaps mishaps) {
    this.mishaps = mishaps;
  }

  List<String> available() {
    Stream<String> others =
        Stream.of(points, excellent).filter(it -> it.isOn(mishaps.server())).map(Hooked::name);
    return Stream.concat(
            Stream.ofNullable(vault.ask(mishaps, VaultHook::bank)).map(bank -> vault.name()),
            others)
        .toList();
  }

  @Nullable Long balance(UUID player, Currency currency) {
    Bank bank = bank(player, currency);
    return bank == null
        ? null
        : balance(nameOf(currency), bank, mishaps.server().getOfflinePlayer(player));
  }

  PayOutcome pay(UUID id, Currency currency, long hundredths) {
    Bank bank = bank(id, currency);
    String name = nameOf(currency);
    OfflinePlayer player = mishaps.server().getOfflinePlayer(id);
    Long before = bank == null ? null : balance(name, bank, player);
    if (bank == null || before == null) {
      return new PayOutcome.Refused("it has no account for this player and currency now");
    }
    // Some economies would let the balance go below zero.
    if (hundredths < 0 && before + hundredths < 0) {
      return new PayOutcome.Lacking();
    }
    try {
      String refusal = bank.move(player, hundredths / HUNDREDTHS);
      return refusal == null ? new PayOutcome.Done() : new PayOutcome.Refused(refusal);
    } catch (Throwable e) {
      mishaps.report(name, e);
      Long after = balance(name, bank, player);
      if (before.equals(after)) {
        return new PayOutcome.Refused(Faults.describe(e));
      }
      return after != null && after - before == hundredths
          ? new PayOutcome.Done()
          : new PayOutcome.Unknown(Faults.describe(e));
    }
  }

  private @Nullable Long balance(String name, Bank bank, OfflinePlayer player) {
    return mishaps.attempt(name, () -> Math.round(bank.balance(player) * HUNDREDTHS));
  }

  private @Nullable Bank bank(UUID player, Currency currency) {
    return switch (currency) {
      case Currency.Vault it -> vault.ask(mishaps, VaultHook::bank);
      case Currency.PlayerPoints it -> points.ask(mishaps, bank -> bank);
      case Currency.ExcellentEconomy it ->
          excellent.ask(mishaps, hook -> hook.bank(player, it.id()));
    };
  }

  private static String nameOf(Currency currency) {
    return currency.getClass().getSimpleName();
  }
}
