package dev.quarryruins.api;

import java.util.UUID;
import org.bukkit.block.structure.StructureRotation;
import org.bukkit.util.BoundingBox;

/** One ruin, as it was when you were handed it. Do not implement it: later releases add to it. */
public interface Ruin {
  /** Where a ruin is in its life. */
  enum State {
    /** Nobody is near. */
    DORMANT,
    /** Its fight is running. */
    ACTIVE,
    /** Its fight is won. */
    CLEARED,
    /** It has faded or been removed. */
    RECYCLED,
  }

  /** {@return the number that commands know it by, which is never used twice} */
  long id();

  /** {@return the id of its template} */
  String template();

  /** {@return the id of its world, which need not be loaded} */
  UUID worldId();

  /** {@return a new box around all its blocks, foundation included} */
  BoundingBox box();

  /** {@return how it is turned} */
  StructureRotation rotation();

  /** {@return where it is in its life} */
  State state();

  /** {@return its stage, counted from 1, which stays at the last once it is cleared} */
  int stage();

  /** {@return whether its blocks are protected} */
  boolean isLocked();
}
