package net.momirealms.craftengine.bukkit.item;

import org.bukkit.inventory.ItemStack;

public record BukkitItemDefinition(ItemStack buildBukkitItem) {}
