package dev.quarryruins.bench;

import dev.quarryruins.host.Boxes;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Fill;
import dev.quarryruins.protocol.LogLevel;
import dev.quarryruins.protocol.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** The least of a server that a fight can run on. */
final class Answers {
  private final Link link;
  private final Watchlist watchlist;
  private final Map<UUID, Place> mobs = new HashMap<>();
  private long spawned;

  Answers(Link link, Watchlist watchlist) {
    this.link = link;
    this.watchlist = watchlist;
  }

  int mobs() {
    return mobs.size();
  }

  void apply(Action action) {
    switch (action) {
      case Action.Watch watch -> watchlist.watch(watch.chunk(), watch.boxes());
      case Action.SetNotableBlocks notable -> watchlist.setNotable(notable.blocks());
      case Action.Probe probe -> link.send(new Event.Probed(probe.task(), fills(probe.bounds())));
      case Action.Spawn spawn -> {
        UUID entity = Land.uuid(Walk.PLAYERS + spawned++);
        mobs.put(entity, spawn.place());
        link.send(new Event.Spawned(spawn.lease(), entity));
      }
      case Action.Despawn despawn -> mobs.remove(despawn.entity());
      case Action.Inspect inspect -> inspect.entities().forEach(this::inspect);
      case Action.Log log ->
          Checks.that(log.level() == LogLevel.INFO, "all is well: " + log.text());
      default -> {}
    }
  }

  private void inspect(UUID entity) {
    Place place = mobs.get(entity);
    link.send(
        place == null
            ? new Event.CreatureLeft(entity, Departure.VANISHED)
            : new Event.CreatureSeen(entity, place, 1, false));
  }

  private static List<Fill> fills(Bounds bounds) {
    return IntStream.range(0, Boxes.volume(bounds))
        .mapToObj(cell -> Boxes.posAt(bounds, cell).y() <= Land.GROUND_Y ? Fill.SOLID : Fill.OPEN)
        .toList();
  }
}
