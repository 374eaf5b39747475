package org.bukkit.block;

public interface Sign extends TileState {}
