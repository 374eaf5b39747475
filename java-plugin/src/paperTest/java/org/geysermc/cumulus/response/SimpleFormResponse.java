package org.geysermc.cumulus.response;

public interface SimpleFormResponse {
  int clickedButtonId();
}
