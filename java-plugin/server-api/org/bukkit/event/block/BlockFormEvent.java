package org.bukkit.event.block;

public class BlockFormEvent extends BlockGrowEvent {}
