package org.bukkit.generator;

import java.util.UUID;
import org.bukkit.World;

public interface WorldInfo {
  String getName();

  UUID getUID();

  World.Environment getEnvironment();

  int getMinHeight();

  int getMaxHeight();
}
