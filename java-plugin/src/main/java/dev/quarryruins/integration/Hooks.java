package dev.quarryruins.integration;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Form;
import dev.quarryruins.protocol.PayOutcome;
import dev.quarryruins.protocol.Standing;
import dev.quarryruins.server.Items;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * All that the shim asks of other plugins, claims aside. Its methods are called on the server's
 * thread. With no other plugin, each gives the plain answer that the protocol names.
 */
public final class Hooks {
  private final Link link;

  /** The item maker asks {@link #item}, so it cannot be used before this returns. */
  public Hooks(Plugin plugin, Link link, Faults faults, Items items) {
    this.link = link;
  }

  /** The plugins that have a working hook, for the catalog. Asked before the core starts. */
  public static List<String> plugins(Server server) {
    return List.of();
  }

  /** Before the core is told of worlds and players. */
  public void start() {}

  /** Each tick while the core runs, before it is called. */
  public void tick() {}

  /** The core was rebuilt, went down or stopped: forget what it said. */
  public void cleanUp() {}

  /** After the last {@link #cleanUp}. */
  public void stop() {}

  public void quit(UUID player) {}

  public void pay(Action.Pay action) {
    link.send(new Event.Paid(action.task(), new PayOutcome.Refused("no plugin keeps that money")));
  }

  public void readBalance(Action.ReadBalance action) {
    link.send(new Event.BalanceRead(action.task(), null));
  }

  public void consult(Action.Consult action) {
    link.send(
        new Event.Consulted(
            action.task(),
            Collections.<@Nullable String>nCopies(action.placeholders().size(), null)));
  }

  public void propose(Action.Propose action) {
    link.send(new Event.Decided(action.task(), true));
  }

  public void announce(Action.Announce action) {}

  public void setPlaceholders(Action.SetPlaceholders action) {}

  public Standing standing(Player player) {
    return new Standing(null, null, null, null);
  }

  public boolean isBedrock(Player player) {
    return false;
  }

  /** False if it could not be sent. The callbacks are for the server's thread. */
  public boolean sendForm(Player player, Form form, IntConsumer clicked, Runnable closed) {
    return false;
  }

  public void closeForm(Player player) {}

  /** A new stack of another plugin's item, or null if no plugin makes it. */
  public @Nullable ItemStack item(String id) {
    return null;
  }

  /** Null if there is no such mob. The name has no {@code MythicMobs:} before it. */
  public @Nullable Entity spawnMythic(String name, Location at, int level) {
    return null;
  }

  /**
   * Null if it cannot be made, and then a plain mob stands in. {@code bind} takes each entity that
   * Citizens makes for the NPC after the one that is returned.
   */
  public @Nullable Entity spawnCitizen(
      Location at, @Nullable String name, @Nullable String skin, Consumer<Entity> bind) {
    return null;
  }

  /** Whether the id is that of an NPC from {@link #spawnCitizen} that has not been removed. */
  public boolean isCitizen(UUID entity) {
    return false;
  }

  /** Destroys the NPC, whether or not it has an entity now. False if the id is no NPC's. */
  public boolean removeCitizen(UUID entity) {
    return false;
  }
}
