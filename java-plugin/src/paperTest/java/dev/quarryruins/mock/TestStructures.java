package dev.quarryruins.mock;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.item.BrushListener;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockState;
import org.bukkit.block.Chest;
import org.bukkit.inventory.ItemStack;
import org.bukkit.structure.Palette;
import org.bukkit.structure.Structure;
import org.bukkit.util.BlockVector;
import org.mockbukkit.mockbukkit.block.state.BlockStateMock;
import org.mockbukkit.mockbukkit.structure.StructureManagerMock;
import org.mockbukkit.mockbukkit.structure.StructureMock;

/**
 * The structure API, for files of one block. Of a block entity it keeps only the items of a chest
 * or a find.
 */
final class TestStructures extends StructureManagerMock {
  private static final class OneBlock extends StructureMock {
    private BlockState state;

    @Override
    public void fill(Location origin, BlockVector size, boolean entities) {
      assertEquals(new BlockVector(1, 1, 1), size);
      state = origin.getBlock().getState();
    }

    @Override
    public List<Palette> getPalettes() {
      return List.of(
          new Palette() {
            @Override
            public List<BlockState> getBlocks() {
              return List.of(state);
            }

            @Override
            public int getBlockCount() {
              return 1;
            }
          });
    }
  }

  @Override
  public Structure createStructure() {
    return new OneBlock();
  }

  @Override
  public void saveStructure(OutputStream out, Structure structure) {
    BlockState state = ((OneBlock) structure).state;
    ItemStack[] slots =
        state instanceof Chest chest ? chest.getBlockInventory().getContents() : new ItemStack[0];
    List<?> items =
        IntStream.range(0, slots.length)
            .filter(slot -> slots[slot] != null)
            .mapToObj(
                slot ->
                    Map.of(
                        "Slot",
                        (byte) slot,
                        "id",
                        slots[slot].getType().getKey().toString(),
                        "count",
                        slots[slot].getAmount()))
            .toList();
    String name = state.getType().getKey().toString();
    Map<String, ?> block =
        Map.of("pos", List.of(0, 0, 0), "state", 0, "nbt", Map.of("id", name, "Items", items));
    Nbt.write(
        out,
        Map.of(
            "DataVersion",
            4671,
            "size",
            List.of(1, 1, 1),
            "palette",
            List.of(Map.of("Name", name)),
            "blocks",
            List.of(block),
            "entities",
            List.of()));
  }

  @Override
  public Structure loadStructure(InputStream in) {
    Map<?, ?> file = Nbt.read(in);
    OneBlock structure = new OneBlock();
    Material type =
        Material.matchMaterial((String) Nbt.compounds(file, "palette").getFirst().get("Name"));
    Map<?, ?> data = (Map<?, ?>) Nbt.compounds(file, "blocks").getFirst().get("nbt");
    if (BrushListener.isSuspicious(type)) {
      structure.state = new TestFind(type, stack((Map<?, ?>) data.get("item")));
      return structure;
    }
    if (type != Material.CHEST) {
      structure.state = new BlockStateMock(Material.AIR);
      return structure;
    }
    TestChest chest = new TestChest();
    for (Map<?, ?> item : Nbt.compounds(data, "Items")) {
      chest.getBlockInventory().setItem((Byte) item.get("Slot"), stack(item));
    }
    structure.state = chest;
    return structure;
  }

  private static ItemStack stack(Map<?, ?> item) {
    return new ItemStack(
        Material.matchMaterial((String) item.get("id")), (Integer) item.get("count"));
  }
}
