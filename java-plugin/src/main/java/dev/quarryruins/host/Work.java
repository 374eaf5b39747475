package dev.quarryruins.host;

/** Block work that can be spread over ticks. It sends its own answer. */
public interface Work {
  /** Does a few cells, or one thing that is slow. True when the work is finished. */
  boolean step();

  /** Answers for work whose step threw. */
  void fail(String reason);
}
