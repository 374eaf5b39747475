/** What a survey asks about the land: biomes, the border, structures and claims. */
package dev.quarryruins.land;
