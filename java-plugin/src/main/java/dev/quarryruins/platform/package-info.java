/** What only Paper or only Spigot has. */
package dev.quarryruins.platform;
