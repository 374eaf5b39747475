package dev.quarryruins;

import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Mark;
import dev.quarryruins.server.Items;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;

/** A player, and stacks of our items to put in their hands. */
abstract class WithMarkedItems extends OnScriptedCore {
  static final Mark COIN = new Mark("relic_coin", "");

  TestPlayer ada;

  @BeforeEach
  final void joinAda() {
    ada = join("ada");
    apply(new Action.Watch(origin, List.of()));
  }

  final ItemStack stack(Item item) {
    return new Items(server, id -> null).stacks(item).getFirst();
  }

  final ItemStack marked(String id) {
    return stack(Specs.marked(id, 1, COIN));
  }

  final Block block(Material type) {
    Block block = world.getBlockAt(5, 64, 5);
    block.setType(type);
    return block;
  }
}
