// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Action}. */
public sealed interface Action {
  record Log(LogLevel level, String text) implements Action {}

  record SetBudget(int microsPerTick) implements Action {}

  record SetNotableBlocks(List<String> blocks) implements Action {}

  record SetRecipes(List<CraftingRecipe> recipes) implements Action {}

  record Watch(ChunkPos chunk, List<WatchedBox> boxes) implements Action {}

  record HoldChunk(ChunkPos chunk, boolean blocking) implements Action {}

  record ReleaseChunk(ChunkPos chunk) implements Action {}

  record ReadBlocks(long task, UUID world, Bounds bounds, boolean capture) implements Action {}

  record WriteBlocks(long task, UUID world, Blocks blocks, Stamp stamp) implements Action {}

  record Probe(long task, UUID world, Bounds bounds) implements Action {}

  record ReadBiomes(long task, UUID world, int x, int z) implements Action {}

  record ReadLight(long task, UUID world, List<BlockPos> blocks) implements Action {}

  record ReadStructures(long task, ChunkPos chunk) implements Action {}

  record RollTable(long task, String table, Place place, long seed) implements Action {}

  record Stock(long task, Place place, List<Icon> items, Stamp stamp) implements Action {}

  record Vet(long task, UUID world, Bounds bounds, boolean claimsOnly) implements Action {}

  record Spawn(String lease, Place place, CreatureSpec spec, float health) implements Action {}

  record Adopt(UUID entity, String lease) implements Action {}

  record Release(UUID entity) implements Action {}

  record Despawn(UUID entity) implements Action {}

  record Inspect(List<UUID> entities) implements Action {}

  record Teleport(UUID entity, Place place, @Nullable Facing facing) implements Action {}

  record Shoot(Place from, BlockPos at, Missile missile) implements Action {}

  record Give(UUID player, long after, List<Item> items) implements Action {}

  record Take(UUID player, long after, Mark mark, int amount) implements Action {}

  record Relabel(UUID player, Mark mark, List<String> lore) implements Action {}

  record SavePlayer(UUID player) implements Action {}

  record Chat(UUID player, String text) implements Action {}

  record Broadcast(String permission, String text) implements Action {}

  record ActionBar(UUID player, String text) implements Action {}

  record Title(UUID player, String title, String subtitle) implements Action {}

  record Caption(UUID player, String title, String subtitle, int ticks) implements Action {}

  record Sound(UUID player, String sound, float pitch) implements Action {}

  record ShowBar(UUID player, Bar bar) implements Action {}

  record HideBar(UUID player) implements Action {}

  record SoundAt(Place place, String sound, float volume, float pitch) implements Action {}

  record ShowParticles(Particles particles) implements Action {}

  record Highlight(UUID player, List<BlockPos> blocks, int ticks) implements Action {}

  record Preview(UUID player, UUID world, Blocks blocks) implements Action {}

  record ClearPreview(UUID player) implements Action {}

  record ShowMarkers(UUID player, UUID world, List<Marker> markers) implements Action {}

  record Affect(UUID player, StatusEffect effect) implements Action {}

  record SetHealing(UUID player, boolean allowed) implements Action {}

  record ShowMenu(UUID player, long screen, Menu menu) implements Action {}

  record ShowForm(UUID player, long screen, Form form) implements Action {}

  record CloseScreen(UUID player, long screen) implements Action {}

  record RunCommand(@Nullable UUID player, String command) implements Action {}

  record Pay(long task, UUID player, Currency currency, long hundredths) implements Action {}

  record ReadBalance(long task, UUID player, Currency currency) implements Action {}

  record Consult(long task, UUID player, List<String> placeholders) implements Action {}

  record SetPlaceholders(@Nullable UUID player, List<Placeholder> values) implements Action {}

  record Propose(long task, Proposal proposal) implements Action {}

  record Announce(Notice notice) implements Action {}
}
