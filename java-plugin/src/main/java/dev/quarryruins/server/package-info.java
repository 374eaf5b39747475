/** Conversions between the server's objects and the protocol's. */
package dev.quarryruins.server;
