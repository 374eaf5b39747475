package dev.quarryruins.routes;

import static dev.quarryruins.routes.Attempt.byWorld;
import static dev.quarryruins.routes.Attempt.listed;
import static dev.quarryruins.routes.Scene.item;
import static org.bukkit.block.BlockFace.EAST;
import static org.bukkit.block.BlockFace.WEST;

import com.destroystokyo.paper.event.block.BlockDestroyEvent;
import dev.quarryruins.mock.TestInventories;
import dev.quarryruins.protocol.Route;
import java.util.List;
import org.bukkit.ExplosionResult;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.TreeType;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.WindCharge;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockIgniteEvent.IgniteCause;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.block.FluidLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.block.MoistureChangeEvent;
import org.bukkit.event.block.SpongeAbsorbEvent;
import org.bukkit.event.block.TNTPrimeEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.world.PortalCreateEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ShapelessRecipe;
import org.bukkit.util.Vector;
import org.mockbukkit.mockbukkit.block.state.BlockStateMock;

/** What machines, the elements and nature do to blocks. */
final class WorldAttempts {
  static List<Attempt> all() {
    Route piston = new Route.Piston();
    Route flow = new Route.Flow();
    Route fire = new Route.Fire();
    Route growth = new Route.Growth();
    Route nature = new Route.Nature();
    Route transfer = new Route.Transfer();
    return List.of(
        byWorld(
            "a piston's head", piston, s -> new BlockPistonExtendEvent(s.west(1), List.of(), EAST)),
        byWorld(
            "a pushed block",
            piston,
            s -> new BlockPistonExtendEvent(s.west(3), List.of(s.west(2), s.west(1)), EAST)),
        byWorld(
            "a pulled block",
            piston,
            s -> new BlockPistonRetractEvent(s.west(2), List.of(s.target()), WEST)),
        byWorld(
            "a head that retracts",
            piston,
            s -> new BlockPistonRetractEvent(s.west(1), List.of(), EAST)),
        byWorld(
            "a block dragged by slime",
            piston,
            s ->
                new BlockPistonExtendEvent(
                    s.west(1).getRelative(BlockFace.DOWN),
                    List.of(s.west(1), s.target()),
                    BlockFace.UP)),
        listed(
            "TNT",
            new Route.Explosion(),
            block -> block,
            (s, blocks) ->
                new EntityExplodeEvent(
                    s.outside(TNTPrimed.class),
                    s.west(2).getLocation(),
                    blocks,
                    1,
                    ExplosionResult.DESTROY)),
        listed(
            "a wind charge",
            new Route.Explosion(),
            block -> block,
            (s, blocks) ->
                new EntityExplodeEvent(
                    s.outside(WindCharge.class),
                    s.west(2).getLocation(),
                    blocks,
                    1,
                    ExplosionResult.TRIGGER_BLOCK)),
        listed(
            "a bed's blast",
            new Route.Explosion(),
            block -> block,
            (s, blocks) ->
                new BlockExplodeEvent(
                    s.west(2), s.west(2).getState(), blocks, 1, ExplosionResult.DESTROY)),
        byWorld("a fluid", flow, s -> new BlockFromToEvent(s.west(1), EAST)),
        byWorld(
            "a dragon egg that leaves",
            flow,
            s -> new BlockFromToEvent(s.target(Material.DRAGON_EGG), s.west(3))),
        byWorld(
            "a fluid's level",
            flow,
            s -> new FluidLevelChangeEvent(s.target(), Material.WATER.createBlockData())),
        listed(
            "a sponge",
            flow,
            Block::getState,
            (s, states) -> new SpongeAbsorbEvent(s.west(3), states)),
        byWorld(
            "lava's fire",
            fire,
            s -> new BlockIgniteEvent(s.target(), IgniteCause.LAVA, s.west(1))),
        byWorld("burning", fire, s -> new BlockBurnEvent(s.target(), s.west(1))),
        byWorld(
            "spreading fire",
            fire,
            s -> new BlockSpreadEvent(s.target(), s.west(1), new BlockStateMock(Material.FIRE))),
        byWorld(
            "priming TNT",
            fire,
            s -> new TNTPrimeEvent(s.target(), TNTPrimeEvent.PrimeCause.REDSTONE, null, s.west(1))),
        listed(
            "a tree",
            growth,
            Block::getState,
            (s, states) ->
                new StructureGrowEvent(
                    s.west(2).getLocation(), TreeType.TREE, false, null, states)),
        listed(
            "bone meal",
            growth,
            Block::getState,
            (s, states) -> new BlockFertilizeEvent(s.west(2), null, states)),
        byWorld("a crop", growth, s -> new BlockGrowEvent(s.target(), s.target().getState())),
        byWorld(
            "a vine",
            growth,
            s -> new BlockSpreadEvent(s.target(), s.west(1), new BlockStateMock(Material.VINE))),
        byWorld("forming", nature, s -> new BlockFormEvent(s.target(), s.target().getState())),
        byWorld(
            "frost walker",
            nature,
            s -> new EntityBlockFormEvent(s.player(), s.target(), s.target().getState())),
        byWorld("fading", nature, s -> new BlockFadeEvent(s.target(), s.target().getState())),
        byWorld("leaves", nature, s -> new LeavesDecayEvent(s.target())),
        byWorld("drying", nature, s -> new MoistureChangeEvent(s.target(), s.target().getState())),
        byWorld(
            "lost support",
            nature,
            s ->
                new BlockDestroyEvent(
                    s.target(),
                    Material.AIR.createBlockData(),
                    s.target().getBlockData(),
                    0,
                    true)),
        byWorld(
            "a dispenser",
            new Route.Dispense("minecraft:lava_bucket"),
            s ->
                new BlockDispenseEvent(
                    s.west(1, "minecraft:dispenser[facing=east]"),
                    item(Material.LAVA_BUCKET),
                    new Vector())),
        byWorld(
            "a portal",
            new Route.Portal(),
            s ->
                new PortalCreateEvent(
                    List.of(s.west(1).getState(), s.target().getState()),
                    s.target().getWorld(),
                    null,
                    PortalCreateEvent.CreateReason.NETHER_PAIR)),
        byWorld(
            "a crafter",
            transfer,
            s ->
                new CrafterCraftEvent(
                    s.target(),
                    new ShapelessRecipe(NamespacedKey.minecraft("stick"), item(Material.STICK)),
                    item(Material.STICK))),
        byWorld(
            "a hopper that takes",
            transfer,
            s -> move(TestInventories.chest(s.target()), TestInventories.chest(s.west(1)))),
        byWorld(
            "a hopper that gives",
            transfer,
            s -> move(TestInventories.chest(s.west(1)), TestInventories.chest(s.target()))),
        byWorld(
            "a hopper at the outer half of a chest",
            transfer,
            s ->
                move(
                    TestInventories.doubleChest(s.west(1), s.target()),
                    TestInventories.chest(s.west(2)))),
        byWorld(
            "a hopper that picks up",
            transfer,
            s ->
                new InventoryPickupItemEvent(
                    TestInventories.chest(s.west(1)),
                    s.target()
                        .getWorld()
                        .dropItem(s.target().getLocation(), item(Material.DIAMOND)))));
  }

  private static InventoryMoveItemEvent move(Inventory from, Inventory to) {
    return new InventoryMoveItemEvent(from, item(Material.DIAMOND), to, false);
  }

  private WorldAttempts() {}
}
