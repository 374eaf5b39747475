/** Other plugins, each optional. */
package dev.quarryruins.integration;
