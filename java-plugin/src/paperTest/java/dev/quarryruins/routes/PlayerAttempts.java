package dev.quarryruins.routes;

import static dev.quarryruins.routes.Attempt.byPlayer;
import static dev.quarryruins.routes.Scene.HAND;
import static dev.quarryruins.routes.Scene.item;
import static org.bukkit.block.BlockFace.EAST;

import dev.quarryruins.mock.TestInventories;
import dev.quarryruins.protocol.Route;
import io.papermc.paper.event.player.PlayerOpenSignEvent;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Lectern;
import org.bukkit.block.Sign;
import org.bukkit.block.sign.Side;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockIgniteEvent.IgniteCause;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent.ChangeReason;
import org.bukkit.event.block.SignChangeEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.player.PlayerHarvestBlockEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerTakeLecternBookEvent;
import org.bukkit.inventory.Inventory;
import org.mockbukkit.mockbukkit.inventory.PlayerInventoryViewMock;

/** What a player does to blocks. */
final class PlayerAttempts {
  static List<Attempt> all() {
    Route edit = new Route.Edit();
    return List.of(
        byPlayer("break", new Route.Break(), s -> new BlockBreakEvent(s.target(), s.player())),
        byPlayer(
            "break the outer half of a bed",
            new Route.Break(),
            s ->
                new BlockBreakEvent(
                    s.west(1, "minecraft:red_bed[facing=east,part=foot]"), s.player())),
        byPlayer(
            "place", new Route.Place("minecraft:dirt"), s -> place(s, s.target(Material.DIRT))),
        byPlayer(
            "join a chest from outside",
            new Route.Place("minecraft:chest"),
            s -> place(s, s.west(1, "minecraft:chest[facing=north,type=left]"))),
        byPlayer(
            "place a bed from outside",
            new Route.Place("minecraft:red_bed"),
            s ->
                new BlockMultiPlaceEvent(
                    List.of(s.west(1, "minecraft:red_bed").getState(), s.target().getState()),
                    s.west(2),
                    item(Material.RED_BED),
                    s.player(),
                    true,
                    HAND)),
        byPlayer(
            "empty a bucket",
            new Route.Bucket(),
            s ->
                new PlayerBucketEmptyEvent(
                    s.player(),
                    s.target(),
                    s.west(1),
                    EAST,
                    Material.LAVA_BUCKET,
                    item(Material.BUCKET),
                    HAND)),
        byPlayer(
            "fill a bucket",
            new Route.Bucket(),
            s ->
                new PlayerBucketFillEvent(
                    s.player(),
                    s.target(),
                    s.west(1),
                    EAST,
                    Material.BUCKET,
                    item(Material.WATER_BUCKET),
                    HAND)),
        byPlayer(
            "flint and steel",
            new Route.Fire(),
            s -> new BlockIgniteEvent(s.target(), IgniteCause.FLINT_AND_STEEL, s.player())),
        byPlayer(
            "trample",
            new Route.Step("minecraft:farmland"),
            s ->
                new PlayerInteractEvent(
                    s.player(),
                    Action.PHYSICAL,
                    null,
                    s.target(Material.FARMLAND),
                    BlockFace.SELF,
                    null)),
        byPlayer(
            "cauldron",
            new Route.Nature(),
            s ->
                new CauldronLevelChangeEvent(
                    s.target(), s.player(), ChangeReason.BOTTLE_FILL, s.target().getState())),
        byPlayer(
            "open a sign",
            edit,
            s ->
                new PlayerOpenSignEvent(
                    s.player(),
                    (Sign) s.target(Material.OAK_SIGN).getState(),
                    Side.FRONT,
                    PlayerOpenSignEvent.Cause.INTERACT)),
        byPlayer(
            "write on a sign",
            edit,
            s -> new SignChangeEvent(s.target(), s.player(), List.of(), Side.FRONT)),
        byPlayer(
            "take a lectern's book",
            edit,
            s ->
                new PlayerTakeLecternBookEvent(
                    s.player(), (Lectern) s.target(Material.LECTERN).getState())),
        byPlayer(
            "harvest",
            edit,
            s -> new PlayerHarvestBlockEvent(s.player(), s.target(), HAND, List.of())),
        byPlayer("open a chest", new Route.Open(), s -> open(s, TestInventories.chest(s.target()))),
        byPlayer(
            "open the outer half of a chest",
            new Route.Open(),
            s -> open(s, TestInventories.doubleChest(s.west(1), s.target()))));
  }

  private static BlockPlaceEvent place(Scene scene, Block placed) {
    return new BlockPlaceEvent(
        placed,
        placed.getState(),
        scene.west(2),
        item(placed.getType()),
        scene.player(),
        true,
        HAND);
  }

  private static InventoryOpenEvent open(Scene scene, Inventory inventory) {
    return new InventoryOpenEvent(new PlayerInventoryViewMock(scene.player(), inventory));
  }

  private PlayerAttempts() {}
}
