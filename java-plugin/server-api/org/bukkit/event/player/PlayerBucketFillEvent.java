package org.bukkit.event.player;

public class PlayerBucketFillEvent extends PlayerBucketEvent {}
