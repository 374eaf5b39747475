package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestView;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.server.Items;
import java.util.List;
import java.util.function.Predicate;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.enchantments.EnchantmentOffer;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.enchantment.PrepareItemEnchantEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.BundleMeta;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mockbukkit.mockbukkit.inventory.BrewerInventoryMock;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;
import org.mockbukkit.mockbukkit.inventory.WorkbenchInventoryMock;

/** Each way to use an item as its base: refused for a marked one only, with the core down. */
class BaseUseTest extends WithMarkedItems {
  @BeforeEach
  void bringTheCoreDown() {
    core.fault = new Reply.Down("it is down");
    ticks(2);
    assertEquals(1, takeWarnings("it is down"));
  }

  @Test
  void inTheHand() {
    Block block = block(Material.STONE);
    check(
        "placed",
        stack ->
            new BlockPlaceEvent(
                    block, block.getState(), block, stack, ada, true, EquipmentSlot.HAND)
                .callEvent());
    check("eaten", stack -> new PlayerItemConsumeEvent(ada, stack, EquipmentSlot.HAND).callEvent());
    check("used", stack -> Hands.rightClick(holding(stack), null).useItemInHand() != Result.DENY);
    check(
        "used on a block",
        stack -> Hands.rightClick(holding(stack), block).useItemInHand() != Result.DENY);
    check(
        "a totem",
        stack -> new EntityResurrectEvent(holding(stack), EquipmentSlot.HAND).callEvent());
    Entity cow = world.spawn(world.at(1, 64, 1), Cow.class);
    check(
        "fed",
        stack ->
            new PlayerInteractEntityEvent(holding(stack), cow, EquipmentSlot.HAND).callEvent());
    check(
        "picked up by a mob",
        stack -> new EntityPickupItemEvent((LivingEntity) cow, Hands.loose(stack), 0).callEvent());
    check(
        "used from the off hand",
        stack -> {
          PlayerInteractEvent event =
              new PlayerInteractEvent(
                  ada,
                  org.bukkit.event.block.Action.RIGHT_CLICK_AIR,
                  stack,
                  null,
                  BlockFace.SELF,
                  EquipmentSlot.OFF_HAND);
          event.callEvent();
          return event.useItemInHand() != Result.DENY;
        });
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "COMPOSTER",
        "FLOWER_POT",
        "VAULT",
        "JUKEBOX",
        "CAMPFIRE",
        "RESPAWN_ANCHOR",
        "OAK_SHELF",
        "OAK_SIGN",
        "OAK_WALL_HANGING_SIGN"
      })
  void onABlockThatTakesItems(Material type) {
    check(
        "put in",
        stack -> Hands.rightClick(holding(stack), block(type)).useInteractedBlock() != Result.DENY);
  }

  @Test
  void aChestStillOpensAndStoresIt() {
    ItemStack coin = marked("sunflower");
    assertNotEquals(
        Result.DENY, Hands.rightClick(holding(coin), block(Material.CHEST)).useInteractedBlock());
    ada.setItemOnCursor(coin);
    assertTrue(Hands.click(TestView.of(ada, InventoryType.CHEST), 0, ClickType.LEFT));
    assertTrue(Hands.click(TestView.of(ada, InventoryType.CHEST), 27, ClickType.SHIFT_LEFT));
    assertTrue(Hands.click(TestView.of(ada, InventoryType.CRAFTING), 20, ClickType.LEFT));
  }

  @Test
  void inAMachine() {
    Block block = block(Material.STONE);
    check("dispensed", stack -> new BlockDispenseEvent(block, stack, new Vector()).callEvent());
    check(
        "cooked",
        stack -> new BlockCookEvent(block, stack, new ItemStack(Material.DIRT), null).callEvent());
    check("burnt", stack -> new FurnaceBurnEvent(block, stack, 1).callEvent());
    check(
        "a brewing stand's fuel", stack -> new BrewingStandFuelEvent(block, stack, 1).callEvent());
    check(
        "brewed",
        stack ->
            new BrewEvent(block, with(new BrewerInventoryMock(null), 3, stack), List.of(), 1)
                .callEvent());
    check(
        "sent by a hopper",
        stack ->
            new InventoryMoveItemEvent(
                    new InventoryMock(null, InventoryType.HOPPER),
                    stack,
                    new InventoryMock(null, InventoryType.FURNACE),
                    true)
                .callEvent());
    check(
        "in a crafter",
        stack -> {
          Block crafter = block(Material.CHEST);
          ((Container) crafter.getState()).getInventory().setItem(4, stack);
          return new CrafterCraftEvent(crafter, null, new ItemStack(Material.DIRT)).callEvent();
        });
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "ANVIL",
        "BEACON",
        "BLAST_FURNACE",
        "BREWING",
        "CARTOGRAPHY",
        "ENCHANTING",
        "FURNACE",
        "GRINDSTONE",
        "LOOM",
        "MERCHANT",
        "SMITHING",
        "SMOKER",
        "STONECUTTER"
      })
  void intoAStation(InventoryType type) {
    TestView view = TestView.of(ada, type);
    checkEveryWayInto(view, 0);
    int own = view.getTopInventory().getSize() + 20;
    check(
        "shifted",
        stack -> {
          view.setItem(own, stack);
          return Hands.click(view, own, ClickType.SHIFT_LEFT);
        });
  }

  @Test
  void intoAnArmourSlot() {
    TestView view = TestView.of(ada, InventoryType.CRAFTING);
    checkEveryWayInto(view, 5);
    view.setItem(20, marked("sunflower"));
    assertTrue(Hands.click(view, 20, ClickType.SHIFT_LEFT));
    view.setItem(20, marked("golden_helmet"));
    assertFalse(Hands.click(view, 20, ClickType.SHIFT_LEFT));
  }

  @Test
  void asAnIngredientOrAPayment() {
    check(
        "crafted",
        stack -> {
          WorkbenchInventoryMock grid = new WorkbenchInventoryMock(null);
          grid.setMatrix(new ItemStack[] {null, stack});
          grid.setResult(new ItemStack(Material.YELLOW_DYE));
          new PrepareItemCraftEvent(grid, new TestView(ada, grid), false).callEvent();
          return !Items.isEmpty(grid.getResult());
        });
    check(
        "traded",
        stack ->
            Hands.click(
                new TestView(ada, with(new InventoryMock(null, InventoryType.MERCHANT), 0, stack)),
                2,
                ClickType.LEFT));
    check(
        "enchanted",
        stack ->
            new PrepareItemEnchantEvent(
                    ada, null, block(Material.STONE), stack, new EnchantmentOffer[3], 0)
                .callEvent());
    Inventory made = with(new InventoryMock(null, InventoryType.WORKBENCH), 0, marked("trial_key"));
    assertTrue(
        Hands.click(new TestView(ada, made), 0, ClickType.LEFT), "one of ours may be the result");
  }

  private void checkEveryWayInto(TestView view, int slot) {
    check("dragged", stack -> Hands.drag(view, stack, slot));
    check(
        "by a number key",
        stack -> {
          holding(stack);
          return Hands.click(view, slot, ClickType.NUMBER_KEY);
        });
    check(
        "from the off hand",
        stack -> {
          ada.getInventory().setItemInOffHand(stack);
          return Hands.click(view, slot, ClickType.SWAP_OFFHAND);
        });
    check(
        "from the cursor",
        stack -> {
          ada.setItemOnCursor(stack);
          return Hands.click(view, slot, ClickType.LEFT);
        });
    check(
        "from a bundle",
        stack -> {
          ItemStack bundle = new ItemStack(Material.BUNDLE);
          bundle.editMeta(BundleMeta.class, meta -> meta.addItem(stack));
          ada.setItemOnCursor(bundle);
          return Hands.click(view, slot, ClickType.RIGHT);
        });
  }

  private void check(String use, Predicate<ItemStack> goesThrough) {
    assertFalse(goesThrough.test(marked("sunflower")), "a marked item: " + use);
    ItemStack renamed =
        stack(Specs.item("minecraft:sunflower", 1, "§6Relic Coin", List.of(), List.of()));
    assertTrue(goesThrough.test(renamed), "a renamed item: " + use);
  }

  private Player holding(ItemStack stack) {
    ada.getInventory().setItemInMainHand(stack);
    return ada;
  }

  private static <T extends Inventory> T with(T inventory, int slot, ItemStack stack) {
    inventory.setItem(slot, stack);
    return inventory;
  }
}
