package dev.quarryruins.api;

import org.bukkit.World;

/**
 * Tells QuarryRuins which land is someone's, so that no ruin grows on it.
 *
 * <p>Register one with Bukkit's services manager, at any time after your plugin is enabled:
 *
 * <pre>{@code
 * getServer().getServicesManager()
 *     .register(ClaimProvider.class, provider, this, ServicePriority.Normal);
 * }</pre>
 *
 * <p>Every provider is asked, whatever its priority, and one claim is enough. A provider goes by
 * the name of the plugin that registered it. While that plugin is disabled, no ruin grows anywhere.
 */
@FunctionalInterface
public interface ClaimProvider {
  /**
   * Says whether any block of a rectangle is claimed, at any height.
   *
   * <p>It is called on the server's main thread, so answer from memory. The chunks need not be
   * loaded: do not load them. If you cannot tell yet, throw: the spot is refused, and the
   * exception's message is given as the reason.
   *
   * @param world the world that the rectangle is in
   * @param minX the block x of its west edge, included
   * @param minZ the block z of its north edge, included
   * @param maxX the block x of its east edge, included
   * @param maxZ the block z of its south edge, included
   * @return true if at least one of its blocks is claimed
   */
  boolean isClaimed(World world, int minX, int minZ, int maxX, int maxZ);
}
