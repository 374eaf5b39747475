package net.Indyuce.mmocore.api.player;

import java.util.UUID;
import net.Indyuce.mmocore.api.player.profess.PlayerClass;
import net.Indyuce.mmocore.party.AbstractParty;
import org.bukkit.Bukkit;

/** Everyone online is a mage of level 42, and in one party. */
public record PlayerData(UUID getUniqueId) {
  public static boolean has(UUID player) {
    return true;
  }

  public static PlayerData get(UUID player) {
    return new PlayerData(player);
  }

  public int getLevel() {
    return 42;
  }

  public PlayerClass getProfess() {
    return new PlayerClass();
  }

  public AbstractParty getParty() {
    return () -> Bukkit.getOnlinePlayers().stream().map(it -> get(it.getUniqueId())).toList();
  }
}
