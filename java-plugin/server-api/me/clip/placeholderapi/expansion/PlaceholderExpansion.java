package me.clip.placeholderapi.expansion;

import dev.quarryruins.marks.OtherPlugin;
import me.clip.placeholderapi.PlaceholderHook;

@OtherPlugin
public abstract class PlaceholderExpansion extends PlaceholderHook {
  public abstract String getIdentifier();

  public abstract String getAuthor();

  public abstract String getVersion();

  public native boolean persist();

  public native boolean register();

  public final native boolean unregister();
}
