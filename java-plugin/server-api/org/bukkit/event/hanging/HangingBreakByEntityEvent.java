package org.bukkit.event.hanging;

import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public class HangingBreakByEntityEvent extends HangingBreakEvent {
  public native @Nullable Entity getRemover();
}
