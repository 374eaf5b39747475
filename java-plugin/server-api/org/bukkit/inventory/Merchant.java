package org.bukkit.inventory;

public interface Merchant {
  boolean isTrading();
}
