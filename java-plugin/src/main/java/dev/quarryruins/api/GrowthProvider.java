package dev.quarryruins.api;

import org.bukkit.entity.Player;

/**
 * Gives a player's growth, which entry conditions and loot go by.
 *
 * <p>Register one with Bukkit's services manager. The one with the highest priority is asked, in
 * place of MMOCore and the experience level. It is called on the main thread every few seconds for
 * each player, so answer from memory.
 */
@FunctionalInterface
public interface GrowthProvider {
  /**
   * Says how far a player has come.
   *
   * @param player who is online
   * @return their level, from 0
   */
  int growth(Player player);
}
