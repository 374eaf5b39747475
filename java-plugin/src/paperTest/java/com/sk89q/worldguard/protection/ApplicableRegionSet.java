package com.sk89q.worldguard.protection;

public interface ApplicableRegionSet {
  int size();
}
