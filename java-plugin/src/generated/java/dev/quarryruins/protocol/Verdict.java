// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Verdict}. */
public sealed interface Verdict {
  record Allow() implements Verdict {}

  record Deny() implements Verdict {}

  @SuppressWarnings("ArrayRecordComponent")
  record DenyBlocks(int[] indices) implements Verdict {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof DenyBlocks that
          && Arrays.deepEquals(
              new Object[] {this.indices},
              new Object[] {that.indices});
    }

    @Override
    public int hashCode() {
      return Arrays.deepHashCode(
          new Object[] {this.indices});
    }

    @Override
    public String toString() {
      return "DenyBlocks" + Arrays.deepToString(
          new Object[] {this.indices});
    }
  }

  record Lines(List<String> lines) implements Verdict {}

  record Anchor(@Nullable AnchorInfo anchor) implements Verdict {}

  record Anchors(List<AnchorInfo> anchors) implements Verdict {}

  record Sites(List<SiteInfo> sites) implements Verdict {}

  record Items(List<Item> items) implements Verdict {}

  record Find(boolean sparesBrush) implements Verdict {}
}
