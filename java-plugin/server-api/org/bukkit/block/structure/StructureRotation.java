package org.bukkit.block.structure;

public enum StructureRotation {
  NONE,
  CLOCKWISE_90,
  CLOCKWISE_180,
  COUNTERCLOCKWISE_90
}
