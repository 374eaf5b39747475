package org.bukkit.block;

public interface Lectern extends TileState {}
