package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Locale;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The hooks that make other plugins' items. Each returns null for an unknown id. */
final class ItemMakers {
  interface Maker {
    @Nullable Object make(String id) throws Throwable;
  }

  static List<Hooked<Maker>> all() {
    return List.of(
        new Hooked<>("MMOItems", ItemMakers::mmoItems),
        new Hooked<>("ItemsAdder", ItemMakers::itemsAdder),
        new Hooked<>("Nexo", ItemMakers::nexo),
        new Hooked<>("CraftEngine", ItemMakers::craftEngine),
        new Hooked<>("MythicMobs", ItemMakers::mythicMobs),
        new Hooked<>("NeigeItems", ItemMakers::neigeItems),
        new Hooked<>("QinhItems", ItemMakers::qinhItems));
  }

  private static Maker mmoItems(Foreign foreign) throws ReflectiveOperationException {
    Class<?> main = foreign.type("net.Indyuce.mmoitems.MMOItems");
    MethodHandle getItem =
        foreign.method(main, "getItem", ItemStack.class, String.class, String.class);
    return id -> {
      String[] parts = id.toUpperCase(Locale.ROOT).split(id.contains(":") ? ":" : "-", 2);
      return parts.length < 2 ? null : getItem.invoke(foreign.plugin(), parts[0], parts[1]);
    };
  }

  private static Maker itemsAdder(Foreign foreign) throws ReflectiveOperationException {
    Class<?> stack = foreign.type("dev.lone.itemsadder.api.CustomStack");
    return twoSteps(
        foreign.staticMethod(stack, "getInstance", stack, String.class),
        foreign.method(stack, "getItemStack", ItemStack.class));
  }

  private static Maker nexo(Foreign foreign) throws ReflectiveOperationException {
    Class<?> items = foreign.type("com.nexomc.nexo.api.NexoItems");
    Class<?> builder = foreign.type("com.nexomc.nexo.items.ItemBuilder");
    return twoSteps(
        foreign.staticMethod(items, "itemFromId", builder, String.class),
        foreign.method(builder, "build", ItemStack.class));
  }

  private static Maker craftEngine(Foreign foreign) throws ReflectiveOperationException {
    Class<?> items = foreign.type("net.momirealms.craftengine.bukkit.api.CraftEngineItems");
    Class<?> definition =
        foreign.type("net.momirealms.craftengine.bukkit.item.BukkitItemDefinition");
    return twoSteps(
        foreign.staticMethod(items, "byId", definition, String.class),
        foreign.method(definition, "buildBukkitItem", ItemStack.class));
  }

  private static Maker mythicMobs(Foreign foreign) throws ReflectiveOperationException {
    MethodHandle instance = MythicMobsHook.instance(foreign);
    return id ->
        Foreign.call(Foreign.call(instance.invoke(), "getItemManager"), "getItemStack", id);
  }

  private static Maker neigeItems(Foreign foreign) throws ReflectiveOperationException {
    Class<?> manager = foreign.type("pers.neige.neigeitems.manager.ItemManager");
    MethodHandle instance = foreign.staticField(manager, "INSTANCE", manager);
    MethodHandle getItem = foreign.method(manager, "getItemStack", ItemStack.class, String.class);
    return id -> getItem.invoke(instance.invoke(), id);
  }

  private static Maker qinhItems(Foreign foreign) throws ReflectiveOperationException {
    Class<?> api = foreign.type("com.qinhuai.items.api.QinhItemsAPI");
    MethodHandle instance = foreign.staticField(api, "INSTANCE", api);
    return id -> {
      Object assembly = Foreign.call(instance.invoke(), "assembly");
      return foreign
          .method(assembly.getClass(), "build", ItemStack.class, String.class, int.class)
          .invoke(assembly, id, 1);
    };
  }

  private static Maker twoSteps(MethodHandle find, MethodHandle build) {
    return id -> {
      Object found = find.invoke(id);
      return found == null ? null : build.invoke(found);
    };
  }

  private ItemMakers() {}
}
