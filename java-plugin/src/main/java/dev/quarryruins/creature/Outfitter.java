package dev.quarryruins.creature;

import dev.quarryruins.protocol.CreatureSpec;
import dev.quarryruins.protocol.Equipped;
import dev.quarryruins.server.Items;
import java.util.List;
import java.util.Objects;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Hoglin;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Slime;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;

/** Makes a creature match its {@link CreatureSpec}, before it enters the world. */
final class Outfitter {
  /** All that applies to another plugin's mob too. */
  static void present(LivingEntity creature, CreatureSpec spec) {
    if (spec.name() != null) {
      creature.setCustomName(spec.name());
      creature.setCustomNameVisible(true);
    }
    if (spec.npc() != null) {
      Leases.markNpc(creature);
      creature.setAI(false);
      creature.setSilent(true);
      creature.setInvulnerable(true);
      creature.setCollidable(false);
    }
  }

  static void apply(LivingEntity creature, CreatureSpec spec, Items items) {
    present(creature, spec);
    // Setting the size is what gives a slime its attributes. The server's loader points this at
    // the common type where a magma cube is no longer a slime.
    if (creature instanceof Slime slime) {
      slime.setSize(spec.size() != null ? spec.size() : slime.getSize());
    }
    // Outside the Nether these would turn into other mobs within seconds.
    if (creature instanceof PiglinAbstract piglin) {
      piglin.setImmuneToZombification(true);
    } else if (creature instanceof Hoglin hoglin) {
      hoglin.setImmuneToZombification(true);
    }
    AttributeInstance health = creature.getAttribute(Attribute.MAX_HEALTH);
    if (health != null) {
      double base = spec.maxHealth() != null ? spec.maxHealth() : health.getBaseValue();
      health.setBaseValue(base * spec.healthScale());
    }
    AttributeInstance damage = creature.getAttribute(Attribute.ATTACK_DAMAGE);
    if (damage != null) {
      damage.setBaseValue(damage.getBaseValue() * spec.damageScale());
    }
    EntityEquipment equipment = creature.getEquipment();
    if (equipment != null) {
      spec.equipment().forEach(piece -> equipment.setItem(slot(piece), items.one(piece.item())));
      if (creature instanceof Mob) {
        dropNothing(equipment);
      }
    }
  }

  /** The server gives a converted mob the stock strength of its new kind, and full health. */
  static void inherit(LivingEntity heir, LivingEntity original) {
    for (Attribute attribute : List.of(Attribute.MAX_HEALTH, Attribute.ATTACK_DAMAGE)) {
      AttributeInstance from = original.getAttribute(attribute);
      AttributeInstance to = heir.getAttribute(attribute);
      if (from != null && to != null) {
        to.setBaseValue(from.getBaseValue());
      }
    }
    Health.set(heir, original.isDead() ? 1 : Health.fraction(original, original.getHealth()));
  }

  static void setMaxHealth(LivingEntity creature, float points) {
    Objects.requireNonNull(creature.getAttribute(Attribute.MAX_HEALTH)).setBaseValue(points);
  }

  private static EquipmentSlot slot(Equipped piece) {
    return switch (piece.slot()) {
      case MAIN_HAND -> EquipmentSlot.HAND;
      case OFF_HAND -> EquipmentSlot.OFF_HAND;
      case HEAD -> EquipmentSlot.HEAD;
      case CHEST -> EquipmentSlot.CHEST;
      case LEGS -> EquipmentSlot.LEGS;
      case FEET -> EquipmentSlot.FEET;
    };
  }

  private static void dropNothing(EntityEquipment equipment) {
    equipment.setItemInMainHandDropChance(0);
    equipment.setItemInOffHandDropChance(0);
    equipment.setHelmetDropChance(0);
    equipment.setChestplateDropChance(0);
    equipment.setLeggingsDropChance(0);
    equipment.setBootsDropChance(0);
  }

  private Outfitter() {}
}
