package dev.quarryruins.item;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.protocol.CraftingRecipe;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.inventory.ShapedRecipe;

/** Our crafting recipes. Each change makes the server send all of its recipes to everyone. */
public final class Recipes implements Listener {
  private static final int CHECK_PERIOD_TICKS = 100;

  private final Map<NamespacedKey, CraftingRecipe> registered = new LinkedHashMap<>();
  private final Server server;
  private final Faults faults;
  private final Items items;

  public Recipes(Server server, Faults faults, Items items) {
    this.server = server;
    this.faults = faults;
    this.items = items;
  }

  public void set(List<CraftingRecipe> recipes) {
    for (NamespacedKey key : List.copyOf(registered.keySet())) {
      if (!recipes.contains(registered.get(key))) {
        registered.remove(key);
        server.removeRecipe(key);
      }
    }
    recipes.stream().filter(recipe -> !registered.containsValue(recipe)).forEach(this::add);
  }

  /** Reloading the data packs drops the recipes of plugins, and only Paper tells of it. */
  public void tick(Ticks ticks) {
    if (ticks.isEvery(CHECK_PERIOD_TICKS)) {
      registered.keySet().stream()
          .filter(key -> server.getRecipe(key) == null)
          .toList()
          .forEach(key -> add(Objects.requireNonNull(registered.remove(key))));
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onJoin(PlayerJoinEvent event) {
    if (!registered.isEmpty()) {
      event.getPlayer().discoverRecipes(List.copyOf(registered.keySet()));
    }
  }

  private void add(CraftingRecipe recipe) {
    faults.attempt(
        "Adding the recipe " + recipe.key(),
        () -> {
          NamespacedKey key = Names.ours(recipe.key());
          server.addRecipe(shaped(key, recipe));
          registered.put(key, recipe);
          server.getOnlinePlayers().forEach(player -> player.discoverRecipes(List.of(key)));
        });
  }

  private ShapedRecipe shaped(NamespacedKey key, CraftingRecipe recipe) {
    StringBuilder cells = new StringBuilder();
    Map<Character, Material> ingredients = new LinkedHashMap<>();
    for (String id : recipe.grid()) {
      char letter = id == null ? ' ' : (char) ('a' + cells.length());
      cells.append(letter);
      if (id != null) {
        ingredients.put(
            letter,
            Objects.requireNonNull(
                Names.find(Registry.MATERIAL, id), "this server has no item " + id));
      }
    }
    ShapedRecipe shaped =
        new ShapedRecipe(key, items.stacks(recipe.result()).getFirst())
            .shape(cells.substring(0, 3), cells.substring(3, 6), cells.substring(6, 9));
    ingredients.forEach(shaped::setIngredient);
    return shaped;
  }
}
