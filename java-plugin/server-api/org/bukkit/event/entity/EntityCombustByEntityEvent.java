package org.bukkit.event.entity;

public class EntityCombustByEntityEvent extends EntityCombustEvent {}
