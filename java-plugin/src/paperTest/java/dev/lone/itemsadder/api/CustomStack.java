package dev.lone.itemsadder.api;

import dev.quarryruins.mock.Elsewhere;
import java.util.Optional;
import org.bukkit.inventory.ItemStack;

public record CustomStack(ItemStack getItemStack) {
  public static CustomStack getInstance(String id) {
    return Optional.ofNullable(Elsewhere.item(id)).map(CustomStack::new).orElse(null);
  }
}
