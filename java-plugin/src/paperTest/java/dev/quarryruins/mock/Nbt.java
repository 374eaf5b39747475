package dev.quarryruins.mock;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Gzipped NBT as maps and lists, with just the tags that a chest needs. */
final class Nbt {
  private static final int END = 0;
  private static final int BYTE = 1;
  private static final int INT = 3;
  private static final int STRING = 8;
  private static final int LIST = 9;
  private static final int COMPOUND = 10;

  static Map<?, ?> read(InputStream file) {
    try (DataInputStream in = new DataInputStream(new GZIPInputStream(file))) {
      int tag = in.readByte();
      in.readUTF();
      return (Map<?, ?>) readValue(in, tag);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void write(OutputStream file, Map<String, ?> root) {
    try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(file))) {
      writeNamed(out, "", root);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Map<?, ?>> compounds(Map<?, ?> parent, String name) {
    return parent.get(name) instanceof List<?> list
        ? list.stream().<Map<?, ?>>map(item -> (Map<?, ?>) item).toList()
        : List.of();
  }

  private static Object readValue(DataInputStream in, int tag) throws IOException {
    return switch (tag) {
      case BYTE -> (Object) in.readByte();
      case INT -> (Object) in.readInt();
      case STRING -> in.readUTF();
      case LIST -> {
        int element = in.readByte();
        List<Object> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
          list.add(readValue(in, element));
        }
        yield list;
      }
      case COMPOUND -> {
        Map<String, Object> map = new HashMap<>();
        for (int next = in.readByte(); next != END; next = in.readByte()) {
          map.put(in.readUTF(), readValue(in, next));
        }
        yield map;
      }
      default -> throw new IOException("tag " + tag);
    };
  }

  private static void writeNamed(DataOutputStream out, String name, Object value)
      throws IOException {
    out.writeByte(tagOf(value));
    out.writeUTF(name);
    writeValue(out, value);
  }

  private static void writeValue(DataOutputStream out, Object value) throws IOException {
    switch (value) {
      case Byte number -> out.writeByte(number);
      case Integer number -> out.writeInt(number);
      case String text -> out.writeUTF(text);
      case List<?> list -> {
        out.writeByte(list.isEmpty() ? END : tagOf(list.getFirst()));
        out.writeInt(list.size());
        for (Object item : list) {
          writeValue(out, item);
        }
      }
      default -> {
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
          writeNamed(out, (String) entry.getKey(), entry.getValue());
        }
        out.writeByte(END);
      }
    }
  }

  private static int tagOf(Object value) {
    return switch (value) {
      case Byte number -> BYTE;
      case Integer number -> INT;
      case String text -> STRING;
      case List<?> list -> LIST;
      default -> COMPOUND;
    };
  }

  private Nbt() {}
}
