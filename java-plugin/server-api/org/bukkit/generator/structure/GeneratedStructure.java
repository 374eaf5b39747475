package org.bukkit.generator.structure;

import java.util.Collection;

public interface GeneratedStructure {
  Structure getStructure();

  Collection<StructurePiece> getPieces();
}
