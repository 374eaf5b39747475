package dev.quarryruins.marks;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Spigot lacks this. A class that uses it carries the same mark and is loaded only on Paper. */
@Retention(RetentionPolicy.CLASS)
public @interface PaperOnly {}
