package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WorkQueueTest {
  private final List<String> trace = new ArrayList<>();
  private final List<String> logged = new ArrayList<>();
  private long nanos;
  private final Faults faults = new Faults(RecordingCore.logger(logged), () -> nanos);
  private final WorkQueue queue = new WorkQueue(faults, () -> nanos);

  @Test
  void oneBudgetCoversAllWorkInOrder() {
    queue.setBudget(3);
    queue.add(work("a", 2));
    queue.add(work("b", 3));
    queue.run(nanos);
    assertEquals(List.of("a", "a", "b"), trace);
    queue.run(nanos);
    assertEquals(List.of("a", "a", "b", "b", "b"), trace);
  }

  @Test
  void aSpentBudgetStillTakesOneStep() {
    queue.setBudget(3);
    queue.add(work("a", 5));
    nanos = 10_000;
    queue.run(0);
    assertEquals(List.of("a"), trace);
  }

  @Test
  void workThatThrowsIsAnsweredAndTheNextGoesOn() {
    queue.setBudget(100);
    queue.add(work("broken", 2));
    queue.add(work("b", 1));
    queue.run(nanos);
    assertEquals(List.of("failed: no such block", "b"), trace);
  }

  @Test
  void aRepeatedFaultIsLoggedOnceAMinute() {
    faults.report("ShowBar", new IllegalStateException("first"));
    faults.report("ShowBar", new IllegalStateException("second"));
    faults.report("Title", new IllegalStateException("other"));
    nanos += TimeUnit.MINUTES.toNanos(1);
    faults.report("ShowBar", new IllegalStateException("later"));
    assertEquals(
        List.of("ShowBar failed: first", "Title failed: other", "ShowBar failed: later"), logged);
  }

  /** Each step takes a microsecond. */
  private Work work(String name, int steps) {
    return new Work() {
      private int left = steps;

      @Override
      public boolean step() {
        if (name.equals("broken")) {
          throw new IllegalArgumentException("no such block");
        }
        trace.add(name);
        nanos += 1000;
        return --left == 0;
      }

      @Override
      public void fail(String reason) {
        trace.add("failed: " + reason);
      }
    };
  }
}
