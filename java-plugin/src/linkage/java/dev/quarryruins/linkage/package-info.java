/**
 * Checks the built jar, and the declarations that it was compiled against, against a real server
 * API. It reads class files and loads none, so any JDK can check any version.
 */
package dev.quarryruins.linkage;
