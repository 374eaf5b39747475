// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Blocks}. */
@SuppressWarnings("ArrayRecordComponent")
public record Blocks(
    Bounds bounds,
    List<String> palette,
    int[] cells,
    List<BlockEntity> blockEntities) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Blocks that
        && Arrays.deepEquals(
            new Object[] {this.bounds, this.palette, this.cells, this.blockEntities},
            new Object[] {that.bounds, that.palette, that.cells, that.blockEntities});
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(
        new Object[] {this.bounds, this.palette, this.cells, this.blockEntities});
  }

  @Override
  public String toString() {
    return "Blocks" + Arrays.deepToString(
        new Object[] {this.bounds, this.palette, this.cells, this.blockEntities});
  }
}
