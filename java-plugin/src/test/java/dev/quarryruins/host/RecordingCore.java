package dev.quarryruins.host;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.logging.Logger;

/** A core that records what it is sent, and gives the replies that a test lines up. */
final class RecordingCore implements Core {
  final List<Request> requests = new ArrayList<>();
  final Deque<Reply> replies = new ArrayDeque<>();
  final List<String> logged = new ArrayList<>();
  int closes;

  Link link() {
    return new Link(this, logger(logged), () -> 7);
  }

  static Logger logger(List<String> lines) {
    Logger log = Logger.getAnonymousLogger();
    log.setFilter(
        entry -> {
          lines.add(entry.getMessage());
          return false;
        });
    return log;
  }

  @Override
  public Reply call(Request request) {
    requests.add(request);
    if (!replies.isEmpty()) {
      return replies.remove();
    }
    return request instanceof Request.Ask
        ? new Reply.Verdict(new Verdict.Allow())
        : new Reply.Actions(List.of());
  }

  @Override
  public void close() {
    closes++;
  }
}
