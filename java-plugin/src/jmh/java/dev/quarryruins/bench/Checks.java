package dev.quarryruins.bench;

/** A figure counts only if the work was done, so a benchmark that finds otherwise fails. */
final class Checks {
  static void that(boolean holds, String what) {
    if (!holds) {
      throw new IllegalStateException("It is not true that " + what);
    }
  }

  private Checks() {}
}
