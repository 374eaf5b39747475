package net.citizensnpcs.api;

import dev.quarryruins.mock.TestNpc;
import net.citizensnpcs.api.npc.NPCRegistry;

public final class CitizensAPI {
  public static NPCRegistry createInMemoryNPCRegistry(String name) {
    return (type, npcName) -> new TestNpc();
  }

  private CitizensAPI() {}
}
