package dev.quarryruins.platform;

import dev.quarryruins.marks.PaperOnly;
import dev.quarryruins.marks.Since;
import dev.quarryruins.protection.Guard;
import dev.quarryruins.protection.Halves;
import dev.quarryruins.protocol.Route;
import io.papermc.paper.event.entity.ItemTransportingEntityValidateTargetEvent;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

/** A copper golem choosing a chest, which it then empties with no further event. */
@PaperOnly
@Since("1.21.9")
public final class PaperGolemListener implements Listener {
  private final Guard guard;

  PaperGolemListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.HIGH)
  public void onTarget(ItemTransportingEntityValidateTargetEvent event) {
    if (!guard.allows(Halves.of(event.getBlock()), new Route.Transfer())) {
      event.setAllowed(false);
    }
  }
}
