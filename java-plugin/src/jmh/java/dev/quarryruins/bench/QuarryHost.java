package dev.quarryruins.bench;

import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.bridge.NativeCore;
import dev.quarryruins.host.Gate;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Environment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.PlayerState;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.protocol.Startup;
import dev.quarryruins.protocol.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.logging.Logger;

/** The real core behind the shim's own classes, called as the listeners and the tick call them. */
final class QuarryHost implements Plugin {
  private static final Route BREAK = new Route.Break();

  private final Link link;
  private final Watchlist watchlist = new Watchlist();
  private final Gate gate;
  private final Answers answers;
  private final List<PlayerState> told = new ArrayList<>();
  private long now;

  QuarryHost(Startup startup) throws CoreUnavailableException {
    now = startup.now();
    link = new Link(NativeCore.start(startup), Logger.getGlobal(), () -> now);
    gate = new Gate(link, watchlist);
    answers = new Answers(link, watchlist);
    link.send(new Event.WorldLoaded(Land.WORLD, "world", Environment.NORMAL, -64, 319));
  }

  static UUID player(int index) {
    return Land.uuid(index);
  }

  @Override
  public void tick(Step step) {
    now += step.millis();
    for (Step.Load load : step.loaded()) {
      if (watchlist.load(load.chunk())) {
        link.send(new Event.ChunkLoaded(load.chunk(), load.stamps(), true, 1));
        link.send(new Event.EntitiesLoaded(load.chunk()));
      }
    }
    for (ChunkPos chunk : step.unloaded()) {
      if (watchlist.unload(chunk)) {
        link.send(new Event.ChunkUnloaded(chunk));
      }
    }
    for (int i = 0; i < step.players().size(); i++) {
      report(i, new PlayerState(new Place(Land.WORLD, step.players().get(i)), false, 0));
    }
    link.tick().forEach(answers::apply);
  }

  @Override
  public boolean denies(UUID player, BlockPos pos) {
    return gate.denies(Land.WORLD, pos, BREAK, () -> new Actor(player, List.of()));
  }

  @Override
  public AnchorState state(long id) {
    var verdict = (Verdict.Anchor) Objects.requireNonNull(link.ask(new Query.Anchor(id)));
    return Objects.requireNonNull(verdict.anchor()).state();
  }

  @Override
  public void stop() {
    Checks.that(link.isRunning(), "the core is running");
    Checks.that(told.size() < Walk.PLAYERS || answers.mobs() >= Walk.PACERS, "the ruins have mobs");
    link.stop().forEach(answers::apply);
  }

  private void report(int index, PlayerState state) {
    if (index == told.size()) {
      told.add(state);
      link.send(new Event.PlayerJoined(player(index), "player" + index, state, 0, true, false));
    } else if (!state.equals(told.get(index))) {
      told.set(index, state);
      link.send(new Event.PlayerMoved(player(index), state));
    }
  }
}
