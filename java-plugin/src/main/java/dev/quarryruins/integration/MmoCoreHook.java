package dev.quarryruins.integration;

import dev.quarryruins.protocol.Standing;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** MMOCore's levels, classes and parties. */
final class MmoCoreHook {
  private final MethodHandle has;
  private final MethodHandle get;
  private final MethodHandle getLevel;
  private final MethodHandle getProfess;
  private final MethodHandle getId;
  private final MethodHandle getParty;
  private final MethodHandle getMembers;
  private final MethodHandle getUniqueId;

  MmoCoreHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> data = foreign.type("net.Indyuce.mmocore.api.player.PlayerData");
    Class<?> playerClass = foreign.type("net.Indyuce.mmocore.api.player.profess.PlayerClass");
    Class<?> party = foreign.type("net.Indyuce.mmocore.party.AbstractParty");
    has = foreign.staticMethod(data, "has", boolean.class, UUID.class);
    get = foreign.staticMethod(data, "get", data, UUID.class);
    getLevel = foreign.method(data, "getLevel", int.class);
    getProfess = foreign.method(data, "getProfess", playerClass);
    getId = foreign.method(playerClass, "getId", String.class);
    getParty = foreign.method(data, "getParty", party);
    getMembers = foreign.method(party, "getOnlineMembers", List.class);
    getUniqueId = foreign.method(data, "getUniqueId", UUID.class);
  }

  /** A player whose data it has not loaded yet has no level, no class and no party. */
  Standing standing(UUID player) throws Throwable {
    if (!(boolean) has.invoke(player)) {
      return new Standing(0, "", List.of(), null);
    }
    Object data = get.invoke(player);
    Object party = getParty.invoke(data);
    List<UUID> members = new ArrayList<>();
    for (Object member : party == null ? List.of() : (List<?>) getMembers.invoke(party)) {
      members.add((UUID) getUniqueId.invoke(member));
    }
    return new Standing(
        (int) getLevel.invoke(data), (String) getId.invoke(getProfess.invoke(data)), members, null);
  }
}
