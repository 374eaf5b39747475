// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Event}. */
public sealed interface Event {
  record WorldLoaded(
      UUID world,
      String name,
      Environment environment,
      int minY,
      int maxY) implements Event {}

  record SkySeen(UUID world, Sky sky) implements Event {}

  record WorldUnloaded(UUID world) implements Event {}

  record ChunkLoaded(
      ChunkPos chunk,
      List<Stamp> stamps,
      boolean fromDisk,
      long inhabitedTicks) implements Event {}

  record EntitiesLoaded(ChunkPos chunk) implements Event {}

  record ChunkUnloaded(ChunkPos chunk) implements Event {}

  record ChunkHeld(ChunkPos chunk, List<Stamp> stamps) implements Event {}

  record ChunkNotHeld(ChunkPos chunk) implements Event {}

  record BlocksRead(long task, Blocks blocks) implements Event {}

  record BlocksWritten(
      long task,
      List<Occupant> occupants,
      List<String> problems) implements Event {}

  record BlockWorkFailed(long task, String reason) implements Event {}

  record Probed(long task, List<Fill> fills) implements Event {}

  record BiomesRead(long task, List<String> biomes) implements Event {}

  @SuppressWarnings("ArrayRecordComponent")
  record LightRead(long task, int[] levels) implements Event {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof LightRead that
          && Arrays.deepEquals(
              new Object[] {this.task, this.levels},
              new Object[] {that.task, that.levels});
    }

    @Override
    public int hashCode() {
      return Arrays.deepHashCode(
          new Object[] {this.task, this.levels});
    }

    @Override
    public String toString() {
      return "LightRead" + Arrays.deepToString(
          new Object[] {this.task, this.levels});
    }
  }

  record StructuresRead(long task, List<WorldStructure> structures) implements Event {}

  record TableRolled(long task, @Nullable List<Item> items) implements Event {}

  record Stocked(long task, boolean done) implements Event {}

  record Vetted(long task, @Nullable Objection objection) implements Event {}

  record BlockPlaced(Place place, String block, UUID by) implements Event {}

  record BlockBroken(Place place, String block, UUID by) implements Event {}

  record Powered(Place place) implements Event {}

  record PlayerJoined(
      UUID player,
      String name,
      PlayerState state,
      long grantNumber,
      boolean fromDisk,
      boolean bedrock) implements Event {}

  record PlayerMoved(UUID player, PlayerState state) implements Event {}

  record PlayerQuit(UUID player) implements Event {}

  record Carries(UUID player, Pack pack) implements Event {}

  record StandingChanged(UUID player, Standing standing) implements Event {}

  record PlayerAims(UUID player, @Nullable BlockPos block) implements Event {}

  record Given(UUID player, long grantNumber, GiveOutcome outcome) implements Event {}

  record ScreenClicked(Actor actor, ScreenClick click) implements Event {}

  record ScreenClosed(UUID player, long screen) implements Event {}

  record FormFailed(UUID player, long screen) implements Event {}

  record PluginsChanged(List<String> plugins) implements Event {}

  record TimeSpent(
      int ticks,
      long lookingNanos,
      long applyingNanos,
      long blockWorkNanos,
      int queuedBlockWork) implements Event {}

  record Paid(long task, PayOutcome outcome) implements Event {}

  record BalanceRead(long task, @Nullable Long hundredths) implements Event {}

  record Consulted(long task, List<@Nullable String> values) implements Event {}

  record Decided(long task, boolean allowed) implements Event {}

  record Spawned(String lease, UUID entity) implements Event {}

  record SpawnRefused(String lease, SpawnRefusal refusal) implements Event {}

  record CreatureAppeared(UUID entity, String lease, Place place) implements Event {}

  record CreatureHurt(
      UUID entity,
      @Nullable UUID by,
      float damage,
      float health) implements Event {}

  record CreatureDied(UUID entity, @Nullable UUID killer) implements Event {}

  record CreatureLeft(UUID entity, Departure departure) implements Event {}

  record CreatureSeen(UUID entity, Place place, float health, boolean busy) implements Event {}

  record CreatureTamed(UUID entity, UUID by) implements Event {}

  record CreatureConverted(UUID entity, UUID into) implements Event {}

  record CreatureSplit(String lease, List<UUID> children) implements Event {}

  record CreatureSummoned(UUID entity, String mob, Place place) implements Event {}
}
