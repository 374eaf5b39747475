package com.massivecraft.factions;

public record FLocation(String worldName, int x, int z) {}
