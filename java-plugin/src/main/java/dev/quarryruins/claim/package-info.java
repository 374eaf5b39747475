/** Asks other plugins whether land is claimed. */
package dev.quarryruins.claim;
