package dev.quarryruins.api;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;
import org.bukkit.block.structure.StructureRotation;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * What other plugins can ask of QuarryRuins. It is a service while QuarryRuins is enabled:
 *
 * <pre>{@code
 * QuarryRuinsApi ruins = getServer().getServicesManager().load(QuarryRuinsApi.class);
 * }</pre>
 *
 * <p>Call it on the server's main thread. Every method throws {@link IllegalStateException} on any
 * other, and while the core is down after a fault. Do not implement it: later releases add to it.
 */
public interface QuarryRuinsApi {
  /**
   * Builds a ruin, as {@code /qr spawn} does: over several ticks, and with no survey of the land.
   *
   * <p>The future is completed on the main thread, so never wait for it there. It fails with {@link
   * RuinRefusedException} if the ruin is not built, and is cancelled if QuarryRuins stops first, in
   * which case the ruin may still be finished after the next start.
   *
   * @param template one of {@link #templateIds}
   * @param corner the lowest corner of the structure's box
   * @param rotation how it is turned, or null to leave that to the template
   * @return the ruin, once it is built
   */
  CompletableFuture<Ruin> spawn(
      String template, Location corner, @Nullable StructureRotation rotation);

  /**
   * Removes a ruin and its creatures, and starts to give the land back.
   *
   * @param id the ruin's id
   * @return false if no such ruin stands
   */
  boolean remove(long id);

  /**
   * Looks a ruin up, even one that has been removed.
   *
   * @param id the ruin's id
   * @return the ruin, if there ever was one with that id
   */
  Optional<Ruin> ruin(long id);

  /**
   * Finds the ruin whose box holds a block. It loads no chunk.
   *
   * @param location any point in the block
   * @return the ruin that stands or is being built there
   */
  Optional<Ruin> ruinAt(Location location);

  /**
   * Finds the nearest ruin that stands in the same world. It loads no chunk.
   *
   * @param location where to measure from
   * @param radius the farthest that the ruin's centre may be, in blocks
   * @return the ruin, if there is one
   */
  Optional<Ruin> nearest(Location location, int radius);

  /**
   * Lists every ruin that stands, in every world. Its cost grows with their number.
   *
   * @return the ruins, in the order of their ids
   */
  List<Ruin> list();

  /**
   * Lists the kinds of ruin that are loaded.
   *
   * @return their ids, in alphabetical order
   */
  List<String> templateIds();

  /**
   * Makes one of QuarryRuins' own items, such as {@code quarryruins:relic_coin}.
   *
   * @param id any id that {@code /qr give} takes
   * @param amount from 1 to 64, and cut to what a stack of the item holds
   * @return a new stack, or nothing for an unknown id
   */
  Optional<ItemStack> createItem(String id, int amount);
}
