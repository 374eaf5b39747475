package dev.quarryruins.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes postcard's primitives. Each method is named after the Rust type. */
final class WireWriter {
  private static final int LONGEST_NUMBER = 10;

  private byte[] buffer = new byte[128];
  private int length;

  byte[] toByteArray() {
    return Arrays.copyOf(buffer, length);
  }

  <T> void option(@Nullable T value, Consumer<T> write) {
    bool(value != null);
    if (value != null) {
      write.accept(value);
    }
  }

  <T extends @Nullable Object> void list(List<T> items, Consumer<T> write) {
    u32(items.size());
    items.forEach(write);
  }

  <K, V extends @Nullable Object> void map(Map<K, V> map, Consumer<K> key, Consumer<V> value) {
    u32(map.size());
    for (Map.Entry<K, V> entry : map.entrySet()) {
      key.accept(entry.getKey());
      value.accept(entry.getValue());
    }
  }

  void u32s(int[] values) {
    u32(values.length);
    for (int value : values) {
      u32(value);
    }
  }

  void string(String value) {
    bytes(value.getBytes(UTF_8));
  }

  void bytes(byte[] values) {
    u32(values.length);
    reserve(values.length);
    System.arraycopy(values, 0, buffer, length, values.length);
    length += values.length;
  }

  void uuid(UUID value) {
    u64(value.getMostSignificantBits());
    u64(value.getLeastSignificantBits());
  }

  void f32(float value) {
    littleEndian(Float.floatToRawIntBits(value), Float.BYTES);
  }

  void f64(double value) {
    littleEndian(Double.doubleToRawLongBits(value), Double.BYTES);
  }

  void i32(int value) {
    i64(value);
  }

  void i64(long value) {
    u64((value << 1) ^ (value >> 63));
  }

  void u32(int value) {
    u64(Integer.toUnsignedLong(value));
  }

  void u64(long value) {
    reserve(LONGEST_NUMBER);
    byte[] bytes = buffer;
    int end = length;
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[end++] = (byte) (rest | 0x80);
    }
    bytes[end] = (byte) rest;
    length = end + 1;
  }

  void bool(boolean value) {
    u8((byte) (value ? 1 : 0));
  }

  void u8(byte value) {
    reserve(1);
    buffer[length++] = value;
  }

  private void littleEndian(long bits, int count) {
    for (int i = 0; i < count; i++) {
      u8((byte) (bits >>> (8 * i)));
    }
  }

  private void reserve(int count) {
    if (count > buffer.length - length) {
      buffer = Arrays.copyOf(buffer, Math.max(4 * buffer.length, length + count));
    }
  }
}
