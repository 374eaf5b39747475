package org.bukkit.event.player;

public class PlayerArmorStandManipulateEvent extends PlayerInteractEntityEvent {}
