// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Query}. */
public sealed interface Query {
  record Change(
      UUID world,
      List<BlockPos> blocks,
      Route route,
      @Nullable Actor actor) implements Query {}

  record Use(Actor actor, Click click) implements Query {}

  record UseItem(Actor actor, Item item, boolean sneaking) implements Query {}

  record UseCreature(Actor actor, UUID entity) implements Query {}

  record Brush(Actor actor, Place place) implements Query {}

  record Drops(UUID entity, @Nullable UUID killer, int looting) implements Query {}

  record Gesture(UUID player, dev.quarryruins.protocol.Gesture gesture) implements Query {}

  record Command(Actor actor, Root root, List<String> args) implements Query {}

  record Complete(Actor actor, Root root, List<String> args) implements Query {}

  record Anchor(long id) implements Query {}

  record AnchorAt(Place place) implements Query {}

  record Sites() implements Query {}

  record Api(ApiCall call) implements Query {}
}
