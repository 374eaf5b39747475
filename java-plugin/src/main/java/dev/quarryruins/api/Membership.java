package dev.quarryruins.api;

/**
 * A player's place in a faction.
 *
 * @param id what the faction is stored under, which must outlast a change of its name
 * @param name what players call it
 * @param elder whether the player may give up its claims and empty its treasury
 */
public record Membership(String id, String name, boolean elder) {}
