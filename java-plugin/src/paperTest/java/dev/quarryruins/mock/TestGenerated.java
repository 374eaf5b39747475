package dev.quarryruins.mock;

import dev.quarryruins.host.Area;
import java.util.Collection;
import java.util.List;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.generator.structure.Structure;
import org.bukkit.generator.structure.StructurePiece;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;
import org.mockbukkit.mockbukkit.persistence.PersistentDataContainerMock;

/** A structure that the game generated. As on a server, a box's maximum is its last block. */
public record TestGenerated(Structure kind, List<BoundingBox> boxes) implements GeneratedStructure {
  boolean reaches(int chunkX, int chunkZ) {
    BoundingBox box = getBoundingBox();
    return Deeds.cell(chunkX, chunkZ, 16)
        .overlaps(
            new Area(
                (int) box.getMinX(),
                (int) box.getMinZ(),
                (int) box.getMaxX(),
                (int) box.getMaxZ()));
  }

  @Override
  public BoundingBox getBoundingBox() {
    return boxes.stream().reduce((a, b) -> a.clone().union(b)).orElseThrow();
  }

  @Override
  public Structure getStructure() {
    return kind;
  }

  @Override
  public Collection<StructurePiece> getPieces() {
    return boxes.stream().<StructurePiece>map(box -> box::clone).toList();
  }

  @Override
  public PersistentDataContainer getPersistentDataContainer() {
    return new PersistentDataContainerMock();
  }
}
