/** Loads the native core and calls it. Nothing here knows the server. */
package dev.quarryruins.bridge;
