package net.citizensnpcs.trait;

import net.citizensnpcs.api.trait.Trait;

public class SkinTrait extends Trait {
  public String skin;

  public void setSkinName(String name) {
    skin = name;
  }
}
