package dev.kitteh.factions;

import dev.kitteh.factions.permissible.Role;
import dev.quarryruins.mock.Elsewhere;

public interface FPlayer {
  default boolean hasFaction() {
    return Elsewhere.role != null;
  }

  default Faction faction() {
    return () -> false;
  }

  default Role role() {
    return Role.valueOf(Elsewhere.role);
  }
}
