package dev.quarryruins.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** A library in the jar. Those of the less common systems are compressed further, to fit. */
record PackedLibrary(URL resource) {
  private static final String XZ = ".xz";

  static Optional<PackedLibrary> find(Platform platform, Function<String, @Nullable URL> jar) {
    return Optional.ofNullable(jar.apply(platform.resource()))
        .or(() -> Optional.ofNullable(jar.apply(platform.resource() + XZ)))
        .map(PackedLibrary::new);
  }

  byte[] read() throws IOException {
    URLConnection connection = resource.openConnection();
    // The JVM's cache would serve the old jar after an update and a reload.
    connection.setUseCaches(false);
    try (InputStream stored = connection.getInputStream()) {
      return (resource.getPath().endsWith(XZ) ? new XZInputStream(stored) : stored).readAllBytes();
    }
  }
}
