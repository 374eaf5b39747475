package dev.quarryruins.protocol;

/** Bytes that are not a message of the protocol. */
public final class WireException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  WireException(String problem) {
    super("malformed message: " + problem);
  }
}
