/** The shim: it translates between a Bukkit server and the core, and decides nothing. */
package dev.quarryruins;
