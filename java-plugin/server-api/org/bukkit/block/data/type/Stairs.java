package org.bukkit.block.data.type;

import org.bukkit.block.data.Bisected;

public interface Stairs extends Bisected {}
