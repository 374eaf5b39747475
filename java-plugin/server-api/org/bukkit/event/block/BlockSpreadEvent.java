package org.bukkit.event.block;

public class BlockSpreadEvent extends BlockFormEvent {}
