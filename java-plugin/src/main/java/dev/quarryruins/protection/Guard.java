package dev.quarryruins.protection;

import dev.quarryruins.host.Gate;
import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Click;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Actors;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

/** Puts a server's event to the core, and cancels or trims it. */
public final class Guard {
  private final Gate gate;
  private final Actors actors;
  private final Function<Player, Actor> clicker;

  /** {@code clicker} first tells the core what has changed about the player. */
  public Guard(Gate gate, Actors actors, Function<Player, Actor> clicker) {
    this.clicker = clicker;
    this.gate = gate;
    this.actors = actors;
  }

  /** Cancels the event if the block may not change. Only a player counts as a cause. */
  public void check(Cancellable event, Block block, Route route, @Nullable Entity cause) {
    if (gate.denies(block.getWorld().getUID(), Places.pos(block), route, () -> changer(cause))) {
      event.setCancelled(true);
    }
  }

  /** Cancels the event if any of the blocks, of which there is at least one, may not change. */
  public void check(Cancellable event, List<Block> blocks, Route route, @Nullable Entity cause) {
    check(
        event,
        blocks.getFirst().getWorld(),
        blocks.stream().map(Places::pos).toList(),
        route,
        cause);
  }

  public void check(
      Cancellable event, World world, List<BlockPos> blocks, Route route, @Nullable Entity cause) {
    if (!denied(world, blocks, route, cause).isEmpty()) {
      event.setCancelled(true);
    }
  }

  /** For an event that cannot be cancelled. */
  public boolean allows(List<Block> blocks, Route route) {
    return denied(
            blocks.getFirst().getWorld(), blocks.stream().map(Places::pos).toList(), route, null)
        .isEmpty();
  }

  /** Takes what may not change out of an event's own list. */
  public <T> void trim(
      Cancellable event,
      World world,
      List<T> list,
      Function<T, BlockPos> position,
      Route route,
      @Nullable Entity cause) {
    BitSet denied = denied(world, list.stream().map(position).toList(), route, cause);
    if (denied.isEmpty()) {
      return;
    }
    List<T> kept =
        IntStream.range(0, list.size()).filter(i -> !denied.get(i)).mapToObj(list::get).toList();
    try {
      list.clear();
      list.addAll(kept);
    } catch (UnsupportedOperationException e) {
      // Other plugins fire these events too, some with lists that cannot be changed.
      event.setCancelled(true);
    }
  }

  boolean deniesUse(Player player, Place place, Supplier<Click> click) {
    return gate.deniesUse(place, () -> new Query.Use(clicker.apply(player), click.get()));
  }

  void placed(Block block, Material type, Player by) {
    gate.placed(Places.of(block), Names.of(type), by.getUniqueId());
  }

  void broken(Block block, Player by) {
    gate.broken(Places.of(block), Names.of(block.getType()), by.getUniqueId());
  }

  void powered(Block block) {
    gate.powered(Places.of(block));
  }

  private BitSet denied(World world, List<BlockPos> blocks, Route route, @Nullable Entity cause) {
    return gate.denied(world.getUID(), blocks, route, () -> changer(cause));
  }

  private @Nullable Actor changer(@Nullable Entity cause) {
    return cause instanceof Player player ? actors.changer(player) : null;
  }
}
