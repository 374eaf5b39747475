package dev.quarryruins.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads postcard's primitives. Each method is named after the Rust type. */
final class WireReader {
  private final ByteBuffer buffer;

  private WireReader(byte[] bytes) {
    buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads one value that takes up all of {@code bytes}. */
  static <T> T whole(byte[] bytes, Function<WireReader, T> read) {
    WireReader in = new WireReader(bytes);
    try {
      T value = read.apply(in);
      if (in.buffer.hasRemaining()) {
        throw new WireException(in.buffer.remaining() + " bytes are left over");
      }
      return value;
    } catch (BufferUnderflowException e) {
      throw new WireException("it ends early");
    }
  }

  <T extends @Nullable Object> List<T> list(Supplier<T> read) {
    int count = count();
    List<T> items = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      items.add(read.get());
    }
    return Collections.unmodifiableList(items);
  }

  <K, V extends @Nullable Object> Map<K, V> map(Supplier<K> key, Supplier<V> value) {
    Map<K, V> map = new LinkedHashMap<>();
    for (int left = count(); left > 0; left--) {
      map.put(key.get(), value.get());
    }
    return Collections.unmodifiableMap(map);
  }

  int[] u32s() {
    int[] values = new int[count()];
    for (int i = 0; i < values.length; i++) {
      values[i] = u32();
    }
    return values;
  }

  String string() {
    return new String(bytes(), UTF_8);
  }

  byte[] bytes() {
    byte[] values = new byte[count()];
    buffer.get(values);
    return values;
  }

  UUID uuid() {
    return new UUID(u64(), u64());
  }

  float f32() {
    return buffer.getFloat();
  }

  double f64() {
    return buffer.getDouble();
  }

  int i32() {
    int zigzag = u32();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  long i64() {
    long zigzag = u64();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  int u32() {
    return (int) varint(Integer.SIZE);
  }

  long u64() {
    return varint(Long.SIZE);
  }

  boolean bool() {
    byte value = u8();
    if (value != 0 && value != 1) {
      throw new WireException(value + " is not a boolean");
    }
    return value == 1;
  }

  byte u8() {
    return buffer.get();
  }

  /** Each item takes a byte at least, so a false count cannot cause a huge allocation. */
  private int count() {
    long count = u64();
    if (count < 0 || count > buffer.remaining()) {
      throw new WireException("it ends early");
    }
    return (int) count;
  }

  private long varint(int bits) {
    long value = 0;
    for (int shift = 0; shift < bits; shift += 7) {
      byte next = u8();
      value |= (next & 0x7fL) << shift;
      if (next >= 0 && (bits - shift >= 7 || (next >> (bits - shift)) == 0)) {
        return value;
      }
    }
    throw new WireException("a number is wider than " + bits + " bits");
  }
}
