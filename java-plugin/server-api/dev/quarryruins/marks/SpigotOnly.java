package dev.quarryruins.marks;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Paper lacks this or is removing it. A class that uses it carries the same mark. */
@Retention(RetentionPolicy.CLASS)
public @interface SpigotOnly {}
