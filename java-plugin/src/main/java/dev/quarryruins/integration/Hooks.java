package dev.quarryruins.integration;

import dev.quarryruins.api.QuarryRuinsApi;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Form;
import dev.quarryruins.protocol.Standing;
import dev.quarryruins.server.Items;
import dev.quarryruins.service.Herald;
import dev.quarryruins.service.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.jspecify.annotations.Nullable;

/**
 * All that the shim asks of other plugins, claims aside. Its methods are called on the server's
 * thread. With no other plugin, each gives the plain answer that the protocol names.
 */
public final class Hooks {
  private static final int LOOK_PERIOD_TICKS = 20;

  private final Hooked<PlaceholderApiHook> placeholderApi =
      new Hooked<>("PlaceholderAPI", PlaceholderApiHook::new);
  private final Hooked<FloodgateHook> floodgate = new Hooked<>("floodgate", FloodgateHook::new);
  private final Hooked<MythicMobsHook> mythicMobs = new Hooked<>("MythicMobs", MythicMobsHook::new);
  private final Hooked<CitizensHook> citizens = new Hooked<>("Citizens", CitizensHook::new);
  private final PlaceholderValues values = new PlaceholderValues();

  /** Floodgate may answer on any thread. */
  private final Queue<Runnable> formAnswers = new ConcurrentLinkedQueue<>();

  private final Plugin plugin;
  private final Link link;
  private final Mishaps mishaps;
  private final Banks banks;
  private final Standings standings;
  private final CustomItems customItems;
  private final Service service;
  private final Herald herald;
  private @Nullable List<String> lastPlugins;
  private int ticks;

  /** The item maker asks {@link #item}, so it cannot be used before this returns. */
  public Hooks(Plugin plugin, Link link, Items items) {
    this.plugin = plugin;
    this.link = link;
    mishaps = new Mishaps(plugin.getServer(), plugin.getLogger());
    banks = new Banks(mishaps);
    standings = new Standings(mishaps);
    customItems = new CustomItems(mishaps);
    service = new Service(plugin.getServer(), link, items);
    herald = new Herald(plugin.getServer(), service, items);
  }

  /** The plugins that have a working hook, for the catalog. Asked before the core starts. */
  public static List<String> plugins(Server server) {
    // A hook that fails now fails again at the first tick, and is logged then.
    Logger quiet = Logger.getAnonymousLogger();
    quiet.setLevel(Level.OFF);
    Mishaps mishaps = new Mishaps(server, quiet);
    return plugins(server, new Banks(mishaps), new CustomItems(mishaps));
  }

  private static List<String> plugins(Server server, Banks banks, CustomItems items) {
    List<String> names = new ArrayList<>(banks.available());
    names.addAll(items.available());
    Stream.of("PlaceholderAPI", "Citizens")
        .filter(name -> Hooked.isOn(server, name))
        .forEach(names::add);
    return names;
  }

  /** Before the core is told of worlds and players. */
  public void start() {
    plugin
        .getServer()
        .getServicesManager()
        .register(QuarryRuinsApi.class, service, plugin, ServicePriority.Normal);
  }

  /** Each tick while the core runs, before it is called. */
  public void tick() {
    for (Runnable answer = formAnswers.poll(); answer != null; answer = formAnswers.poll()) {
      answer.run();
    }
    citizens.run(mishaps, CitizensHook::follow);
    if (ticks++ % LOOK_PERIOD_TICKS == 0) {
      placeholderApi.run(mishaps, it -> it.offer(plugin.getDescription().getVersion(), values));
      List<String> now = plugins(plugin.getServer(), banks, customItems);
      if (!now.equals(lastPlugins)) {
        link.send(new Event.PluginsChanged(now));
        lastPlugins = now;
      }
    }
  }

  /** The core was rebuilt, went down or stopped: forget what it said. */
  public void cleanUp() {
    lastPlugins = null;
    ticks = 0;
    values.forgetAll();
    citizens.run(mishaps, CitizensHook::removeAll);
    service.cancelOrders();
  }

  /** After the last {@link #cleanUp}. The server drops our service itself. */
  public void stop() {
    placeholderApi.run(mishaps, PlaceholderApiHook::withdraw);
  }

  public void quit(UUID player) {
    values.forget(player);
  }

  public void pay(Action.Pay action) {
    link.send(
        new Event.Paid(
            action.task(), banks.pay(action.player(), action.currency(), action.hundredths())));
  }

  public void readBalance(Action.ReadBalance action) {
    link.send(
        new Event.BalanceRead(action.task(), banks.balance(action.player(), action.currency())));
  }

  public void consult(Action.Consult action) {
    OfflinePlayer player = plugin.getServer().getOfflinePlayer(action.player());
    List<@Nullable String> answers = new ArrayList<>();
    for (String placeholder : action.placeholders()) {
      answers.add(placeholderApi.ask(mishaps, it -> it.value(player, placeholder)));
    }
    link.send(new Event.Consulted(action.task(), answers));
  }

  public void propose(Action.Propose action) {
    link.send(new Event.Decided(action.task(), herald.isAllowed(action.proposal())));
  }

  public void announce(Action.Announce action) {
    herald.announce(action.notice());
  }

  public void setPlaceholders(Action.SetPlaceholders action) {
    UUID player = action.player();
    if (player == null || plugin.getServer().getPlayer(player) != null) {
      values.set(player, action.values());
    }
  }

  public Standing standing(Player player) {
    return standings.of(player);
  }

  public boolean isBedrock(Player player) {
    return floodgate.says(mishaps, it -> it.isBedrock(player.getUniqueId()));
  }

  /** False if it could not be sent. The callbacks are for the server's thread. */
  public boolean sendForm(Player player, Form form, IntConsumer clicked, Runnable closed) {
    IntConsumer answered = index -> formAnswers.add(() -> clicked.accept(index));
    return floodgate.says(
        mishaps,
        it -> it.send(player.getUniqueId(), form, answered, () -> formAnswers.add(closed)));
  }

  public void closeForm(Player player) {
    floodgate.run(mishaps, it -> it.close(player.getUniqueId()));
  }

  /** Another plugin's item, or null if no plugin makes it. It may be that plugin's own stack. */
  public @Nullable ItemStack item(String id) {
    return customItems.make(id);
  }

  /** Null if there is no such mob. The name has no {@code MythicMobs:} before it. */
  public @Nullable Entity spawnMythic(String name, Location at, int level) {
    return mythicMobs.ask(mishaps, it -> it.spawn(name, at, level));
  }

  /**
   * Null if it cannot be made, and then a plain mob stands in. {@code bind} takes each entity that
   * Citizens makes for the NPC after the one that is returned.
   */
  public @Nullable Entity spawnCitizen(
      Location at, @Nullable String name, @Nullable String skin, Consumer<Entity> bind) {
    return citizens.ask(mishaps, it -> it.spawn(at, name == null ? "" : name, skin, bind));
  }

  /** Whether the id is that of an NPC from {@link #spawnCitizen} that has not been removed. */
  public boolean isCitizen(UUID entity) {
    return citizens.says(mishaps, it -> it.has(entity));
  }

  /** Destroys the NPC, whether or not it has an entity now. False if the id is no NPC's. */
  public boolean removeCitizen(UUID entity) {
    return citizens.says(mishaps, it -> it.remove(entity));
  }
}
