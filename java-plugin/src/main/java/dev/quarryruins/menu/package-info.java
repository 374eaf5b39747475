/** Screens: chest menus, and the forms that stand in for them. */
package dev.quarryruins.menu;
