package dev.quarryruins.world;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Icon;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.TileState;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** Applies {@link Action.Stock}. */
public record Stocking(Workshop shop, Items items) {
  private record Load(int slot, ItemStack stack) {}

  /** False if nothing was done. */
  public boolean stock(Action.Stock action) {
    World world = Places.loadedWorld(shop.server(), action.place());
    if (world == null) {
      return false;
    }
    BlockPos pos = action.place().pos();
    TileState state = shop.blockEntities().at(Places.block(world, pos));
    Inventory inventory = state == null ? null : BlockEntities.inventoryOf(state);
    if (inventory == null) {
      return false;
    }
    List<Load> loads = loads(action.items());
    shop.stamps()
        .write(
            world.getChunkAt(pos.x() >> 4, pos.z() >> 4),
            Stamps.key(action.stamp()),
            action.stamp().revision());
    Location top = Places.bottomCentre(world, new BlockPos(pos.x(), pos.y() + 1, pos.z()));
    // With the stamp set, the answer must be yes whatever is thrown.
    shop.faults()
        .attempt(
            "Stocking a container",
            () -> fill(inventory, loads, stack -> world.dropItem(top, stack)));
    return true;
  }

  /** An item that the server cannot make is logged and left out, since no retry would help. */
  private List<Load> loads(List<Icon> icons) {
    List<Load> loads = new ArrayList<>();
    for (Icon icon : icons) {
      shop.faults()
          .attempt(
              "Stocking " + icon.item().id(),
              () ->
                  items
                      .stacks(icon.item())
                      .forEach(stack -> loads.add(new Load(icon.slot(), stack))));
    }
    return loads;
  }

  /** Those whose slots are free go first, so that no other takes their place. */
  private static void fill(Inventory inventory, List<Load> loads, Consumer<ItemStack> drop) {
    List<ItemStack> displaced = new ArrayList<>();
    for (Load load : loads) {
      if (load.slot() < inventory.getSize() && Items.isEmpty(inventory.getItem(load.slot()))) {
        inventory.setItem(load.slot(), load.stack());
      } else {
        displaced.add(load.stack());
      }
    }
    for (ItemStack stack : displaced) {
      int free = inventory.firstEmpty();
      if (free < 0) {
        drop.accept(stack);
      } else {
        inventory.setItem(free, stack);
      }
    }
  }
}
