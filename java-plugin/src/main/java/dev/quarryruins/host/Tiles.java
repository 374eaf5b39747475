package dev.quarryruins.host;

import java.util.UUID;

/**
 * Chunks of one world as bits, in tiles of 8 by 8. Every block event on the server looks here, so
 * it is one array with linear probing, and a look allocates nothing.
 */
final class Tiles {
  private static final int FEWEST_SLOTS = 16;

  final UUID world;

  /** A slot is a key and its bits. A tile that has emptied keeps its slot until a rebuild. */
  private long[] slots = new long[2 * FEWEST_SLOTS];

  private int used;

  Tiles(UUID world) {
    this.world = world;
  }

  boolean contains(int x, int z) {
    return (slots[slotOf(key(x, z)) + 1] & bit(x, z)) != 0;
  }

  /** False if nothing changed. */
  boolean set(int x, int z, boolean present) {
    long key = key(x, z);
    int slot = slotOf(key);
    long before = slots[slot + 1];
    long after = present ? before | bit(x, z) : before & ~bit(x, z);
    if (after != before) {
      store(slot, key, after);
      if (used > slots.length / 4) {
        rebuild();
      }
    }
    return after != before;
  }

  /** The slot that has the key, or the free one where it belongs. */
  private int slotOf(long key) {
    int mask = slots.length - 2;
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (slots[slot] != key && slots[slot] != 0) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void store(int slot, long key, long bits) {
    used += slots[slot] == 0 ? 1 : 0;
    slots[slot] = key;
    slots[slot + 1] = bits;
  }

  /** Afterwards at most a quarter of the slots are used. */
  private void rebuild() {
    long[] old = slots;
    int tiles = 0;
    for (int slot = 0; slot < old.length; slot += 2) {
      tiles += old[slot + 1] == 0 ? 0 : 1;
    }
    slots = new long[2 * Math.max(FEWEST_SLOTS, 8 * Integer.highestOneBit(tiles))];
    used = 0;
    for (int slot = 0; slot < old.length; slot += 2) {
      if (old[slot + 1] != 0) {
        store(slotOf(old[slot]), old[slot], old[slot + 1]);
      }
    }
  }

  /** Never 0, which marks a free slot. */
  private static long key(int x, int z) {
    return ((long) (x >> 3) << 32 | Integer.toUnsignedLong(z >> 3)) ^ Long.MIN_VALUE;
  }

  private static long bit(int x, int z) {
    return 1L << ((x & 7) << 3 | (z & 7));
  }
}
