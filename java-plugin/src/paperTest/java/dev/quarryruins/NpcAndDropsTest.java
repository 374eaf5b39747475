package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Npc;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.SpawnRefusal;
import dev.quarryruins.protocol.Tenure;
import dev.quarryruins.protocol.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.PlayerLeashEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** NPCs, other plugins' mobs with no such plugin, and what a leased creature drops. */
class NpcAndDropsTest extends WithMarkedItems {
  @Test
  void anNpcStandsStillAndNothingTouchesIt() {
    MobMock npc =
        spawn(
            new Action.Spawn(
                "curator",
                place(3, 64, 4),
                Specs.creature("minecraft:villager", Tenure.FIGHT, new Npc(90, true, "ada")),
                1));
    assertEquals(90, npc.getLocation().getYaw());
    assertTrue(npc.isSilent() && npc.isInvulnerable());
    assertFalse(npc.hasAI() || npc.isCollidable());
    MobMock zombie = spawn(spawning("zombie"));
    assertTrue(npc.simulateDamage(5, ada).isCancelled());
    assertFalse(new EntityMountEvent(npc, zombie).callEvent());
    assertFalse(new PlayerLeashEntityEvent(npc, ada, ada, EquipmentSlot.HAND).callEvent());
    assertFalse(
        new EntityTargetEvent(zombie, npc, EntityTargetEvent.TargetReason.CLOSEST_ENTITY)
            .callEvent());
    assertFalse(
        new EntityTransformEvent(
                npc, List.of(zombie), EntityTransformEvent.TransformReason.LIGHTNING)
            .callEvent());
    otherPlugin(PlayerInteractEntityEvent.class, event -> event.setCancelled(true));
    assertFalse(Hands.rightClickEntity(ada, npc));
    only(Query.UseCreature.class, core.queries);
    assertEquals(List.of(), heard());
  }

  @Test
  void aMythicMobIsUnknownWithoutItsPlugin() {
    assertEquals(
        List.of(new Event.SpawnRefused("boss", SpawnRefusal.UNKNOWN_MOB)),
        apply(
            new Action.Spawn(
                "boss",
                place(3, 64, 4),
                Specs.creature("MythicMobs:Boss", Tenure.FIGHT, null),
                1)));
  }

  @Test
  void theCoresItemsJoinTheDropsBeforeOtherPluginsLook() {
    MobMock zombie = spawn(spawning("zombie"));
    ItemStack sword = new ItemStack(Material.IRON_SWORD);
    sword.addEnchantment(Enchantment.LOOTING, 3);
    ada.getInventory().setItemInMainHand(sword);
    core.judge = query -> new Verdict.Items(List.of(Specs.marked("sunflower", 65, COIN)));
    List<ItemStack> seen = new ArrayList<>();
    otherPlugin(EntityDeathEvent.class, event -> seen.addAll(event.getDrops()));
    zombie.simulateDamage(1000, ada);
    assertEquals(
        List.of(new Query.Drops(zombie.getUniqueId(), ada.getUniqueId(), 3)), core.queries);
    assertEquals(List.of(stack(Specs.marked("sunflower", 64, COIN)), marked("sunflower")), seen);
    assertEquals(
        new Event.CreatureDied(zombie.getUniqueId(), ada.getUniqueId()), heard().getLast());
  }

  @Test
  void aWildCreaturesDropsAreNotAskedAbout() {
    world.spawn(world.at(1, 64, 1), Zombie.class).setHealth(0);
    assertEquals(List.of(), core.queries);
  }
}
