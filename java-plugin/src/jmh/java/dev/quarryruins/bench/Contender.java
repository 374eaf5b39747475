package dev.quarryruins.bench;

import java.util.List;

/** The three that are compared. */
public enum Contender {
  QUARRY,
  LIST,
  GRID;

  /** For a baseline. */
  Plugin over(List<Anchor> anchors, Runnable changed) {
    return new Baseline(
        anchors, this == GRID ? Lookup.grid(anchors) : Lookup.list(anchors), changed);
  }
}
