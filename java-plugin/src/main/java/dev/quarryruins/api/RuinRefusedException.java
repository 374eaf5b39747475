package dev.quarryruins.api;

/** A ruin that was asked for is not built. The message says why. */
public final class RuinRefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Makes the refusal.
   *
   * @param reason why, for an admin to read
   */
  public RuinRefusedException(String reason) {
    super(reason);
  }
}
