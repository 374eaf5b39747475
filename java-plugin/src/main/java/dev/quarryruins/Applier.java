package dev.quarryruins;

import dev.quarryruins.effect.Missiles;
import dev.quarryruins.effect.Potions;
import dev.quarryruins.effect.Sparks;
import dev.quarryruins.host.Faults;
import dev.quarryruins.land.Biomes;
import dev.quarryruins.land.Skies;
import dev.quarryruins.land.Structures;
import dev.quarryruins.land.Vetting;
import dev.quarryruins.player.Notices;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.LogLevel;
import dev.quarryruins.world.LootTables;
import dev.quarryruins.world.Probes;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Hands each action to the part that applies it. One that fails does not stop the next. */
final class Applier {
  private final Parts parts;
  private final Server server;
  private final Logger log;

  Applier(Parts parts, Logger log) {
    this.parts = parts;
    this.server = parts.server;
    this.log = log;
  }

  void apply(Action action) {
    try {
      dispatch(action);
    } catch (RuntimeException | LinkageError e) {
      String name = action.getClass().getSimpleName();
      parts.faults.report(name, e);
      parts.faults.attempt(name, () -> send(Fallbacks.answer(action, Faults.describe(e))));
    }
  }

  private void dispatch(Action action) {
    switch (action) {
      case Action.Log a -> log.log(level(a.level()), a.text());
      case Action.SetBudget a -> parts.work.setBudget(a.microsPerTick());
      case Action.SetNotableBlocks a -> parts.watchlist.setNotable(a.blocks());
      case Action.SetRecipes a -> parts.recipes.set(a.recipes());
      case Action.Watch a -> parts.watchlist.watch(a.chunk(), a.boxes());

      case Action.HoldChunk a when a.blocking() ->
          parts.work.add(parts.holds.holdBlocking(a.chunk()));
      case Action.HoldChunk a -> parts.holds.holdAsync(a.chunk());
      case Action.ReleaseChunk a -> parts.holds.release(a.chunk());
      case Action.ReadBlocks a -> parts.work.add(parts.workshop.read(a));
      case Action.WriteBlocks a -> parts.work.add(parts.workshop.write(a));
      case Action.Vet a -> parts.work.add(new Vetting(server, parts.link, parts.claims, a));
      case Action.Probe a ->
          send(new Event.Probed(a.task(), Probes.fills(world(a.world()), a.bounds())));
      case Action.ReadBiomes a ->
          send(new Event.BiomesRead(a.task(), Biomes.column(world(a.world()), a.x(), a.z())));
      case Action.ReadLight a ->
          send(new Event.LightRead(a.task(), Skies.light(world(a.world()), a.blocks())));
      case Action.ReadStructures a ->
          send(
              new Event.StructuresRead(
                  a.task(), Structures.in(world(a.chunk().world()), a.chunk())));
      case Action.RollTable a -> send(new Event.TableRolled(a.task(), LootTables.roll(server, a)));
      case Action.Stock a -> send(new Event.Stocked(a.task(), parts.stocking.stock(a)));

      case Action.Spawn a -> send(parts.spawner.spawn(a));
      case Action.Adopt a -> parts.creatures.adopt(a.entity(), a.lease());
      case Action.Release a -> parts.creatures.release(a.entity());
      case Action.Despawn a -> parts.creatures.despawn(a.entity());
      case Action.Inspect a -> parts.creatures.inspect(a.entities());
      case Action.Teleport a -> parts.creatures.teleport(a);
      case Action.Shoot a -> Missiles.shoot(server, a);

      case Action.Give a -> ifOnline(a.player(), p -> granted(p, parts.grants.give(p, a)));
      case Action.Take a -> ifOnline(a.player(), p -> granted(p, parts.grants.take(p, a)));
      case Action.Relabel a -> ifOnline(a.player(), p -> relabel(p, a));
      case Action.SavePlayer a -> ifOnline(a.player(), Player::saveData);

      case Action.Chat a -> ifOnline(a.player(), p -> p.sendMessage(a.text()));
      case Action.Broadcast a -> Notices.broadcast(server, a);
      case Action.ActionBar a -> ifOnline(a.player(), p -> Notices.actionBar(p, a.text()));
      case Action.Title a -> ifOnline(a.player(), p -> Notices.title(p, a));
      case Action.Caption a -> ifOnline(a.player(), p -> Notices.caption(p, a));
      case Action.Sound a -> ifOnline(a.player(), p -> Notices.sound(p, a));
      case Action.SoundAt a -> Notices.soundAt(server, a);
      case Action.ShowBar a -> ifOnline(a.player(), p -> parts.bars.show(p, a.bar()));
      case Action.HideBar a -> parts.bars.hide(a.player());
      case Action.ShowParticles a -> Sparks.show(server, a.particles());
      case Action.Highlight a -> ifOnline(a.player(), p -> parts.highlights.show(p, a));
      case Action.Preview a -> ifOnline(a.player(), p -> parts.previews.show(p, a));
      case Action.ClearPreview a -> parts.previews.clear(a.player());
      case Action.ShowMarkers a -> ifOnline(a.player(), p -> parts.markers.show(p, a));
      case Action.Affect a -> ifOnline(a.player(), p -> p.addPotionEffect(Potions.of(a.effect())));
      case Action.SetHealing a -> ifOnline(a.player(), p -> parts.healing.set(p, a.allowed()));

      case Action.ShowMenu a ->
          ifOnline(a.player(), p -> parts.screens.show(p, a.screen(), a.menu()));
      case Action.ShowForm a ->
          ifOnline(a.player(), p -> parts.screens.show(p, a.screen(), a.form()));
      case Action.CloseScreen a -> ifOnline(a.player(), p -> parts.screens.close(p, a.screen()));

      case Action.RunCommand a -> run(a);
      case Action.Pay a -> parts.hooks.pay(a);
      case Action.ReadBalance a -> parts.hooks.readBalance(a);
      case Action.Consult a -> parts.hooks.consult(a);
      case Action.SetPlaceholders a -> parts.hooks.setPlaceholders(a);
      case Action.Propose a -> parts.hooks.propose(a);
      case Action.Announce a -> parts.hooks.announce(a);
    }
  }

  /** The pack first, so that the core does not count what was taken while it acts on the answer. */
  private void granted(Player player, Event answer) {
    parts.players.lookAtPack(player.getUniqueId());
    send(answer);
  }

  private void relabel(Player player, Action.Relabel action) {
    parts.grants.relabel(player, action);
    parts.players.lookAtPack(player.getUniqueId());
  }

  private void run(Action.RunCommand action) {
    CommandSender sender =
        action.player() == null ? server.getConsoleSender() : server.getPlayer(action.player());
    if (sender != null) {
      server.dispatchCommand(sender, action.command());
    }
  }

  private void send(@Nullable Event event) {
    if (event != null) {
      parts.link.send(event);
    }
  }

  private @Nullable World world(UUID id) {
    return server.getWorld(id);
  }

  private void ifOnline(UUID id, Consumer<Player> act) {
    Player player = server.getPlayer(id);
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
