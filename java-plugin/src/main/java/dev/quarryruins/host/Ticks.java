package dev.quarryruins.host;

/** Counts the server's ticks. What a player does between two of them belongs to the first. */
public final class Ticks {
  private long now;

  public void advance() {
    now++;
  }

  public long now() {
    return now;
  }

  public boolean isEvery(int periodTicks) {
    return now % periodTicks == 0;
  }
}
