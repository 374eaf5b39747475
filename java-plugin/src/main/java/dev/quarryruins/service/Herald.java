package dev.quarryruins.service;

import dev.quarryruins.api.Ruin;
import dev.quarryruins.api.event.RuinClearEvent;
import dev.quarryruins.api.event.RuinLootEvent;
import dev.quarryruins.api.event.RuinPreSpawnEvent;
import dev.quarryruins.api.event.RuinSpawnEvent;
import dev.quarryruins.api.event.RuinStageEvent;
import dev.quarryruins.api.event.SentinelFelledEvent;
import dev.quarryruins.api.event.StratumReachedEvent;
import dev.quarryruins.api.event.VaultExtractedEvent;
import dev.quarryruins.protocol.AnchorInfo;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Notice;
import dev.quarryruins.protocol.Proposal;
import dev.quarryruins.server.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.inventory.ItemStack;

/** Fires the API's events. The server catches what a listener throws. */
public final class Herald {
  private final Server server;
  private final Service service;
  private final Items items;

  public Herald(Server server, Service service, Items items) {
    this.server = server;
    this.service = service;
    this.items = items;
  }

  public boolean isAllowed(Proposal proposal) {
    return switch (proposal) {
      case Proposal.Spawn spawn -> {
        World world = server.getWorld(spawn.world());
        yield world == null
            || passes(
                new RuinPreSpawnEvent(spawn.template(), world, RuinView.boxOf(spawn.bounds())));
      }
      // Making an item can be slow, and another plugin's may count each that it makes.
      case Proposal.Loot loot ->
          RuinLootEvent.getHandlerList().getRegisteredListeners().length == 0
              || passes(eventFor(loot));
    };
  }

  public void announce(Notice notice) {
    switch (notice) {
      case Notice.Ordered it -> service.answer(it);
      case Notice.Spawned it -> fire(new RuinSpawnEvent(new RuinView(it.anchor())));
      case Notice.StageStarted it -> fire(new RuinStageEvent(new RuinView(it.anchor())));
      case Notice.Cleared it -> fire(new RuinClearEvent(new RuinView(it.anchor()), it.players()));
      case Notice.SentinelFelled it -> {
        UUID killer = it.killer();
        fire(
            new SentinelFelledEvent(
                it.site(), killer == null ? null : server.getOfflinePlayer(killer)));
      }
      case Notice.VaultExtracted it ->
          fire(
              new VaultExtractedEvent(
                  it.site(), it.stratum(), server.getOfflinePlayer(it.player()), it.net()));
      case Notice.StratumReached it ->
          fire(
              new StratumReachedEvent(
                  it.site(), it.stratum(), server.getOfflinePlayer(it.player())));
    }
  }

  private RuinLootEvent eventFor(Proposal.Loot loot) {
    List<ItemStack> stacks = new ArrayList<>();
    for (Item item : loot.items()) {
      try {
        stacks.addAll(items.stacks(item));
      } catch (IllegalArgumentException unknown) {
        // The core tells of it when it comes to be given. The rest can still be objected to.
      }
    }
    AnchorInfo anchor = loot.anchor();
    Ruin ruin = anchor == null ? null : new RuinView(anchor);
    return new RuinLootEvent(server.getOfflinePlayer(loot.player()), ruin, loot.table(), stacks);
  }

  private <E extends Event & Cancellable> boolean passes(E event) {
    fire(event);
    return !event.isCancelled();
  }

  private void fire(Event event) {
    server.getPluginManager().callEvent(event);
  }
}
