package org.bukkit.event.world;

public class ChunkLoadEvent extends ChunkEvent {}
