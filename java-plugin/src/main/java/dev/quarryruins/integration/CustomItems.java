package dev.quarryruins.integration;

import dev.quarryruins.api.ItemProvider;
import java.util.List;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Items that other plugins make, by ids of the form {@code <plugin>:<its id>}. */
final class CustomItems {
  /** In place of a plugin's name, it stands for every registered provider. */
  private static final String PROVIDED = "custom";

  private final List<Hooked<ItemMakers.Maker>> makers = ItemMakers.all();
  private final Mishaps mishaps;

  CustomItems(Mishaps mishaps) {
    this.mishaps = mishaps;
  }

  List<String> available() {
    return makers.stream().filter(it -> it.isOn(mishaps.server())).map(Hooked::name).toList();
  }

  @Nullable ItemStack make(String reference) {
    String[] parts = reference.split(":", 2);
    if (parts.length < 2) {
      return null;
    }
    return parts[0].equals(PROVIDED) ? provided(parts[1]) : hooked(parts[0], parts[1]);
  }

  private @Nullable ItemStack hooked(String plugin, String id) {
    for (Hooked<ItemMakers.Maker> maker : makers) {
      if (maker.name().equals(plugin)) {
        return maker.ask(mishaps, it -> (ItemStack) it.make(id));
      }
    }
    return null;
  }

  private @Nullable ItemStack provided(String id) {
    for (var entry : mishaps.server().getServicesManager().getRegistrations(ItemProvider.class)) {
      ItemStack made =
          mishaps.attempt(entry.getPlugin().getName(), () -> entry.getProvider().create(id));
      if (made != null) {
        return made;
      }
    }
    return null;
  }
}
