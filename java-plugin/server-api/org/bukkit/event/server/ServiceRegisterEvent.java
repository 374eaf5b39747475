package org.bukkit.event.server;

public class ServiceRegisterEvent extends ServiceEvent {}
