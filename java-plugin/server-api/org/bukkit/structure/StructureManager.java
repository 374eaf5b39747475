package org.bukkit.structure;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

public interface StructureManager {
  Structure createStructure();

  Structure loadStructure(InputStream in) throws IOException;

  void saveStructure(OutputStream out, Structure structure) throws IOException;
}
