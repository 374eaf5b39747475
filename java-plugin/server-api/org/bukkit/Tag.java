package org.bukkit;

import java.util.Set;

public interface Tag<T extends Keyed> extends Keyed {
  String REGISTRY_BLOCKS = "blocks";

  Tag<Material> ITEMS_ENCHANTABLE_EQUIPPABLE = null;

  boolean isTagged(T thing);

  Set<T> getValues();
}
