package org.bukkit.entity;

public interface Mob extends LivingEntity {}
