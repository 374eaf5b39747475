package org.bukkit.event.player;

public class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {}
