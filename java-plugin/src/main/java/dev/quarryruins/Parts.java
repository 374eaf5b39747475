package dev.quarryruins;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.claim.Claims;
import dev.quarryruins.creature.ArrivalListener;
import dev.quarryruins.creature.Creatures;
import dev.quarryruins.creature.DepartureListener;
import dev.quarryruins.creature.DropListener;
import dev.quarryruins.creature.HurtListener;
import dev.quarryruins.creature.NpcListener;
import dev.quarryruins.creature.Presence;
import dev.quarryruins.creature.RestraintListener;
import dev.quarryruins.creature.SavedCreatures;
import dev.quarryruins.creature.Spawner;
import dev.quarryruins.effect.Highlights;
import dev.quarryruins.effect.Markers;
import dev.quarryruins.effect.Missiles;
import dev.quarryruins.effect.Previews;
import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Gate;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.host.WorkQueue;
import dev.quarryruins.integration.Hooks;
import dev.quarryruins.item.BaseUseGuard;
import dev.quarryruins.item.BrushListener;
import dev.quarryruins.item.ClickListener;
import dev.quarryruins.item.Recipes;
import dev.quarryruins.item.WindowGuard;
import dev.quarryruins.menu.MenuListener;
import dev.quarryruins.menu.Screens;
import dev.quarryruins.platform.Extras;
import dev.quarryruins.player.Bars;
import dev.quarryruins.player.GestureListener;
import dev.quarryruins.player.Grants;
import dev.quarryruins.player.Healing;
import dev.quarryruins.player.PackListener;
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
import dev.quarryruins.server.Items;
import dev.quarryruins.world.BlockEntities;
import dev.quarryruins.world.ChunkHolds;
import dev.quarryruins.world.Stamps;
import dev.quarryruins.world.Stocking;
import dev.quarryruins.world.Workshop;
import dev.quarryruins.world.WorldListener;
import dev.quarryruins.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.event.Listener;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Everything that the shim keeps while the plugin is on, wired together. */
final class Parts {
  final Server server;
  final Link link;
  final Faults faults;
  final Actors actors;
  final Ticks ticks = new Ticks();
  final Watchlist watchlist = new Watchlist();
  final WorkQueue work;
  final Items items;
  final Hooks hooks;
  final Presence presence;
  final SavedCreatures saved;
  final Worlds worlds;
  final ChunkHolds holds;
  final Workshop workshop;
  final Stocking stocking;
  final Claims claims;
  final Creatures creatures;
  final Spawner spawner;
  final Grants grants;
  final Players players;
  final Bars bars;
  final Healing healing = new Healing();
  final Highlights highlights;
  final Previews previews;
  final Markers markers;
  final Screens screens;
  final Recipes recipes;

  Parts(Plugin plugin, Core core, Setup setup) {
    Stamps stamps = new Stamps();
    server = plugin.getServer();
    link = new Link(core, plugin.getLogger(), System::currentTimeMillis);
    faults = new Faults(plugin.getLogger(), System::nanoTime);
    actors = new Actors(setup);
    work = new WorkQueue(faults, System::nanoTime);
    items = new Items(server, this::foreignItem);
    hooks = new Hooks(plugin, link, items);
    presence = new Presence(link);
    saved = new SavedCreatures(link, watchlist, presence);
    worlds = new Worlds(link, watchlist, stamps, saved);
    holds = new ChunkHolds(plugin, link, faults, worlds, Extras.chunkLoader());
    workshop = new Workshop(server, link, faults, holds, stamps, new BlockEntities(server));
    stocking = new Stocking(workshop, items);
    claims = new Claims(plugin, faults);
    creatures = new Creatures(server, faults, presence, hooks);
    spawner = new Spawner(server, creatures, presence, items, hooks);
    grants = new Grants(setup.grantKey(), faults, items);
    players = new Players(link, faults, worlds, grants, actors, hooks);
    bars = new Bars(server);
    highlights = new Highlights(plugin, ticks);
    previews = new Previews(server, faults);
    markers = new Markers(plugin);
    screens = new Screens(server, link, items, players, actors, hooks, ticks);
    recipes = new Recipes(server, faults, items);
  }

  List<Listener> listeners() {
    Guard guard = new Guard(new Gate(link, watchlist), actors, players::acting);
    List<Listener> listeners =
        new ArrayList<>(
            List.of(
                players,
                bars,
                healing,
                highlights,
                previews,
                markers,
                recipes,
                saved,
                claims.listener(),
                new PackListener(players),
                new GestureListener(link, ticks),
                new MenuListener(screens),
                new ClickListener(link, players, ticks),
                new BrushListener(link, actors, ticks),
                new WindowGuard(),
                new BaseUseGuard(),
                new Missiles(),
                new ArrivalListener(link, spawner, presence),
                // Before the worlds' listener, so that a world's creatures leave before it does.
                new DepartureListener(link, creatures),
                new HurtListener(link),
                new DropListener(link, faults, items),
                new RestraintListener(),
                new NpcListener(),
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

  private @Nullable ItemStack foreignItem(String id) {
    return hooks.item(id);
  }
}
