package dev.quarryruins;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.claim.Claims;
import dev.quarryruins.creature.ArrivalListener;
import dev.quarryruins.creature.Creatures;
import dev.quarryruins.creature.DepartureListener;
import dev.quarryruins.creature.HurtListener;
import dev.quarryruins.creature.RestraintListener;
import dev.quarryruins.creature.Spawner;
import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Gate;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.host.WorkQueue;
import dev.quarryruins.platform.Extras;
import dev.quarryruins.player.Bars;
import dev.quarryruins.player.Grants;
import dev.quarryruins.player.Players;
import dev.quarryruins.protection.BuildListener;
import dev.quarryruins.protection.ContainerListener;
import dev.quarryruins.protection.ElementListener;
import dev.quarryruins.protection.FixtureListener;
import dev.quarryruins.protection.Guard;
import dev.quarryruins.protection.MachineListener;
import dev.quarryruins.protection.MobListener;
import dev.quarryruins.protection.NatureListener;
import dev.quarryruins.protection.UseListener;
import dev.quarryruins.protocol.Setup;
import dev.quarryruins.server.Actors;
import dev.quarryruins.world.BlockEntities;
import dev.quarryruins.world.ChunkHolds;
import dev.quarryruins.world.Stamps;
import dev.quarryruins.world.Workshop;
import dev.quarryruins.world.WorldListener;
import dev.quarryruins.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Everything that the shim keeps while the plugin is on, wired together. */
final class Parts {
  final Server server;
  final Link link;
  final Faults faults;
  final Actors actors;
  final Watchlist watchlist = new Watchlist();
  final WorkQueue work;
  final Worlds worlds;
  final ChunkHolds holds;
  final Workshop workshop;
  final Claims claims;
  final Creatures creatures;
  final Spawner spawner;
  final Grants grants;
  final Players players;
  final Bars bars;

  Parts(Plugin plugin, Core core, Setup setup) {
    Stamps stamps = new Stamps();
    server = plugin.getServer();
    link = new Link(core, plugin.getLogger(), System::currentTimeMillis);
    faults = new Faults(plugin.getLogger(), System::nanoTime);
    actors = new Actors(setup.permissions());
    work = new WorkQueue(faults, System::nanoTime);
    worlds = new Worlds(link, watchlist, stamps);
    holds = new ChunkHolds(plugin, link, faults, worlds, Extras.chunkLoader());
    workshop = new Workshop(server, link, faults, holds, stamps, new BlockEntities(server));
    claims = new Claims(plugin, faults);
    creatures = new Creatures(server, link, faults);
    spawner = new Spawner(server, creatures);
    grants = new Grants(setup.grantKey(), faults);
    players = new Players(link, worlds, grants);
    bars = new Bars(server);
  }

  List<Listener> listeners() {
    Guard guard = new Guard(new Gate(link, watchlist), actors);
    List<Listener> listeners =
        new ArrayList<>(
            List.of(
                players,
                bars,
                claims.listener(),
                new ArrivalListener(link, spawner),
                // Before the worlds' listener, so that a world's creatures leave before it does.
                new DepartureListener(link, creatures),
                new HurtListener(link),
                new RestraintListener(),
                new WorldListener(worlds, holds),
                new BuildListener(guard),
                new UseListener(guard),
                new MachineListener(guard),
                new ElementListener(guard),
                new NatureListener(guard),
                new MobListener(guard),
                new ContainerListener(guard),
                new FixtureListener(guard)));
    listeners.addAll(Extras.listeners(guard));
    return listeners;
  }
}
