/** Our items: using them, crafting them, and keeping them from use as their base item. */
package dev.quarryruins.item;
