package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class PackedLibraryTest {
  private static final Platform MAC = Platform.of("Mac OS X", "aarch64", "");
  private static final byte[] LIBRARY = {1, 2, 3};

  @TempDir Path folder;

  @Test
  void aCompressedLibraryIsFoundAndUnpackedUnlessItIsCutShort() throws IOException {
    Path file = folder.resolve(MAC.library() + ".xz");
    try (OutputStream out = new XZOutputStream(Files.newOutputStream(file), new LZMA2Options())) {
      out.write(LIBRARY);
    }
    Map<String, URL> jar = Map.of(MAC.resource() + ".xz", file.toUri().toURL());
    PackedLibrary library = PackedLibrary.find(MAC, jar::get).orElseThrow();
    assertArrayEquals(LIBRARY, library.read());

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 1));
    assertThrows(IOException.class, library::read);
  }
}
