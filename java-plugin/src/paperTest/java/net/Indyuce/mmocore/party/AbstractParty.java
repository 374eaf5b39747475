package net.Indyuce.mmocore.party;

import java.util.List;
import net.Indyuce.mmocore.api.player.PlayerData;

public interface AbstractParty {
  List<PlayerData> getOnlineMembers();
}
