package dev.quarryruins.claim;

/** The plugin runs, but does not know its claims. That is its state, and no fault of the hook. */
final class NotReadyException extends Exception {
  private static final long serialVersionUID = 1;

  NotReadyException(String reason) {
    super(reason);
  }
}
