/** Every event by which a block changes or a container drains: see docs/protection.md. */
package dev.quarryruins.protection;
