package org.geysermc.floodgate.api;

import dev.quarryruins.mock.TestForm;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.geysermc.cumulus.form.Form;

public interface FloodgateApi {
  static FloodgateApi getInstance() {
    return new FloodgateApi() {};
  }

  default boolean isFloodgatePlayer(UUID player) {
    return Bukkit.getOfflinePlayer(player).getName().startsWith("be_");
  }

  default boolean sendForm(UUID player, Form form) {
    TestForm.sent = (TestForm) form;
    return isFloodgatePlayer(player);
  }
}
