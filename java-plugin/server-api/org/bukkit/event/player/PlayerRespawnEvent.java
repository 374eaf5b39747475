package org.bukkit.event.player;

public class PlayerRespawnEvent extends PlayerEvent {}
