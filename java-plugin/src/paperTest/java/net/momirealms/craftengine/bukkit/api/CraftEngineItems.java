package net.momirealms.craftengine.bukkit.api;

import dev.quarryruins.mock.Elsewhere;
import java.util.Optional;
import net.momirealms.craftengine.bukkit.item.BukkitItemDefinition;

public final class CraftEngineItems {
  public static BukkitItemDefinition byId(String id) {
    return Optional.ofNullable(Elsewhere.item(id)).map(BukkitItemDefinition::new).orElse(null);
  }

  private CraftEngineItems() {}
}
