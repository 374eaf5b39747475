package org.bukkit.persistence;

public interface PersistentDataType<P, C> {
  PersistentDataType<Byte, Byte> BYTE = null;
  PersistentDataType<Integer, Integer> INTEGER = null;
  PersistentDataType<Long, Long> LONG = null;
  PersistentDataType<String, String> STRING = null;
}
