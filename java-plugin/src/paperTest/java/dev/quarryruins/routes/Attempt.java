package dev.quarryruins.routes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.event.Event;

/**
 * One way to change a block, as the event that a server fires for it.
 *
 * @param route what the shim should call it
 * @param byPlayer whether the player should be named as the actor
 * @param goesAhead fires the event, and says whether the scene's target may change
 */
public record Attempt(String name, Route route, boolean byPlayer, Predicate<Scene> goesAhead) {
  public static Stream<Attempt> all() {
    return Stream.of(PlayerAttempts.all(), WorldAttempts.all(), EntityAttempts.all())
        .flatMap(List::stream);
  }

  static Attempt byPlayer(String name, Route route, Function<Scene, Event> event) {
    return new Attempt(name, route, true, scene -> event.apply(scene).callEvent());
  }

  static Attempt byWorld(String name, Route route, Function<Scene, Event> event) {
    return new Attempt(name, route, false, scene -> event.apply(scene).callEvent());
  }

  /** An event with a list, which must lose the target at most, and never be cancelled. */
  static <T> Attempt listed(
      String name, Route route, Function<Block, T> entry, BiFunction<Scene, List<T>, Event> event) {
    return new Attempt(
        name,
        route,
        false,
        scene -> {
          List<T> others = List.of(entry.apply(scene.west(1)), entry.apply(scene.west(2)));
          T target = entry.apply(scene.target());
          List<T> list = new ArrayList<>(List.of(others.getFirst(), target, others.getLast()));
          assertTrue(event.apply(scene, list).callEvent());
          boolean kept = list.removeIf(item -> List.of(target).contains(item));
          assertEquals(others, list);
          return kept;
        });
  }

  @Override
  public String toString() {
    return name;
  }
}
