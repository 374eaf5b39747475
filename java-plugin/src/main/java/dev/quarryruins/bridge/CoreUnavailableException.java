package dev.quarryruins.bridge;

/** The core did not start. The message says what the admin can do. */
public final class CoreUnavailableException extends Exception {
  private static final long serialVersionUID = 1L;

  CoreUnavailableException(String message) {
    super(message);
  }

  CoreUnavailableException(String message, Throwable cause) {
    super(message, cause);
  }
}
