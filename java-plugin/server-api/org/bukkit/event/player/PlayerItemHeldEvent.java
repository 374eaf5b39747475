package org.bukkit.event.player;

public class PlayerItemHeldEvent extends PlayerEvent {}
