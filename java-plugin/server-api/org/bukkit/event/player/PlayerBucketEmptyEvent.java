package org.bukkit.event.player;

public class PlayerBucketEmptyEvent extends PlayerBucketEvent {}
