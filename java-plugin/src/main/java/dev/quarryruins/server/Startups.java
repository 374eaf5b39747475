package dev.quarryruins.server;

import dev.quarryruins.integration.Hooks;
import dev.quarryruins.protocol.BlockTag;
import dev.quarryruins.protocol.Catalog;
import dev.quarryruins.protocol.ItemKind;
import dev.quarryruins.protocol.Startup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.Tag;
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
        catalog(server));
  }

  private static Catalog catalog(Server server) {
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
    return new Catalog(
        blocks,
        items,
        mobs,
        names(Registry.ENCHANTMENT),
        names(Registry.BIOME),
        names(Registry.SOUNDS),
        names(Registry.PARTICLE_TYPE),
        names(Registry.EFFECT),
        blockTags(server),
        Hooks.plugins(server));
  }

  private static List<BlockTag> blockTags(Server server) {
    List<BlockTag> tags = new ArrayList<>();
    for (Tag<Material> tag : server.getTags(Tag.REGISTRY_BLOCKS, Material.class)) {
      // The server's set has no order, and none may reach the core.
      tags.add(new BlockTag(Names.of(tag), names(tag.getValues()).stream().sorted().toList()));
    }
    tags.sort(Comparator.comparing(BlockTag::id));
    return tags;
  }

  private static List<String> names(Iterable<? extends Keyed> things) {
    List<String> names = new ArrayList<>();
    things.forEach(thing -> names.add(Names.of(thing)));
    return names;
  }

  private Startups() {}
}
