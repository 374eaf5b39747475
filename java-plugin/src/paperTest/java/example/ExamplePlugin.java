package example;

import dev.quarryruins.api.GrowthProvider;
import dev.quarryruins.api.ItemProvider;
import dev.quarryruins.api.QuarryRuinsApi;
import dev.quarryruins.api.event.RuinClearEvent;
import dev.quarryruins.api.event.RuinPreSpawnEvent;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.structure.StructureRotation;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.BoundingBox;

/** A plugin that uses QuarryRuins' API. Its plugin.yml has {@code depend: [QuarryRuins]}. */
public class ExamplePlugin extends JavaPlugin implements Listener {
  private static final BoundingBox TOWN = new BoundingBox(500, -64, 500, 600, 320, 600);

  private QuarryRuinsApi ruins;

  @Override
  public void onEnable() {
    ServicesManager services = getServer().getServicesManager();
    ruins = services.load(QuarryRuinsApi.class);
    getServer().getPluginManager().registerEvents(this, this);

    // Entry conditions and loot now go by this level.
    GrowthProvider growth = player -> player.getLevel() * 2;
    services.register(GrowthProvider.class, growth, this, ServicePriority.Normal);

    // Loot tables can now have "item: custom:trophy".
    ItemProvider items = id -> id.equals("trophy") ? new ItemStack(Material.GOLDEN_HELMET) : null;
    services.register(ItemProvider.class, items, this, ServicePriority.Normal);
  }

  /** Builds a crypt, and tells the player how that went. */
  public void buildCrypt(Player player, Location corner) {
    var unused =
        ruins
            .spawn("crypt", corner, StructureRotation.NONE)
            .whenComplete(
                (ruin, failure) ->
                    player.sendMessage(
                        failure == null
                            ? "Crypt " + ruin.id() + " stands."
                            : "No crypt: " + failure.getMessage()));
  }

  @EventHandler
  public void keepOutOfTown(RuinPreSpawnEvent event) {
    if (event.getBox().overlaps(TOWN)) {
      event.setCancelled(true);
    }
  }

  @EventHandler
  public void payBounty(RuinClearEvent event) {
    for (UUID id : event.getPlayers()) {
      Player player = getServer().getPlayer(id);
      if (player != null) {
        ruins.createItem("quarryruins:relic_coin", 3).ifPresent(player.getInventory()::addItem);
      }
    }
  }
}
