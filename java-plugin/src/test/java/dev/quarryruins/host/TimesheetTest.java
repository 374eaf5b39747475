package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.protocol.Event;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimesheetTest {
  @Test
  void eachSecondIsReportedOnceWithTheQueueAsItIsThen() {
    List<Event> sent = new ArrayList<>();
    Timesheet timesheet = new Timesheet(sent::add);
    for (int tick = 1; tick <= 59; tick++) {
      timesheet.add(1, 2, 3, tick);
    }
    assertEquals(
        List.of(new Event.TimeSpent(20, 20, 40, 60, 20), new Event.TimeSpent(20, 20, 40, 60, 40)),
        sent);
  }
}
