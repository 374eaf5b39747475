/** What players see and feel in the world: particles, outlines, potion effects and missiles. */
package dev.quarryruins.effect;
