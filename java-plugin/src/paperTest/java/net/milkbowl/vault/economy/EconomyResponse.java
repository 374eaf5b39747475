package net.milkbowl.vault.economy;

public class EconomyResponse {
  public final String errorMessage;

  public EconomyResponse(String errorMessage) {
    this.errorMessage = errorMessage;
  }

  public boolean transactionSuccess() {
    return errorMessage == null;
  }
}
