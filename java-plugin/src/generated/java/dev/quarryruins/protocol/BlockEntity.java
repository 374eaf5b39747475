// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::BlockEntity}. */
@SuppressWarnings("ArrayRecordComponent")
public record BlockEntity(int cell, byte[] file) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BlockEntity that
        && Arrays.deepEquals(
            new Object[] {this.cell, this.file},
            new Object[] {that.cell, that.file});
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(
        new Object[] {this.cell, this.file});
  }

  @Override
  public String toString() {
    return "BlockEntity" + Arrays.deepToString(
        new Object[] {this.cell, this.file});
  }
}
