package org.bukkit.inventory;

public interface Recipe {}
