package dev.kitteh.factions;

public record FLocation(String worldName, int x, int z) {}
