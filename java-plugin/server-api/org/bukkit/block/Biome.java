package org.bukkit.block;

import org.bukkit.Keyed;

public interface Biome extends Keyed {}
