package dev.quarryruins.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A kind of system that needs a library of its own.
 *
 * @param id the library's folder in the jar, such as {@code linux-x86_64-gnu}
 * @param library its file name
 */
record Platform(String id, String library) {
  static Platform current() {
    return of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""), mappedFiles());
  }

  /** Only the files that the JVM has mapped tell its C library: a system can have both. */
  static Platform of(String osName, String osArch, String mappedFiles) {
    String os = osName.toLowerCase(Locale.ROOT).replace(" ", "");
    String arch =
        switch (osArch) {
          case "amd64" -> "x86_64";
          case "arm64" -> "aarch64";
          default -> osArch;
        };
    if (os.startsWith("windows")) {
      return new Platform("windows-" + arch, "quarry_jni.dll");
    }
    if (os.startsWith("mac")) {
      return new Platform("macos-" + arch, "libquarry_jni.dylib");
    }
    String libc = !os.equals("linux") ? "" : isMusl(mappedFiles) ? "-musl" : "-gnu";
    return new Platform(os + "-" + arch + libc, "libquarry_jni.so");
  }

  String resource() {
    return "/natives/" + id + "/" + library;
  }

  /** Alpine's loader is the file itself. Elsewhere it is a link to one named libc.so. */
  private static boolean isMusl(String mappedFiles) {
    return mappedFiles.contains("/ld-musl")
        || mappedFiles.lines().anyMatch(line -> line.endsWith("/libc.so"));
  }

  private static String mappedFiles() {
    try {
      return Files.readString(Path.of("/proc/self/maps"), ISO_8859_1);
    } catch (IOException notLinux) {
      return "";
    }
  }
}
