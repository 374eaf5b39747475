package dev.quarryruins.bridge;

import dev.quarryruins.protocol.Wire;
import java.io.IOException;
import java.nio.file.Path;

/** Copies the library out of the jar and binds {@link Natives} to it. */
final class LibraryLoader {
  /** Static, so there is one for each class loader, as there is one binding. */
  private static boolean loaded;

  static synchronized void loadOnce(Path pluginFolder) throws CoreUnavailableException {
    try {
      if (!loaded) {
        load(extract(Platform.current(), pluginFolder));
        loaded = true;
      }
      checkSchema(Natives.schemaHash());
    } catch (UnsatisfiedLinkError e) {
      throw LoadFailures.foreignLibrary(e.toString());
    }
  }

  /** Not into the system's temporary folder, which hosting panels often mount noexec. */
  static Path extract(Platform platform, Path pluginFolder) throws CoreUnavailableException {
    byte[] library = unpack(platform);
    LibraryFolder folder = new LibraryFolder(pluginFolder.toAbsolutePath().resolve("native"));
    try {
      return folder.extract(library, platform.library());
    } catch (IOException e) {
      throw LoadFailures.unwritable(folder.path(), e);
    }
  }

  private static byte[] unpack(Platform platform) throws CoreUnavailableException {
    try {
      return PackedLibrary.find(platform, LibraryLoader.class::getResource)
          .orElseThrow(() -> LoadFailures.unsupported(platform))
          .read();
    } catch (IOException e) {
      throw LoadFailures.unreadable(e);
    }
  }

  @SuppressWarnings("restricted")
  static void load(Path library) throws CoreUnavailableException {
    try {
      System.load(library.toString());
    } catch (UnsatisfiedLinkError e) {
      throw LoadFailures.unloadable(library, e);
    } catch (IllegalCallerException e) {
      throw LoadFailures.denied(e);
    }
  }

  static void checkSchema(long hash) throws CoreUnavailableException {
    if (hash != Wire.SCHEMA_HASH) {
      throw LoadFailures.foreignLibrary(
          "schema %016x, not %016x".formatted(hash, Wire.SCHEMA_HASH));
    }
  }

  private LibraryLoader() {}
}
