package net.citizensnpcs.api.npc;

import org.bukkit.entity.EntityType;

public interface NPCRegistry {
  NPC createNPC(EntityType type, String name);
}
