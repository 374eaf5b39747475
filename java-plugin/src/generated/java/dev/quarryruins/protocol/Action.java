// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;

/** Documented at {@code quarry_protocol::Action}. */
public sealed interface Action {
  record Log(LogLevel level, String text) implements Action {}

  record SetBudget(int microsPerTick) implements Action {}

  record Watch(ChunkPos chunk, List<WatchedBox> boxes) implements Action {}

  record HoldChunk(ChunkPos chunk, boolean blocking) implements Action {}

  record ReleaseChunk(ChunkPos chunk) implements Action {}

  record ReadBlocks(long task, UUID world, Bounds bounds, boolean capture) implements Action {}

  record WriteBlocks(long task, UUID world, Blocks blocks, Stamp stamp) implements Action {}

  record Probe(long task, UUID world, Bounds bounds) implements Action {}

  record ReadBiomes(long task, UUID world, int x, int z) implements Action {}

  record Vet(long task, UUID world, Bounds bounds, boolean claimsOnly) implements Action {}

  record Spawn(String lease, Place place, CreatureSpec spec, float health) implements Action {}

  record Adopt(UUID entity, String lease) implements Action {}

  record Despawn(UUID entity) implements Action {}

  record Inspect(List<UUID> entities) implements Action {}

  record Teleport(UUID entity, Place place) implements Action {}

  record Give(UUID player, long after, List<Item> items) implements Action {}

  record SavePlayer(UUID player) implements Action {}

  record Chat(UUID player, String text) implements Action {}

  record Broadcast(String permission, String text) implements Action {}

  record ActionBar(UUID player, String text) implements Action {}

  record Title(UUID player, String title, String subtitle) implements Action {}

  record Sound(UUID player, String sound, float pitch) implements Action {}

  record ShowBar(UUID player, Bar bar) implements Action {}

  record HideBar(UUID player) implements Action {}
}
