package org.bukkit.structure;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.util.BlockVector;

public interface Structure {
  void fill(Location origin, BlockVector size, boolean entities);

  List<Palette> getPalettes();
}
