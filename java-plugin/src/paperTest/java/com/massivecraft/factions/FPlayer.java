package com.massivecraft.factions;

import com.massivecraft.factions.perms.Role;
import dev.quarryruins.mock.Elsewhere;

public interface FPlayer {
  default boolean hasFaction() {
    return Elsewhere.role != null;
  }

  default Faction getFaction() {
    return () -> false;
  }

  default Role getRole() {
    return Role.valueOf(Elsewhere.role);
  }
}
