package com.nexomc.nexo.api;

import com.nexomc.nexo.items.ItemBuilder;
import dev.quarryruins.mock.Elsewhere;
import java.util.Optional;

public final class NexoItems {
  public static ItemBuilder itemFromId(String id) {
    return Optional.ofNullable(Elsewhere.item(id)).map(ItemBuilder::new).orElse(null);
  }

  private NexoItems() {}
}
