package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Places;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Container;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.inventory.DoubleChestInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.jspecify.annotations.Nullable;

/** Items leaving or entering containers. */
public final class ContainerListener implements Listener {
  private final Guard guard;

  public ContainerListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onMove(InventoryMoveItemEvent event) {
    List<Location> places = new ArrayList<>(2);
    locate(event.getSource(), places);
    locate(event.getDestination(), places);
    check(event, places, new Route.Transfer(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPickup(InventoryPickupItemEvent event) {
    List<Location> places = new ArrayList<>(List.of(event.getItem().getLocation()));
    locate(event.getInventory(), places);
    check(event, places, new Route.Transfer(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onOpen(InventoryOpenEvent event) {
    List<Location> places = new ArrayList<>(2);
    locate(event.getInventory(), places);
    if (!places.isEmpty() && isContainer(event.getInventory())) {
      check(event, places, new Route.Open(), event.getPlayer());
    }
  }

  /** A crafter uses up its ingredients whether or not the result may be moved. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onCraft(CrafterCraftEvent event) {
    guard.check(event, event.getBlock(), new Route.Transfer(), null);
  }

  private void check(
      Cancellable event, List<Location> places, Route route, @Nullable Entity cause) {
    World world = places.isEmpty() ? null : places.getFirst().getWorld();
    if (world != null) {
      guard.check(event, world, places.stream().map(Places::pos).toList(), route, cause);
    }
  }

  /** Not by its holder, which would copy a block entity for each item that a hopper moves. */
  private static void locate(Inventory inventory, List<Location> places) {
    if (inventory instanceof DoubleChestInventory chest) {
      locate(chest.getLeftSide(), places);
      locate(chest.getRightSide(), places);
      return;
    }
    Location location = inventory.getLocation();
    if (location != null) {
      places.add(location);
    }
  }

  /**
   * A workbench, a lectern, a villager and a horse have places too, but hold nothing of a ruin's.
   */
  private static boolean isContainer(Inventory inventory) {
    if (inventory instanceof DoubleChestInventory) {
      return true;
    }
    InventoryHolder holder = inventory.getHolder();
    return holder instanceof Container
        || (holder instanceof Entity entity && FixtureListener.isFixture(entity));
  }
}
