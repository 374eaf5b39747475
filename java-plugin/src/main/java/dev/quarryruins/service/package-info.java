/** The Java API, on the core. */
package dev.quarryruins.service;
