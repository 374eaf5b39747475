package org.bukkit.loot;

public interface LootTable {}
