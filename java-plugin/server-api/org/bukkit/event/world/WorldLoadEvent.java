package org.bukkit.event.world;

public class WorldLoadEvent extends WorldEvent {}
