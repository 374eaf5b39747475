package dev.quarryruins.marks;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Another plugin has this. A class that uses it carries the same mark. */
@Retention(RetentionPolicy.CLASS)
public @interface OtherPlugin {}
