package dev.quarryruins.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Runs block work in order, within one budget a tick. */
public final class WorkQueue {
  private final Deque<Work> queue = new ArrayDeque<>();
  private final Faults faults;
  private final LongSupplier clockNanos;
  private long budgetNanos;

  public WorkQueue(Faults faults, LongSupplier clockNanos) {
    this.faults = faults;
    this.clockNanos = clockNanos;
  }

  public void setBudget(int microsPerTick) {
    budgetNanos = TimeUnit.MICROSECONDS.toNanos(Integer.toUnsignedLong(microsPerTick));
  }

  public void add(Work work) {
    queue.add(work);
  }

  public int size() {
    return queue.size();
  }

  public void clear() {
    queue.clear();
  }

  /** Takes one step even if the budget, counted from {@code startNanos}, is spent already. */
  public void run(long startNanos) {
    do {
      Work work = queue.peek();
      if (work == null) {
        return;
      }
      if (step(work)) {
        queue.remove(work);
      }
    } while (clockNanos.getAsLong() - startNanos < budgetNanos);
  }

  private boolean step(Work work) {
    try {
      return work.step();
    } catch (RuntimeException | LinkageError e) {
      faults.report("Block work", e);
      work.fail(Faults.describe(e));
      return true;
    }
  }
}
