package org.bukkit.attribute;

public interface AttributeInstance {
  double getBaseValue();

  void setBaseValue(double value);

  double getValue();
}
