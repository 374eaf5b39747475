package dev.quarryruins.server;

import dev.quarryruins.protocol.Catalog;
import dev.quarryruins.protocol.ItemKind;
import dev.quarryruins.protocol.Startup;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.entity.EntityType;
import org.bukkit.plugin.Plugin;

/** What the core is told as it starts. */
public final class Startups {
  public static Startup of(Plugin plugin) {
    Server server = plugin.getServer();
    return new Startup(
        plugin.getDataFolder().getAbsolutePath(),
        server.getName() + " " + server.getVersion(),
        System.currentTimeMillis(),
        UUID.randomUUID(),
        Features.loadsChunksAsync(),
        catalog());
  }

  private static Catalog catalog() {
    List<String> blocks = new ArrayList<>();
    List<ItemKind> items = new ArrayList<>();
    for (Material material : Registry.MATERIAL) {
      if (material.isBlock()) {
        blocks.add(Names.of(material));
      }
      if (Items.canMake(material)) {
        items.add(new ItemKind(Names.of(material), material.getMaxStackSize()));
      }
    }
    List<String> mobs = new ArrayList<>();
    for (EntityType type : Registry.ENTITY_TYPE) {
      if (type.isAlive() && type.isSpawnable()) {
        mobs.add(Names.of(type));
      }
    }
    List<String> enchantments = new ArrayList<>();
    Registry.ENCHANTMENT.forEach(enchantment -> enchantments.add(Names.of(enchantment)));
    List<String> biomes = new ArrayList<>();
    Registry.BIOME.forEach(biome -> biomes.add(Names.of(biome)));
    return new Catalog(blocks, items, mobs, enchantments, biomes);
  }

  private Startups() {}
}
