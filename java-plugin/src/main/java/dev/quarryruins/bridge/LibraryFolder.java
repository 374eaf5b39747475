package dev.quarryruins.bridge;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** The folder that holds the copies of the library. */
record LibraryFolder(Path path) {
  /** A JVM lends a file to one class loader only, so each copy has a new name. */
  Path extract(byte[] library, String name) throws IOException {
    Files.createDirectories(path);
    sweep(name);
    return Files.write(path.resolve(UUID.randomUUID() + "-" + name), library);
  }

  /** A library that is loaded outlives its file. */
  private void sweep(String name) throws IOException {
    try (DirectoryStream<Path> copies = Files.newDirectoryStream(path, "*-" + name)) {
      for (Path copy : copies) {
        try {
          Files.delete(copy);
        } catch (IOException locked) {
          // Windows locks a library while it is loaded. A later start removes it.
        }
      }
    }
  }
}
