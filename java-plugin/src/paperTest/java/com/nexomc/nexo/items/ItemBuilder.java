package com.nexomc.nexo.items;

import org.bukkit.inventory.ItemStack;

public record ItemBuilder(ItemStack build) {}
