/**
 * What other plugins may use. Later releases add to this package and take nothing away. Every other
 * package is internal, whatever is public in it.
 */
package dev.quarryruins.api;
