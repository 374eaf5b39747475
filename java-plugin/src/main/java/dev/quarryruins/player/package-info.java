/** Players: where they are, what they are given and what they are shown. */
package dev.quarryruins.player;
