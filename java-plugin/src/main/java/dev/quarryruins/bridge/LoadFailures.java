package dev.quarryruins.bridge;

import java.io.IOException;
import java.nio.file.Path;

/** Each way in which loading fails, with what the admin can do about it. */
final class LoadFailures {
  private static final String BUILD = "build the jar on this system with `cargo xtask dist`.";

  static CoreUnavailableException unsupported(Platform platform) {
    return new CoreUnavailableException(
        "This jar has no native library for %s. Use a jar that has one, or %s"
            .formatted(platform.id(), BUILD));
  }

  static CoreUnavailableException unreadable(IOException cause) {
    return new CoreUnavailableException(
        "Cannot unpack the native library (%s). The jar may be damaged. Install it again."
            .formatted(cause),
        cause);
  }

  static CoreUnavailableException unwritable(Path folder, IOException cause) {
    return new CoreUnavailableException(
        "Cannot write the native library into %s (%s). Let the server's user write there, and check that the disk has room."
            .formatted(folder, cause),
        cause);
  }

  /** The dynamic linker's text is all that tells the causes apart. */
  static CoreUnavailableException unloadable(Path library, UnsatisfiedLinkError cause) {
    String text = String.valueOf(cause.getMessage());
    String advice;
    if (text.contains("failed to map segment")
        || text.contains("Operation not permitted")
        || text.contains("Permission denied")) {
      advice =
          "Its folder seems to be mounted noexec. Allow execution there, or replace the folder with"
              + " a link to one that allows it.";
    } else if (text.contains("GLIBC_")) {
      advice = "This system's C library is older than the jar needs. Update it, or " + BUILD;
    } else {
      advice = "The jar may be damaged. Install it again, or " + BUILD;
    }
    return new CoreUnavailableException(
        "Cannot load the native library %s (%s). %s".formatted(library, text, advice), cause);
  }

  static CoreUnavailableException denied(IllegalCallerException cause) {
    return new CoreUnavailableException(
        "Java denies native access. Add --enable-native-access=ALL-UNNAMED to the server's java"
            + " command, before -jar.",
        cause);
  }

  static CoreUnavailableException foreignLibrary(String detail) {
    return new CoreUnavailableException(
        "The native library is from another build than the rest of the jar (%s). Install the jar again, or %s"
            .formatted(detail, BUILD));
  }

  private LoadFailures() {}
}
