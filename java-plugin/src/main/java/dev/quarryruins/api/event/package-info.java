/** The events that QuarryRuins fires, all on the main thread. Later releases take nothing away. */
package dev.quarryruins.api.event;
