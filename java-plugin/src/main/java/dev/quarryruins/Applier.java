package dev.quarryruins;

import dev.quarryruins.host.Faults;
import dev.quarryruins.land.Biomes;
import dev.quarryruins.land.Vetting;
import dev.quarryruins.player.Notices;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.LogLevel;
import dev.quarryruins.protocol.SpawnRefusal;
import dev.quarryruins.world.Probes;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Hands each action to the part that applies it. One that fails does not stop the next. */
final class Applier {
  private final Parts parts;
  private final Logger log;

  Applier(Parts parts, Logger log) {
    this.parts = parts;
    this.log = log;
  }

  void apply(Action action) {
    try {
      dispatch(action);
    } catch (RuntimeException | LinkageError e) {
      parts.faults.report(action.getClass().getSimpleName(), e);
      answerFailure(action, Faults.describe(e));
    }
  }

  private void dispatch(Action action) {
    switch (action) {
      case Action.Log a -> log.log(level(a.level()), a.text());
      case Action.SetBudget a -> parts.work.setBudget(a.microsPerTick());
      case Action.Watch a -> parts.watchlist.watch(a.chunk(), a.boxes());
      case Action.HoldChunk a when a.blocking() ->
          parts.work.add(parts.holds.holdBlocking(a.chunk()));
      case Action.HoldChunk a -> parts.holds.holdAsync(a.chunk());
      case Action.ReleaseChunk a -> parts.holds.release(a.chunk());
      case Action.ReadBlocks a -> parts.work.add(parts.workshop.read(a));
      case Action.WriteBlocks a -> parts.work.add(parts.workshop.write(a));
      case Action.Probe a -> answerProbe(a, parts.server.getWorld(a.world()));
      case Action.ReadBiomes a -> answerBiomes(a, parts.server.getWorld(a.world()));
      case Action.Vet a -> parts.work.add(new Vetting(parts.server, parts.link, parts.claims, a));
      case Action.Spawn a -> parts.link.send(parts.spawner.spawn(a));
      case Action.Adopt a -> parts.creatures.adopt(a.entity(), a.lease());
      case Action.Despawn a -> parts.creatures.despawn(a.entity());
      case Action.Inspect a -> parts.creatures.inspect(a.entities());
      case Action.Teleport a -> parts.creatures.teleport(a.entity(), a.place());
      case Action.Give a -> ifOnline(a.player(), p -> parts.link.send(parts.grants.give(p, a)));
      case Action.SavePlayer a -> ifOnline(a.player(), Player::saveData);
      case Action.Chat a -> ifOnline(a.player(), p -> p.sendMessage(a.text()));
      case Action.Broadcast a -> Notices.broadcast(parts.server, a);
      case Action.ActionBar a -> ifOnline(a.player(), p -> Notices.actionBar(p, a.text()));
      case Action.Title a -> ifOnline(a.player(), p -> Notices.title(p, a));
      case Action.Sound a -> ifOnline(a.player(), p -> Notices.sound(p, a));
      case Action.ShowBar a -> ifOnline(a.player(), p -> parts.bars.show(p, a.bar()));
      case Action.HideBar a -> parts.bars.hide(a.player());
    }
  }

  /** Holds, inspections and grants catch what the server throws, and answer for themselves. */
  private void answerFailure(Action action, String reason) {
    switch (action) {
      case Action.ReadBlocks a -> parts.link.send(new Event.BlockWorkFailed(a.task(), reason));
      case Action.WriteBlocks a -> parts.link.send(new Event.BlockWorkFailed(a.task(), reason));
      case Action.Vet a -> parts.link.send(new Event.BlockWorkFailed(a.task(), reason));
      case Action.ReadBiomes a -> answerBiomes(a, null);
      case Action.Probe a -> parts.faults.attempt("Probe", () -> answerProbe(a, null));
      case Action.Spawn a ->
          parts.link.send(new Event.SpawnRefused(a.lease(), SpawnRefusal.CANCELLED));
      default -> {}
    }
  }

  private void answerProbe(Action.Probe probe, @Nullable World world) {
    parts.link.send(new Event.Probed(probe.task(), Probes.fills(world, probe.bounds())));
  }

  private void answerBiomes(Action.ReadBiomes read, @Nullable World world) {
    parts.link.send(new Event.BiomesRead(read.task(), Biomes.column(world, read.x(), read.z())));
  }

  private void ifOnline(UUID id, Consumer<Player> act) {
    Player player = parts.server.getPlayer(id);
    if (player != null) {
      act.accept(player);
    }
  }

  private static Level level(LogLevel level) {
    return switch (level) {
      case INFO -> Level.INFO;
      case WARNING -> Level.WARNING;
      case ERROR -> Level.SEVERE;
    };
  }
}
