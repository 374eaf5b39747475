package dev.quarryruins.player;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.integration.Hooks;
import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Pack;
import dev.quarryruins.protocol.PlayerState;
import dev.quarryruins.protocol.Standing;
import dev.quarryruins.server.Actors;
import dev.quarryruins.server.Places;
import dev.quarryruins.world.Worlds;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.jspecify.annotations.Nullable;

/** Tells the core who is online, where, what they carry and what other plugins say of them. */
public final class Players implements Listener {
  private static final int STANDING_PERIOD_TICKS = 40;

  /** What the core was last told of one player. */
  private static final class Seen {
    final Player player;
    PlayerState state;
    Pack pack = new Pack(List.of(), null, 0);
    Standing standing = new Standing(null, null, null, null);
    @Nullable BlockPos aim;
    boolean packMayDiffer;

    Seen(Player player, PlayerState state) {
      this.player = player;
      this.state = state;
    }
  }

  private final Map<UUID, Seen> online = new LinkedHashMap<>();
  private final Link link;
  private final Faults faults;
  private final Worlds worlds;
  private final Grants grants;
  private final Actors actors;
  private final Hooks hooks;

  public Players(
      Link link, Faults faults, Worlds worlds, Grants grants, Actors actors, Hooks hooks) {
    this.link = link;
    this.faults = faults;
    this.worlds = worlds;
    this.grants = grants;
    this.actors = actors;
    this.hooks = hooks;
  }

  /** Tells a core that has just started of those who were there before it. */
  public void introduce(Collection<? extends Player> players) {
    online.clear();
    players.forEach(player -> joined(player, false));
  }

  /** Looking once a tick costs less than the move events, and misses no ride or teleport. */
  public void tick(Ticks ticks) {
    for (Seen seen : online.values()) {
      reportState(seen);
      if (seen.packMayDiffer) {
        reportPack(seen);
      }
      if (ticks.isEvery(STANDING_PERIOD_TICKS)) {
        reportStanding(seen);
      }
    }
  }

  /** Who asks, once the core has been told all that has changed about them. */
  public Actor acting(CommandSender sender) {
    Seen seen = sender instanceof Player player ? online.get(player.getUniqueId()) : null;
    if (seen != null) {
      reportState(seen);
      reportPack(seen);
      reportStanding(seen);
    }
    return actors.of(sender);
  }

  /** Likewise, and of the block that they clicked or else look at. */
  public Actor aiming(CommandSender sender, @Nullable Block clicked) {
    Actor actor = acting(sender);
    Seen seen = sender instanceof Player player ? online.get(player.getUniqueId()) : null;
    if (seen != null) {
      faults.attempt("Following a crosshair", () -> reportAim(seen, clicked));
    }
    return actor;
  }

  public void lookAtPack(UUID player) {
    Seen seen = online.get(player);
    if (seen != null) {
      reportPack(seen);
    }
  }

  /** For an event, which comes before the change that it tells of. */
  void lookAtPackNextTick(UUID player) {
    Seen seen = online.get(player);
    if (seen != null) {
      seen.packMayDiffer = true;
    }
  }

  /** First, so that the core knows the player before other plugins act for them or kick them. */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onJoin(PlayerJoinEvent event) {
    joined(event.getPlayer(), true);
    // Other plugins fill the inventory in the same event.
    lookAtPackNextTick(event.getPlayer().getUniqueId());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    UUID id = event.getPlayer().getUniqueId();
    if (online.remove(id) != null) {
      link.send(new Event.PlayerQuit(id));
      hooks.quit(id);
    }
  }

  private void joined(Player player, boolean fromDisk) {
    Seen seen = new Seen(player, stateOf(player));
    online.put(player.getUniqueId(), seen);
    link.send(
        new Event.PlayerJoined(
            player.getUniqueId(),
            player.getName(),
            seen.state,
            grants.number(player),
            fromDisk,
            hooks.isBedrock(player)));
    reportPack(seen);
    reportStanding(seen);
  }

  private void reportState(Seen seen) {
    PlayerState state = stateOf(seen.player);
    if (!state.equals(seen.state)) {
      seen.state = state;
      link.send(new Event.PlayerMoved(seen.player.getUniqueId(), state));
    }
  }

  private void reportPack(Seen seen) {
    seen.packMayDiffer = false;
    faults.attempt(
        "Looking at an inventory",
        () -> {
          Pack pack = Pockets.pack(seen.player.getInventory());
          if (!pack.equals(seen.pack)) {
            seen.pack = pack;
            link.send(new Event.Carries(seen.player.getUniqueId(), pack));
          }
        });
  }

  /** A click on a block does not tell the server which way the player has turned. */
  private void reportAim(Seen seen, @Nullable Block clicked) {
    BlockPos aim = clicked == null ? Aim.of(seen.player) : Places.pos(clicked);
    if (!Objects.equals(aim, seen.aim)) {
      seen.aim = aim;
      link.send(new Event.PlayerAims(seen.player.getUniqueId(), aim));
    }
  }

  private void reportStanding(Seen seen) {
    Standing standing = hooks.standing(seen.player);
    if (!standing.equals(seen.standing)) {
      seen.standing = standing;
      link.send(new Event.StandingChanged(seen.player.getUniqueId(), standing));
    }
  }

  private PlayerState stateOf(Player player) {
    worlds.loaded(player.getWorld());
    return new PlayerState(
        Places.of(player),
        player.getGameMode() == GameMode.SPECTATOR,
        Math.max(0, player.getLevel()));
  }
}
