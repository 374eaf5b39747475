package dev.quarryruins.mock;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** A player who remembers what they were told, and how often they were saved. */
public final class TestPlayer extends PlayerMock {
  public int saves;

  private final List<String> told = new ArrayList<>();

  TestPlayer(ServerMock server, String name) {
    super(server, name);
  }

  /** Whether any chat line, action bar or title so far holds the text, colours aside. */
  public boolean wasTold(String text) {
    return told().stream().anyMatch(line -> line.contains(text));
  }

  public List<String> told() {
    for (String line = nextMessage(); line != null; line = nextMessage()) {
      told.add(line);
    }
    return told.stream().map(line -> line.replaceAll("§.", "")).toList();
  }

  public int count(Material item) {
    return getInventory().all(item).values().stream().mapToInt(ItemStack::getAmount).sum();
  }

  public void fillInventory() {
    for (int slot = 0; slot < getInventory().getStorageContents().length; slot++) {
      getInventory().setItem(slot, new ItemStack(Material.DIRT, 64));
    }
  }

  @Override
  @SuppressWarnings("deprecation")
  public void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut) {
    told.add(title);
    told.add(subtitle);
  }

  @Override
  public void saveData() {
    saves++;
  }
}
