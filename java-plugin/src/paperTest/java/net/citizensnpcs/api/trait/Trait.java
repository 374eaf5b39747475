package net.citizensnpcs.api.trait;

public abstract class Trait {}
