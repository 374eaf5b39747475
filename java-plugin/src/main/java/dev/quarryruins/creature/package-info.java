/** Leased creatures: spawning them, and reporting what becomes of them. */
package dev.quarryruins.creature;
