package dev.quarryruins.api;

import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/**
 * Gives a player's class, for {@code entry.required-classes}.
 *
 * <p>Register one with Bukkit's services manager. The one with the highest priority is asked, in
 * place of MMOCore. It is called on the main thread every few seconds for each player, so answer
 * from memory.
 */
@FunctionalInterface
public interface ClassProvider {
  /**
   * Says which class a player has.
   *
   * @param player who is online
   * @return its id, which is compared without case, or null if they have none
   */
  @Nullable String classOf(Player player);
}
