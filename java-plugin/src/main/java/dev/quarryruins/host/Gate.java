package dev.quarryruins.host;

import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.protocol.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The filter before JNI, and what stands in for the core while it cannot answer. */
public final class Gate {
  private final Link link;
  private final Watchlist watchlist;

  public Gate(Link link, Watchlist watchlist) {
    this.link = link;
    this.watchlist = watchlist;
  }

  /**
   * The indices of the blocks that may not change. The actor is found only if the core is asked,
   * since that tests every permission.
   */
  public BitSet denied(
      UUID world, List<BlockPos> blocks, Route route, Supplier<@Nullable Actor> actor) {
    return link.isRunning() && !concernsCore(world, blocks)
        ? new BitSet(0)
        : ask(new Query.Change(world, blocks, route, actor.get()));
  }

  /** As {@link #denied}, for the many events that have one block. */
  public boolean denies(UUID world, BlockPos pos, Route route, Supplier<@Nullable Actor> actor) {
    return (!link.isRunning() || watchlist.concernsCore(world, pos))
        && !ask(new Query.Change(world, List.of(pos), route, actor.get())).isEmpty();
  }

  public boolean deniesUse(Place place, Supplier<Query.Use> use) {
    if (link.isRunning() && !watchlist.concernsCore(place.world(), place.pos())) {
      return false;
    }
    Verdict verdict = link.ask(use.get());
    return verdict == null
        ? watchlist.isLocked(place.world(), place.pos())
        : verdict instanceof Verdict.Deny;
  }

  public void placed(Place place, String block, UUID by) {
    if (isNews(place, block)) {
      link.send(new Event.BlockPlaced(place, block, by));
    }
  }

  public void broken(Place place, String block, UUID by) {
    if (isNews(place, block)) {
      link.send(new Event.BlockBroken(place, block, by));
    }
  }

  public void powered(Place place) {
    if (watchlist.isWatched(place.world(), place.pos())) {
      link.send(new Event.Powered(place));
    }
  }

  private BitSet ask(Query.Change change) {
    BitSet denied = new BitSet();
    switch (link.ask(change)) {
      case Verdict.Allow allow -> {}
      case Verdict.DenyBlocks deny -> {
        for (int index : deny.indices()) {
          denied.set(index);
        }
      }
      case null, default -> {
        for (int i = 0; i < change.blocks().size(); i++) {
          denied.set(i, watchlist.isLocked(change.world(), change.blocks().get(i)));
        }
      }
    }
    return denied;
  }

  private boolean isNews(Place place, String block) {
    return watchlist.isNotable(block) || watchlist.concernsCore(place.world(), place.pos());
  }

  private boolean concernsCore(UUID world, List<BlockPos> blocks) {
    for (BlockPos pos : blocks) {
      if (watchlist.concernsCore(world, pos)) {
        return true;
      }
    }
    return false;
  }
}
