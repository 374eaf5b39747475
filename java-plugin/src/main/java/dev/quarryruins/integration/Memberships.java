package dev.quarryruins.integration;

import dev.quarryruins.api.Membership;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.OfflinePlayer;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** The hooks that say which faction or town a player is in. */
final class Memberships {
  interface Source {
    @Nullable Membership of(Player player) throws Throwable;
  }

  private static final Set<String> LOWER_ROLES = Set.of("NORMAL", "RECRUIT");

  static List<Hooked<Source>> all() {
    return List.of(
        new Hooked<>("FactionsUUID", Memberships::currentFactions),
        new Hooked<>("Factions", Memberships::classicFactions),
        new Hooked<>("Towny", Memberships::towny));
  }

  private static Source currentFactions(Foreign foreign) throws ReflectiveOperationException {
    Class<?> players = foreign.type("dev.kitteh.factions.FPlayers");
    Class<?> member = foreign.type("dev.kitteh.factions.FPlayer");
    Class<?> faction = foreign.type("dev.kitteh.factions.Faction");
    return factions(
        foreign.staticMethod(players, "fPlayers", players),
        foreign.method(players, "get", member, OfflinePlayer.class),
        foreign.method(member, "hasFaction", boolean.class),
        foreign.method(member, "faction", faction),
        foreign.method(member, "role", foreign.type("dev.kitteh.factions.permissible.Role")),
        foreign.method(faction, "id", int.class),
        foreign.method(faction, "tag", String.class));
  }

  private static Source classicFactions(Foreign foreign) throws ReflectiveOperationException {
    Class<?> players = foreign.type("com.massivecraft.factions.FPlayers");
    Class<?> member = foreign.type("com.massivecraft.factions.FPlayer");
    Class<?> faction = foreign.type("com.massivecraft.factions.Faction");
    Class<?> role;
    try {
      role = foreign.type("com.massivecraft.factions.perms.Role");
    } catch (ClassNotFoundException saberFactions) {
      role = foreign.type("com.massivecraft.factions.struct.Role");
    }
    return factions(
        foreign.staticMethod(players, "getInstance", players),
        foreign.method(players, "getByPlayer", member, Player.class),
        foreign.method(member, "hasFaction", boolean.class),
        foreign.method(member, "getFaction", faction),
        foreign.method(member, "getRole", role),
        foreign.method(faction, "getId", String.class),
        foreign.method(faction, "getTag", String.class));
  }

  /** The ids start alike for both, so that claims outlast an upgrade from one to the other. */
  private static Source factions(
      MethodHandle players,
      MethodHandle lookUp,
      MethodHandle hasFaction,
      MethodHandle getFaction,
      MethodHandle getRole,
      MethodHandle getId,
      MethodHandle getTag) {
    return player -> {
      Object member = lookUp.invoke(players.invoke(), player);
      if (!(boolean) hasFaction.invoke(member)) {
        return null;
      }
      Object faction = getFaction.invoke(member);
      boolean elder = !LOWER_ROLES.contains(((Enum<?>) getRole.invoke(member)).name());
      return new Membership(
          "Factions:" + getId.invoke(faction), (String) getTag.invoke(faction), elder);
    };
  }

  private static Source towny(Foreign foreign) throws ReflectiveOperationException {
    Class<?> api = foreign.type("com.palmergames.bukkit.towny.TownyAPI");
    Class<?> resident = foreign.type("com.palmergames.bukkit.towny.object.Resident");
    Class<?> town = foreign.type("com.palmergames.bukkit.towny.object.Town");
    MethodHandle getInstance = foreign.staticMethod(api, "getInstance", api);
    MethodHandle getResident = foreign.method(api, "getResident", resident, UUID.class);
    MethodHandle getTown = foreign.method(resident, "getTownOrNull", town);
    MethodHandle isMayor = foreign.method(resident, "isMayor", boolean.class);
    MethodHandle hasRank = foreign.method(resident, "hasTownRank", boolean.class, String.class);
    MethodHandle getId = foreign.method(town, "getUUID", UUID.class);
    MethodHandle getName = foreign.method(town, "getName", String.class);
    return player -> {
      Object member = getResident.invoke(getInstance.invoke(), player.getUniqueId());
      Object home = member == null ? null : getTown.invoke(member);
      if (home == null) {
        return null;
      }
      boolean elder =
          (boolean) isMayor.invoke(member) || (boolean) hasRank.invoke(member, "assistant");
      return new Membership("Towny:" + getId.invoke(home), (String) getName.invoke(home), elder);
    };
  }

  private Memberships() {}
}
