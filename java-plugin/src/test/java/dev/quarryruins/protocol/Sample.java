package dev.quarryruins.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** A message that Rust encoded, and its value in words. {@code cargo xtask} writes them. */
record Sample(String type, String hex, String words) {
  static List<Sample> all() throws IOException {
    return Files.readAllLines(Path.of(System.getProperty("quarry.samples"))).stream()
        .map(line -> line.split("\t", -1))
        .map(parts -> new Sample(parts[0], parts[1], parts[2]))
        .toList();
  }

  static String encode(Object message) {
    return HexFormat.of()
        .formatHex(
            switch (message) {
              case Startup startup -> Wire.encode(startup);
              case Started started -> Wire.encode(started);
              case Request request -> Wire.encode(request);
              case Reply reply -> Wire.encode(reply);
              default -> throw new AssertionError(message);
            });
  }

  byte[] bytes() {
    return HexFormat.of().parseHex(hex);
  }

  Object decode(byte[] bytes) {
    return switch (type) {
      case "Startup" -> Wire.decodeStartup(bytes);
      case "Started" -> Wire.decodeStarted(bytes);
      case "Request" -> Wire.decodeRequest(bytes);
      case "Reply" -> Wire.decodeReply(bytes);
      default -> throw new AssertionError(type);
    };
  }
}
