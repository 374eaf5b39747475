package net.Indyuce.mmocore.api.player.profess;

public class PlayerClass {
  public String getId() {
    return "MAGE";
  }
}
