package org.bukkit.attribute;

public interface Attribute {
  Attribute ATTACK_DAMAGE = null;
  Attribute MAX_HEALTH = null;
}
