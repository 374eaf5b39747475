package dev.quarryruins.bench;

import org.openjdk.jmh.infra.BenchmarkParams;

/** A row of the table, with how many times less than the list's it should be. */
enum Measure {
  WAKING_SECOND("A second, with the walk's state changes", 5, 1_000),
  QUIET_SECOND("A second with no state change", 5, 1_000),
  LOCKED_CHECK("Check in a locked ruin", 50, 10_000),
  OPEN_CHECK("Check away from ruins", 50, 10_000),
  CHANGE("State change", 1_000, 100_000),
  STARTUP("Cold start-up", 1, 20);

  static final int FEW = 1_000;
  static final int MANY = 100_000;

  final String title;
  private final int withFew;
  private final int withMany;

  Measure(String title, int withFew, int withMany) {
    this.title = title;
    this.withFew = withFew;
    this.withMany = withMany;
  }

  static Measure of(BenchmarkParams params) {
    String name = params.getBenchmark();
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "second" ->
          Boolean.parseBoolean(params.getParam("wakes")) ? WAKING_SECOND : QUIET_SECOND;
      case "check" -> Boolean.parseBoolean(params.getParam("locked")) ? LOCKED_CHECK : OPEN_CHECK;
      case "change" -> CHANGE;
      case "startup" -> STARTUP;
      default -> throw new IllegalArgumentException(name + " has no row");
    };
  }

  int target(int anchors) {
    return anchors == FEW ? withFew : withMany;
  }
}
