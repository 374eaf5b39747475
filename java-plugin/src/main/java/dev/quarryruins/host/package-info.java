/** The part of hosting the core that needs no server. Nothing here imports Bukkit. */
package dev.quarryruins.host;
