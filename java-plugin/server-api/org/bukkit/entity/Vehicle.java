package org.bukkit.entity;

public interface Vehicle extends Entity {}
