package org.bukkit.event.entity;

public class PigZapEvent extends EntityTransformEvent {}
