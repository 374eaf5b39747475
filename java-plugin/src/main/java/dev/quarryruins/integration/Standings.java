package dev.quarryruins.integration;

import dev.quarryruins.api.ClassProvider;
import dev.quarryruins.api.FactionProvider;
import dev.quarryruins.api.GrowthProvider;
import dev.quarryruins.api.Membership;
import dev.quarryruins.api.PartyProvider;
import dev.quarryruins.protocol.Allegiance;
import dev.quarryruins.protocol.Standing;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.plugin.RegisteredServiceProvider;
import org.jspecify.annotations.Nullable;

/** What other plugins say of a player. A registered provider comes before a plugin's hook. */
final class Standings {
  private static final Standing UNKNOWN = new Standing(null, null, null, null);

  private final Hooked<MmoCoreHook> mmoCore = new Hooked<>("MMOCore", MmoCoreHook::new);
  private final List<Hooked<Memberships.Source>> factions = Memberships.all();
  private final Mishaps mishaps;

  Standings(Mishaps mishaps) {
    this.mishaps = mishaps;
  }

  Standing of(Player player) {
    UUID id = player.getUniqueId();
    Standing hooked =
        Objects.requireNonNullElse(mmoCore.ask(mishaps, hook -> hook.standing(id)), UNKNOWN);
    Integer growth = provided(GrowthProvider.class, it -> it.growth(player), hooked.growth());
    String classId =
        provided(
            ClassProvider.class,
            it -> Objects.requireNonNullElse(it.classOf(player), ""),
            hooked.classId());
    List<UUID> party =
        provided(PartyProvider.class, it -> List.copyOf(it.members(player)), hooked.party());
    return new Standing(
        growth == null ? null : Math.max(growth, 0),
        classId,
        party == null
            ? null
            : party.stream().filter(member -> !member.equals(id)).distinct().sorted().toList(),
        allegiance(player));
  }

  /**
   * One whose plugin fails is in no faction, so that they cannot claim for themselves meanwhile.
   */
  private @Nullable Allegiance allegiance(Player player) {
    RegisteredServiceProvider<FactionProvider> entry = registration(FactionProvider.class);
    if (entry != null) {
      String plugin = entry.getPlugin().getName();
      return allegiance(
          plugin + ":",
          mishaps.attempt(plugin, () -> whole(entry.getProvider().membership(player))));
    }
    for (Hooked<Memberships.Source> plugin : factions) {
      if (plugin.find(mishaps.server()) != null) {
        return allegiance("", plugin.ask(mishaps, source -> whole(source.of(player))));
      }
    }
    return null;
  }

  private static Allegiance allegiance(String prefix, @Nullable Membership membership) {
    return membership == null
        ? new Allegiance.Unaligned()
        : new Allegiance.Faction(prefix + membership.id(), membership.name(), membership.elder());
  }

  /** A null in an event would stop the core from hearing the whole batch. */
  private static @Nullable Membership whole(@Nullable Membership membership) {
    if (membership != null) {
      Objects.requireNonNull(membership.id(), "a faction has no id");
      Objects.requireNonNull(membership.name(), "a faction has no name");
    }
    return membership;
  }

  private <P, R> @Nullable R provided(
      Class<P> type, Hooked.Question<P, R> question, @Nullable R otherwise) {
    RegisteredServiceProvider<P> entry = registration(type);
    return entry == null
        ? otherwise
        : mishaps.attempt(entry.getPlugin().getName(), () -> question.ask(entry.getProvider()));
  }

  private <P> @Nullable RegisteredServiceProvider<P> registration(Class<P> type) {
    return mishaps.server().getServicesManager().getRegistration(type);
  }
}
