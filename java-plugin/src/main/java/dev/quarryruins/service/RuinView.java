package dev.quarryruins.service;

import dev.quarryruins.api.Ruin;
import dev.quarryruins.protocol.AnchorInfo;
import dev.quarryruins.protocol.Bounds;
import java.util.UUID;
import org.bukkit.block.structure.StructureRotation;
import org.bukkit.util.BoundingBox;

/** What the core said of an anchor. */
record RuinView(AnchorInfo anchor) implements Ruin {
  @Override
  public long id() {
    return anchor.id();
  }

  @Override
  public String template() {
    return anchor.template();
  }

  @Override
  public UUID worldId() {
    return anchor.world();
  }

  @Override
  public BoundingBox box() {
    return boxOf(anchor.bounds());
  }

  @Override
  public StructureRotation rotation() {
    return switch (anchor.rotation()) {
      case NONE -> StructureRotation.NONE;
      case QUARTER -> StructureRotation.CLOCKWISE_90;
      case HALF -> StructureRotation.CLOCKWISE_180;
      case THREE_QUARTERS -> StructureRotation.COUNTERCLOCKWISE_90;
    };
  }

  @Override
  public State state() {
    return State.valueOf(anchor.state().name());
  }

  @Override
  public int stage() {
    return anchor.stage();
  }

  @Override
  public boolean isLocked() {
    return anchor.locked();
  }

  static BoundingBox boxOf(Bounds bounds) {
    var min = bounds.min();
    var max = bounds.max();
    return new BoundingBox(min.x(), min.y(), min.z(), max.x() + 1, max.y() + 1, max.z() + 1);
  }
}
