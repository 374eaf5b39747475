package org.bukkit.event.world;

public class WorldUnloadEvent extends WorldEvent {}
