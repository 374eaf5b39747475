package org.bukkit.event.world;

public class ChunkUnloadEvent extends ChunkEvent {}
