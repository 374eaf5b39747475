package dev.quarryruins.bridge;

/** The entries of {@code rust-core/jni}. Each throws a {@link RuntimeException} when it fails. */
final class Natives {
  static native long schemaHash();

  /** Reserves a handle. No number is used twice. */
  static native long open();

  /** Takes a {@code Startup} and gives a {@code Started}. */
  static native byte[] start(long handle, byte[] startup);

  /** Takes a {@code Request} and gives a {@code Reply}. */
  static native byte[] call(long handle, byte[] request);

  /** Waits for a call in progress and for the core's threads. A closed handle is ignored. */
  static native void close(long handle);

  private Natives() {}
}
