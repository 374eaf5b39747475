package org.bukkit.event.entity;

public class EntityCombustByBlockEvent extends EntityCombustEvent {}
