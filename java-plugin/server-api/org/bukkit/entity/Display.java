package org.bukkit.entity;

import org.bukkit.Color;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

public interface Display extends Entity {
  void setTransformationMatrix(Matrix4f matrix);

  void setViewRange(float range);

  void setBillboard(Billboard billboard);

  void setGlowColorOverride(@Nullable Color color);

  enum Billboard {
    CENTER
  }
}
