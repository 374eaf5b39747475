package dev.quarryruins.mock;

import org.mockbukkit.mockbukkit.world.ChunkMock;

/** A chunk that knows how long players have been near it. */
final class TestChunk extends ChunkMock {
  private long inhabitedTicks;

  TestChunk(TestWorld world, int x, int z, long inhabitedTicks) {
    super(world, x, z);
    this.inhabitedTicks = inhabitedTicks;
  }

  @Override
  public long getInhabitedTime() {
    return inhabitedTicks;
  }

  @Override
  public void setInhabitedTime(long ticks) {
    inhabitedTicks = ticks;
  }
}
