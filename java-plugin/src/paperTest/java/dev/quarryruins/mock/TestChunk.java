package dev.quarryruins.mock;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.bukkit.entity.Entity;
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

  @Override
  public boolean isEntitiesLoaded() {
    return ((TestWorld) getWorld()).hasEntities(getX(), getZ());
  }

  @Override
  public Entity[] getEntities() {
    assertTrue(isEntitiesLoaded(), "Spigot would wait for the disk");
    return super.getEntities();
  }
}
