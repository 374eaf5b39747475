package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Verdict;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class LinkTest {
  private static final Query QUERY = new Query.Anchor(1);
  private static final Event FIRST = new Event.PlayerQuit(new UUID(0, 1));
  private static final Event SECOND = new Event.PlayerQuit(new UUID(0, 2));

  private final RecordingCore core = new RecordingCore();
  private final Link link = core.link();

  @Test
  void aQueryCarriesTheEventsBeforeItAndNoneIsSentTwice() {
    link.send(FIRST);
    assertEquals(new Verdict.Allow(), link.ask(QUERY));
    link.send(SECOND);
    link.tick();
    link.tick();
    assertEquals(
        List.of(
            new Request.Ask(7, List.of(FIRST), QUERY),
            new Request.Tick(7, List.of(SECOND)),
            new Request.Tick(7, List.of())),
        core.requests);
  }

  @Test
  void aRebuiltCoreHearsNothingUntilTheHostResumes() {
    core.replies.add(new Reply.Rebuilt("rebuilt"));
    assertNull(link.ask(QUERY));
    link.send(FIRST);
    assertNull(link.ask(QUERY));
    link.resume();
    link.send(SECOND);
    link.tick();
    assertEquals(
        List.of(new Request.Ask(7, List.of(), QUERY), new Request.Tick(7, List.of(SECOND))),
        core.requests);
    assertEquals(List.of("rebuilt"), core.logged);
  }

  @Test
  void aCoreThatIsDownIsLoggedOnceAndNeverCalledAgain() {
    core.replies.add(new Reply.Down("down"));
    link.tick();
    link.resume();
    link.tick();
    assertNull(link.ask(QUERY));
    link.stop();
    assertEquals(1, core.requests.size());
    assertEquals(List.of("down"), core.logged);
    assertEquals(1, core.closes);
  }

  @Test
  void stoppingSendsWhatIsPendingAndClosesOnce() {
    List<Action> last = List.of(new Action.SavePlayer(new UUID(0, 1)));
    core.replies.add(new Reply.Actions(last));
    link.send(FIRST);
    assertEquals(last, link.stop());
    assertEquals(List.of(), link.stop());
    assertNull(link.ask(QUERY));
    assertEquals(List.of(new Request.Stop(7, List.of(FIRST))), core.requests);
    assertEquals(1, core.closes);
  }
}
