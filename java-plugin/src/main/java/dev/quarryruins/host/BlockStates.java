package dev.quarryruins.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Parses a block state that another Minecraft version may have written. A property that this server
 * lacks is dropped, since a stair that faces the wrong way is better than a hole.
 */
public final class BlockStates {
  /** {@code parser} throws {@link IllegalArgumentException} for what it does not know. */
  public static <T> Optional<T> parse(
      String state, Function<String, T> parser, Consumer<String> problems) {
    Optional<T> whole = attempt(state, parser);
    if (whole.isPresent()) {
      return whole;
    }
    int open = state.indexOf('[');
    String name = open < 0 ? state : state.substring(0, open);
    Optional<T> best = attempt(name, parser);
    if (best.isEmpty()) {
      problems.accept(state + ": this server has no such block");
      return best;
    }
    List<String> kept = new ArrayList<>();
    List<String> dropped = new ArrayList<>();
    for (String property : state.substring(open + 1).replace("]", "").split(",", -1)) {
      kept.add(property);
      Optional<T> with = attempt(name + "[" + String.join(",", kept) + "]", parser);
      if (with.isPresent()) {
        best = with;
      } else {
        dropped.add(kept.removeLast());
      }
    }
    problems.accept(state + ": placed without " + String.join(", ", dropped));
    return best;
  }

  private static <T> Optional<T> attempt(String state, Function<String, T> parser) {
    try {
      return Optional.of(parser.apply(state));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private BlockStates() {}
}
