package org.bukkit;

public interface Sound extends Keyed {}
