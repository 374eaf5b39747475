package dev.quarryruins.world;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Campfire;
import org.bukkit.block.Chest;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.type.Lectern;
import org.bukkit.entity.HumanEntity;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.loot.Lootable;
import org.bukkit.structure.Palette;
import org.bukkit.structure.Structure;
import org.bukkit.structure.StructureManager;
import org.bukkit.util.BlockVector;
import org.jspecify.annotations.Nullable;

/** Copies, makes and empties block entities, through the structure API. */
public final class BlockEntities {
  /** Blocks that were seen to have none, since asking for a state is slow. */
  private final Set<Material> plain = new HashSet<>();

  private final Server server;

  public BlockEntities(Server server) {
    this.server = server;
  }

  public @Nullable TileState at(Block block) {
    Material type = block.getType();
    if (plain.contains(type)) {
      return null;
    }
    if (block.getState() instanceof TileState state) {
      return state;
    }
    plain.add(type);
    return null;
  }

  /** Closes its windows first, or what a viewer takes afterwards would come back with the copy. */
  byte[] capture(Block block, TileState state) throws IOException {
    closeWindows(state);
    StructureManager structures = server.getStructureManager();
    Structure structure = structures.createStructure();
    structure.fill(block.getLocation(), new BlockVector(1, 1, 1), false);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    structures.saveStructure(file, structure);
    return file.toByteArray();
  }

  /** Placing the structure itself would run physics and re-seed loot. */
  void restore(Block block, BlockData data, byte[] file) throws IOException {
    // Updating a lectern always sends a redstone pulse, and one with no book has nothing to
    // restore.
    if (data instanceof Lectern lectern && !lectern.hasBook()) {
      return;
    }
    List<Palette> palettes =
        server.getStructureManager().loadStructure(new ByteArrayInputStream(file)).getPalettes();
    List<BlockState> states = palettes.isEmpty() ? List.of() : palettes.getFirst().getBlocks();
    if (states.size() != 1 || !(states.getFirst() instanceof TileState state)) {
      throw new IOException("its file holds no block entity that this server knows");
    }
    BlockState placed = state.copy(block.getLocation());
    placed.setBlockData(data);
    placed.update(true, false);
  }

  /**
   * From 26.2 a container spills when it is replaced. And on every version a block entity outlives
   * a write of the same block, so air goes in between.
   */
  void remove(Block block, TileState state) {
    closeWindows(state);
    // Clearing a container rolls its loot table, which can mean a search for a map's target.
    if (state instanceof Lootable lootable && lootable.getLootTable() != null) {
      lootable.setLootTable(null);
      state.update(true, false);
    }
    if (state instanceof Campfire campfire) {
      for (int slot = 0; slot < campfire.getSize(); slot++) {
        campfire.setItem(slot, null);
      }
      state.update(true, false);
    }
    Inventory inventory = inventoryOf(state);
    if (inventory != null && !inventory.isEmpty()) {
      inventory.clear();
    }
    block.setType(Material.AIR, false);
  }

  private static void closeWindows(TileState state) {
    Inventory inventory = inventoryOf(state);
    if (inventory != null) {
      List.copyOf(inventory.getViewers()).forEach(HumanEntity::closeInventory);
    }
  }

  /** The live inventory of this one block: the other half of a chest may not be ours. */
  static @Nullable Inventory inventoryOf(TileState state) {
    if (state instanceof Chest chest) {
      return chest.getBlockInventory();
    }
    return state instanceof InventoryHolder holder ? holder.getInventory() : null;
  }
}
