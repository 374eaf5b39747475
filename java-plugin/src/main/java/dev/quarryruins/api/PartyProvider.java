package dev.quarryruins.api;

import java.util.Collection;
import java.util.UUID;
import org.bukkit.entity.Player;

/**
 * Gives a player's party.
 *
 * <p>Register one with Bukkit's services manager. The one with the highest priority is asked, in
 * place of MMOCore. It is called on the main thread every few seconds for each player, so answer
 * from memory.
 */
@FunctionalInterface
public interface PartyProvider {
  /**
   * Says who is in a player's party.
   *
   * @param player who is online
   * @return the members, with or without the player, or none if they have no party
   */
  Collection<UUID> members(Player player);
}
