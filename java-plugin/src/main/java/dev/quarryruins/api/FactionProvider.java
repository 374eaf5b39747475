package dev.quarryruins.api;

import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/**
 * Gives a player's faction, which claims ancient sites and has their treasury.
 *
 * <p>Register one with Bukkit's services manager. The one with the highest priority is asked, in
 * place of Factions and Towny. It is called on the main thread every few seconds for each player,
 * so answer from memory.
 */
@FunctionalInterface
public interface FactionProvider {
  /**
   * Says which faction a player is in.
   *
   * @param player who is online
   * @return their membership, or null if they are in none
   */
  @Nullable Membership membership(Player player);
}
