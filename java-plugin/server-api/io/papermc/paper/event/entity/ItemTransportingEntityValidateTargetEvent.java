package io.papermc.paper.event.entity;

import dev.quarryruins.marks.PaperOnly;
import dev.quarryruins.marks.Since;
import org.bukkit.block.Block;
import org.bukkit.event.entity.EntityEvent;

@PaperOnly
@Since("1.21.9")
public class ItemTransportingEntityValidateTargetEvent extends EntityEvent {
  public native Block getBlock();

  public native void setAllowed(boolean allowed);
}
