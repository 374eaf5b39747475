package org.bukkit.generator.structure;

import org.bukkit.util.BoundingBox;

public interface StructurePiece {
  BoundingBox getBoundingBox();
}
