/** Worlds, chunks and block work. */
package dev.quarryruins.world;
