package dev.quarryruins.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Spells out a value in the words of {@code samples.rs}, without any of the codec's code. */
final class Speller {
  /** The record classes and enum constants met so far. */
  final Set<Object> seen = new HashSet<>();

  private final List<String> words = new ArrayList<>();

  String spell(Object message) throws ReflectiveOperationException {
    words.clear();
    add(message);
    return String.join(" ", words);
  }

  private void add(Object value) throws ReflectiveOperationException {
    switch (value) {
      case null -> words.add("null");
      case String text -> words.add("'" + HexFormat.of().formatHex(text.getBytes(UTF_8)) + "'");
      case Float number -> add(Float.floatToRawIntBits(number));
      case Double number -> add(Double.doubleToRawLongBits(number));
      case UUID id ->
          words.add("high " + id.getMostSignificantBits() + " low " + id.getLeastSignificantBits());
      case Enum<?> constant -> {
        seen.add(constant);
        words.add(constant.name().replace("_", ""));
      }
      case Record record -> addRecord(record);
      case List<?> list -> add(list.toArray());
      case Map<?, ?> map -> add(map.entrySet().toArray());
      case Map.Entry<?, ?> entry -> {
        add(entry.getKey());
        add(entry.getValue());
      }
      case Object array when array.getClass().isArray() -> {
        add(Array.getLength(array));
        for (int i = 0; i < Array.getLength(array); i++) {
          add(Array.get(array, i));
        }
      }
      default -> words.add(value.toString());
    }
  }

  private void addRecord(Record record) throws ReflectiveOperationException {
    Class<?> type = record.getClass();
    seen.add(type);
    if (type.isMemberClass()) {
      words.add(type.getSimpleName().toUpperCase(Locale.ROOT));
    }
    for (RecordComponent component : type.getRecordComponents()) {
      words.add(component.getName());
      add(component.getAccessor().invoke(record));
    }
  }
}
