package dev.quarryruins.land;

import dev.quarryruins.claim.Check;
import dev.quarryruins.claim.Claims;
import dev.quarryruins.host.Area;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Work;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Objection;
import java.util.ArrayDeque;
import java.util.Deque;
import org.bukkit.Server;
import org.bukkit.World;

/** One {@link Action.Vet}, a check at a time, up to the first objection. */
public final class Vetting implements Work {
  private final Deque<Check> checks = new ArrayDeque<>();
  private final Server server;
  private final Link link;
  private final Action.Vet action;

  public Vetting(Server server, Link link, Claims claims, Action.Vet action) {
    this.server = server;
    this.link = link;
    this.action = action;
    Area area = Area.under(action.bounds());
    if (!action.claimsOnly()) {
      checks.add(world -> Border.check(world, area));
      for (Area part : area.byChunk()) {
        checks.add(world -> Structures.check(world, part.chunkX(), part.chunkZ(), action.bounds()));
      }
    }
    // Last, so that the answer is as fresh as it can be about what changes most.
    checks.addAll(claims.checks(area));
  }

  @Override
  public boolean step() {
    World world = server.getWorld(action.world());
    if (world == null) {
      fail("its world is not loaded");
      return true;
    }
    Objection objection = checks.isEmpty() ? null : checks.remove().run(world);
    if (objection == null && !checks.isEmpty()) {
      return false;
    }
    link.send(new Event.Vetted(action.task(), objection));
    return true;
  }

  @Override
  public void fail(String reason) {
    link.send(new Event.BlockWorkFailed(action.task(), reason));
  }
}
