package dev.quarryruins.mock;

import dev.quarryruins.protocol.CreatureSpec;
import dev.quarryruins.protocol.Enchantment;
import dev.quarryruins.protocol.Equipped;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Mark;
import dev.quarryruins.protocol.Npc;
import dev.quarryruins.protocol.Tenure;
import java.util.List;

/** The protocol's wide records, with the fields that a test does not care about left plain. */
public final class Specs {
  public static Item item(String id, int amount) {
    return item("minecraft:" + id, amount, null, List.of(), List.of());
  }

  public static Item item(
      String id, int amount, String name, List<String> lore, List<Enchantment> enchantments) {
    return new Item(id, amount, name, lore, enchantments, null, null, false, null);
  }

  public static Item marked(String id, int amount, Mark mark, String... lore) {
    return new Item(
        "minecraft:" + id, amount, null, List.of(lore), List.of(), mark, null, false, null);
  }

  public static CreatureSpec creature(String mob, Tenure tenure, Npc npc) {
    return new CreatureSpec(mob, 1, tenure, npc, null, null, 1, 1, null, List.of());
  }

  public static CreatureSpec fighter(
      String mob,
      String name,
      Float maxHealth,
      float healthScale,
      float damageScale,
      Integer size,
      List<Equipped> equipment) {
    return new CreatureSpec(
        mob, 1, Tenure.FIGHT, null, name, maxHealth, healthScale, damageScale, size, equipment);
  }

  private Specs() {}
}
