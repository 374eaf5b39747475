package me.angeschossen.lands.api.land;

public interface Land {}
