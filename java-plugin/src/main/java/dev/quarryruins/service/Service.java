package dev.quarryruins.service;

import dev.quarryruins.api.QuarryRuinsApi;
import dev.quarryruins.api.Ruin;
import dev.quarryruins.api.RuinRefusedException;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.AnchorInfo;
import dev.quarryruins.protocol.ApiCall;
import dev.quarryruins.protocol.Notice;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Rotation;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Places;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.structure.StructureRotation;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Turns each call of the API into a query. */
public final class Service implements QuarryRuinsApi {
  private static final int MOST_IN_A_STACK = 64;

  private final Server server;
  private final Link link;
  private final Items items;
  private final Map<Long, CompletableFuture<Ruin>> orders = new HashMap<>();
  private long lastTicket;

  public Service(Server server, Link link, Items items) {
    this.server = server;
    this.link = link;
    this.items = items;
  }

  @Override
  public CompletableFuture<Ruin> spawn(
      String template, Location corner, @Nullable StructureRotation rotation) {
    Objects.requireNonNull(template, "template");
    Place place = placeOf(corner);
    ask(
        new Query.Api(
            new ApiCall.Spawn(
                lastTicket + 1, template, place, rotation == null ? null : turn(rotation))));
    CompletableFuture<Ruin> order = new CompletableFuture<>();
    orders.put(++lastTicket, order);
    return order;
  }

  @Override
  public boolean remove(long id) {
    return ask(new Query.Api(new ApiCall.Remove(id))) instanceof Verdict.Allow;
  }

  @Override
  public Optional<Ruin> ruin(long id) {
    return one(new Query.Anchor(id));
  }

  @Override
  public Optional<Ruin> ruinAt(Location location) {
    return one(new Query.AnchorAt(placeOf(location)));
  }

  @Override
  public Optional<Ruin> nearest(Location location, int radius) {
    return many(new ApiCall.Near(placeOf(location), Math.max(radius, 0))).stream().findFirst();
  }

  @Override
  public List<Ruin> list() {
    return many(new ApiCall.Ruins());
  }

  @Override
  public List<String> templateIds() {
    return ((Verdict.Lines) ask(new Query.Api(new ApiCall.Templates()))).lines();
  }

  @Override
  public Optional<ItemStack> createItem(String id, int amount) {
    if (amount < 1 || amount > MOST_IN_A_STACK) {
      throw new IllegalArgumentException("The amount " + amount + " is not from 1 to 64.");
    }
    Query query = new Query.Api(new ApiCall.Item(Objects.requireNonNull(id, "id"), amount));
    return ((Verdict.Items) ask(query))
        .items().stream().flatMap(item -> items.stacks(item).stream()).findFirst();
  }

  void answer(Notice.Ordered answer) {
    CompletableFuture<Ruin> order = orders.remove(answer.ticket());
    AnchorInfo anchor = answer.anchor();
    if (order != null && anchor != null) {
      order.complete(new RuinView(anchor));
    } else if (order != null) {
      order.completeExceptionally(new RuinRefusedException(answer.refusal()));
    }
  }

  /** A core that starts afresh knows no ticket. */
  public void cancelOrders() {
    List<CompletableFuture<Ruin>> open = List.copyOf(orders.values());
    orders.clear();
    open.forEach(order -> order.cancel(false));
  }

  private Optional<Ruin> one(Query query) {
    return Optional.ofNullable(((Verdict.Anchor) ask(query)).anchor()).map(RuinView::new);
  }

  private List<Ruin> many(ApiCall call) {
    return ((Verdict.Anchors) ask(new Query.Api(call)))
        .anchors().stream().<Ruin>map(RuinView::new).toList();
  }

  private Verdict ask(Query query) {
    if (!server.isPrimaryThread()) {
      throw new IllegalStateException("QuarryRuins' API must be called on the main thread.");
    }
    Verdict verdict = link.ask(query);
    if (verdict == null) {
      throw new IllegalStateException("QuarryRuins is not running. Its log says why.");
    }
    return verdict;
  }

  private static Place placeOf(Location location) {
    World world = Objects.requireNonNull(location.getWorld(), "The location has no world.");
    return new Place(world.getUID(), Places.pos(location));
  }

  private static Rotation turn(StructureRotation rotation) {
    return switch (rotation) {
      case NONE -> Rotation.NONE;
      case CLOCKWISE_90 -> Rotation.QUARTER;
      case CLOCKWISE_180 -> Rotation.HALF;
      case COUNTERCLOCKWISE_90 -> Rotation.THREE_QUARTERS;
    };
  }
}
