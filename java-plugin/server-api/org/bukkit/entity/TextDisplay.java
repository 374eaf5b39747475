package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface TextDisplay extends Display {
  void setText(@Nullable String text);

  void setSeeThrough(boolean seeThrough);
}
