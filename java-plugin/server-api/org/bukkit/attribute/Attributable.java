package org.bukkit.attribute;

import org.jspecify.annotations.Nullable;

public interface Attributable {
  @Nullable AttributeInstance getAttribute(Attribute attribute);
}
