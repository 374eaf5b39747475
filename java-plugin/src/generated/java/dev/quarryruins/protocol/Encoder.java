// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Writes each type of the protocol. */
final class Encoder {
  static void writeAction(WireWriter out, Action value) {
    if (value instanceof Action.Log it) {
      out.u32(0);
      writeLogLevel(out, it.level());
      out.string(it.text());
    } else if (value instanceof Action.SetBudget it) {
      out.u32(1);
      out.u32(it.microsPerTick());
    } else if (value instanceof Action.SetNotableBlocks it) {
      out.u32(2);
      out.list(it.blocks(), item0 -> out.string(item0));
    } else if (value instanceof Action.SetRecipes it) {
      out.u32(3);
      out.list(it.recipes(), item0 -> writeCraftingRecipe(out, item0));
    } else if (value instanceof Action.Watch it) {
      out.u32(4);
      writeChunkPos(out, it.chunk());
      out.list(it.boxes(), item0 -> writeWatchedBox(out, item0));
    } else if (value instanceof Action.HoldChunk it) {
      out.u32(5);
      writeChunkPos(out, it.chunk());
      out.bool(it.blocking());
    } else if (value instanceof Action.ReleaseChunk it) {
      out.u32(6);
      writeChunkPos(out, it.chunk());
    } else if (value instanceof Action.ReadBlocks it) {
      out.u32(7);
      out.u64(it.task());
      out.uuid(it.world());
      writeBounds(out, it.bounds());
      out.bool(it.capture());
    } else if (value instanceof Action.WriteBlocks it) {
      out.u32(8);
      out.u64(it.task());
      out.uuid(it.world());
      writeBlocks(out, it.blocks());
      writeStamp(out, it.stamp());
    } else if (value instanceof Action.Probe it) {
      out.u32(9);
      out.u64(it.task());
      out.uuid(it.world());
      writeBounds(out, it.bounds());
    } else if (value instanceof Action.ReadBiomes it) {
      out.u32(10);
      out.u64(it.task());
      out.uuid(it.world());
      out.i32(it.x());
      out.i32(it.z());
    } else if (value instanceof Action.ReadLight it) {
      out.u32(11);
      out.u64(it.task());
      out.uuid(it.world());
      out.list(it.blocks(), item0 -> writeBlockPos(out, item0));
    } else if (value instanceof Action.ReadStructures it) {
      out.u32(12);
      out.u64(it.task());
      writeChunkPos(out, it.chunk());
    } else if (value instanceof Action.RollTable it) {
      out.u32(13);
      out.u64(it.task());
      out.string(it.table());
      writePlace(out, it.place());
      out.u64(it.seed());
    } else if (value instanceof Action.Stock it) {
      out.u32(14);
      out.u64(it.task());
      writePlace(out, it.place());
      out.list(it.items(), item0 -> writeIcon(out, item0));
      writeStamp(out, it.stamp());
    } else if (value instanceof Action.Vet it) {
      out.u32(15);
      out.u64(it.task());
      out.uuid(it.world());
      writeBounds(out, it.bounds());
      out.bool(it.claimsOnly());
    } else if (value instanceof Action.Spawn it) {
      out.u32(16);
      out.string(it.lease());
      writePlace(out, it.place());
      writeCreatureSpec(out, it.spec());
      out.f32(it.health());
    } else if (value instanceof Action.Adopt it) {
      out.u32(17);
      out.uuid(it.entity());
      out.string(it.lease());
    } else if (value instanceof Action.Release it) {
      out.u32(18);
      out.uuid(it.entity());
    } else if (value instanceof Action.Despawn it) {
      out.u32(19);
      out.uuid(it.entity());
    } else if (value instanceof Action.Inspect it) {
      out.u32(20);
      out.list(it.entities(), item0 -> out.uuid(item0));
    } else if (value instanceof Action.Teleport it) {
      out.u32(21);
      out.uuid(it.entity());
      writePlace(out, it.place());
      out.option(it.facing(), item0 -> writeFacing(out, item0));
    } else if (value instanceof Action.Shoot it) {
      out.u32(22);
      writePlace(out, it.from());
      writeBlockPos(out, it.at());
      writeMissile(out, it.missile());
    } else if (value instanceof Action.Give it) {
      out.u32(23);
      out.uuid(it.player());
      out.u64(it.after());
      out.list(it.items(), item0 -> writeItem(out, item0));
    } else if (value instanceof Action.Take it) {
      out.u32(24);
      out.uuid(it.player());
      out.u64(it.after());
      writeMark(out, it.mark());
      out.u32(it.amount());
    } else if (value instanceof Action.Relabel it) {
      out.u32(25);
      out.uuid(it.player());
      writeMark(out, it.mark());
      out.list(it.lore(), item0 -> out.string(item0));
    } else if (value instanceof Action.SavePlayer it) {
      out.u32(26);
      out.uuid(it.player());
    } else if (value instanceof Action.Chat it) {
      out.u32(27);
      out.uuid(it.player());
      out.string(it.text());
    } else if (value instanceof Action.Broadcast it) {
      out.u32(28);
      out.string(it.permission());
      out.string(it.text());
    } else if (value instanceof Action.ActionBar it) {
      out.u32(29);
      out.uuid(it.player());
      out.string(it.text());
    } else if (value instanceof Action.Title it) {
      out.u32(30);
      out.uuid(it.player());
      out.string(it.title());
      out.string(it.subtitle());
    } else if (value instanceof Action.Caption it) {
      out.u32(31);
      out.uuid(it.player());
      out.string(it.title());
      out.string(it.subtitle());
      out.u32(it.ticks());
    } else if (value instanceof Action.Sound it) {
      out.u32(32);
      out.uuid(it.player());
      out.string(it.sound());
      out.f32(it.pitch());
    } else if (value instanceof Action.ShowBar it) {
      out.u32(33);
      out.uuid(it.player());
      writeBar(out, it.bar());
    } else if (value instanceof Action.HideBar it) {
      out.u32(34);
      out.uuid(it.player());
    } else if (value instanceof Action.SoundAt it) {
      out.u32(35);
      writePlace(out, it.place());
      out.string(it.sound());
      out.f32(it.volume());
      out.f32(it.pitch());
    } else if (value instanceof Action.ShowParticles it) {
      out.u32(36);
      writeParticles(out, it.particles());
    } else if (value instanceof Action.Highlight it) {
      out.u32(37);
      out.uuid(it.player());
      out.list(it.blocks(), item0 -> writeBlockPos(out, item0));
      out.u32(it.ticks());
    } else if (value instanceof Action.Preview it) {
      out.u32(38);
      out.uuid(it.player());
      out.uuid(it.world());
      writeBlocks(out, it.blocks());
    } else if (value instanceof Action.ClearPreview it) {
      out.u32(39);
      out.uuid(it.player());
    } else if (value instanceof Action.ShowMarkers it) {
      out.u32(40);
      out.uuid(it.player());
      out.uuid(it.world());
      out.list(it.markers(), item0 -> writeMarker(out, item0));
    } else if (value instanceof Action.Affect it) {
      out.u32(41);
      out.uuid(it.player());
      writeStatusEffect(out, it.effect());
    } else if (value instanceof Action.SetHealing it) {
      out.u32(42);
      out.uuid(it.player());
      out.bool(it.allowed());
    } else if (value instanceof Action.ShowMenu it) {
      out.u32(43);
      out.uuid(it.player());
      out.u64(it.screen());
      writeMenu(out, it.menu());
    } else if (value instanceof Action.ShowForm it) {
      out.u32(44);
      out.uuid(it.player());
      out.u64(it.screen());
      writeForm(out, it.form());
    } else if (value instanceof Action.CloseScreen it) {
      out.u32(45);
      out.uuid(it.player());
      out.u64(it.screen());
    } else if (value instanceof Action.RunCommand it) {
      out.u32(46);
      out.option(it.player(), item0 -> out.uuid(item0));
      out.string(it.command());
    } else if (value instanceof Action.Pay it) {
      out.u32(47);
      out.u64(it.task());
      out.uuid(it.player());
      writeCurrency(out, it.currency());
      out.i64(it.hundredths());
    } else if (value instanceof Action.ReadBalance it) {
      out.u32(48);
      out.u64(it.task());
      out.uuid(it.player());
      writeCurrency(out, it.currency());
    } else if (value instanceof Action.Consult it) {
      out.u32(49);
      out.u64(it.task());
      out.uuid(it.player());
      out.list(it.placeholders(), item0 -> out.string(item0));
    } else if (value instanceof Action.SetPlaceholders it) {
      out.u32(50);
      out.option(it.player(), item0 -> out.uuid(item0));
      out.list(it.values(), item0 -> writePlaceholder(out, item0));
    } else if (value instanceof Action.Propose it) {
      out.u32(51);
      out.u64(it.task());
      writeProposal(out, it.proposal());
    } else if (value instanceof Action.Announce it) {
      out.u32(52);
      writeNotice(out, it.notice());
    } else {
      throw new NullPointerException("Action");
    }
  }

  static void writeActor(WireWriter out, Actor value) {
    out.option(value.player(), item0 -> out.uuid(item0));
    out.list(value.permissions(), item0 -> out.string(item0));
  }

  static void writeAllegiance(WireWriter out, Allegiance value) {
    if (value instanceof Allegiance.Unaligned) {
      out.u32(0);
    } else if (value instanceof Allegiance.Faction it) {
      out.u32(1);
      out.string(it.id());
      out.string(it.name());
      out.bool(it.elder());
    } else {
      throw new NullPointerException("Allegiance");
    }
  }

  static void writeAnchorInfo(WireWriter out, AnchorInfo value) {
    out.u64(value.id());
    out.string(value.template());
    out.uuid(value.world());
    writeBounds(out, value.bounds());
    writeRotation(out, value.rotation());
    writeAnchorState(out, value.state());
    out.u32(value.stage());
    out.bool(value.locked());
    out.bool(value.underWork());
  }

  static void writeAnchorState(WireWriter out, AnchorState value) {
    switch (value) {
      case DORMANT -> out.u32(0);
      case ACTIVE -> out.u32(1);
      case CLEARED -> out.u32(2);
      case RECYCLED -> out.u32(3);
    }
  }

  static void writeApiCall(WireWriter out, ApiCall value) {
    if (value instanceof ApiCall.Item it) {
      out.u32(0);
      out.string(it.id());
      out.u32(it.amount());
    } else if (value instanceof ApiCall.Templates) {
      out.u32(1);
    } else if (value instanceof ApiCall.Spawn it) {
      out.u32(2);
      out.u64(it.ticket());
      out.string(it.template());
      writePlace(out, it.place());
      out.option(it.rotation(), item0 -> writeRotation(out, item0));
    } else if (value instanceof ApiCall.Remove it) {
      out.u32(3);
      out.u64(it.id());
    } else if (value instanceof ApiCall.Near it) {
      out.u32(4);
      writePlace(out, it.place());
      out.u32(it.radius());
    } else if (value instanceof ApiCall.Ruins) {
      out.u32(5);
    } else {
      throw new NullPointerException("ApiCall");
    }
  }

  static void writeBar(WireWriter out, Bar value) {
    out.string(value.text());
    out.f32(value.progress());
    writeBarColor(out, value.color());
    writeBarStyle(out, value.style());
  }

  static void writeBarColor(WireWriter out, BarColor value) {
    switch (value) {
      case PINK -> out.u32(0);
      case BLUE -> out.u32(1);
      case RED -> out.u32(2);
      case GREEN -> out.u32(3);
      case YELLOW -> out.u32(4);
      case PURPLE -> out.u32(5);
      case WHITE -> out.u32(6);
    }
  }

  static void writeBarStyle(WireWriter out, BarStyle value) {
    switch (value) {
      case SOLID -> out.u32(0);
      case SEGMENTED6 -> out.u32(1);
      case SEGMENTED10 -> out.u32(2);
      case SEGMENTED12 -> out.u32(3);
      case SEGMENTED20 -> out.u32(4);
    }
  }

  static void writeBlockEntity(WireWriter out, BlockEntity value) {
    out.u32(value.cell());
    out.bytes(value.file());
  }

  static void writeBlockPos(WireWriter out, BlockPos value) {
    out.i32(value.x());
    out.i32(value.y());
    out.i32(value.z());
  }

  static void writeBlockTag(WireWriter out, BlockTag value) {
    out.string(value.id());
    out.list(value.blocks(), item0 -> out.string(item0));
  }

  static void writeBlocks(WireWriter out, Blocks value) {
    writeBounds(out, value.bounds());
    out.list(value.palette(), item0 -> out.string(item0));
    out.u32s(value.cells());
    out.list(value.blockEntities(), item0 -> writeBlockEntity(out, item0));
  }

  static void writeBounds(WireWriter out, Bounds value) {
    writeBlockPos(out, value.min());
    writeBlockPos(out, value.max());
  }

  static void writeCatalog(WireWriter out, Catalog value) {
    out.list(value.blocks(), item0 -> out.string(item0));
    out.list(value.items(), item0 -> writeItemKind(out, item0));
    out.list(value.mobs(), item0 -> out.string(item0));
    out.list(value.enchantments(), item0 -> out.string(item0));
    out.list(value.biomes(), item0 -> out.string(item0));
    out.list(value.sounds(), item0 -> out.string(item0));
    out.list(value.particles(), item0 -> out.string(item0));
    out.list(value.effects(), item0 -> out.string(item0));
    out.list(value.blockTags(), item0 -> writeBlockTag(out, item0));
    out.list(value.plugins(), item0 -> out.string(item0));
  }

  static void writeChunkPos(WireWriter out, ChunkPos value) {
    out.uuid(value.world());
    out.i32(value.x());
    out.i32(value.z());
  }

  static void writeClick(WireWriter out, Click value) {
    writePlace(out, value.place());
    out.string(value.block());
    out.option(value.item(), item0 -> out.string(item0));
    out.bool(value.mainHand());
    out.bool(value.bypassesBlock());
  }

  static void writeCraftingRecipe(WireWriter out, CraftingRecipe value) {
    out.string(value.key());
    out.list(value.grid(), item0 -> out.option(item0, item1 -> out.string(item1)));
    writeItem(out, value.result());
  }

  static void writeCreatureSpec(WireWriter out, CreatureSpec value) {
    out.string(value.mob());
    out.u32(value.level());
    writeTenure(out, value.tenure());
    out.option(value.npc(), item0 -> writeNpc(out, item0));
    out.option(value.name(), item0 -> out.string(item0));
    out.option(value.maxHealth(), item0 -> out.f32(item0));
    out.f32(value.healthScale());
    out.f32(value.damageScale());
    out.option(value.size(), item0 -> out.u32(item0));
    out.list(value.equipment(), item0 -> writeEquipped(out, item0));
  }

  static void writeCurrency(WireWriter out, Currency value) {
    if (value instanceof Currency.Vault) {
      out.u32(0);
    } else if (value instanceof Currency.PlayerPoints) {
      out.u32(1);
    } else if (value instanceof Currency.ExcellentEconomy it) {
      out.u32(2);
      out.string(it.id());
    } else {
      throw new NullPointerException("Currency");
    }
  }

  static void writeDeparture(WireWriter out, Departure value) {
    switch (value) {
      case UNLOADED -> out.u32(0);
      case EXPLODED -> out.u32(1);
      case VANISHED -> out.u32(2);
    }
  }

  static void writeEnchantment(WireWriter out, Enchantment value) {
    out.string(value.id());
    out.u32(value.level());
  }

  static void writeEnvironment(WireWriter out, Environment value) {
    switch (value) {
      case NORMAL -> out.u32(0);
      case NETHER -> out.u32(1);
      case END -> out.u32(2);
      case CUSTOM -> out.u32(3);
    }
  }

  static void writeEquipmentSlot(WireWriter out, EquipmentSlot value) {
    switch (value) {
      case MAIN_HAND -> out.u32(0);
      case OFF_HAND -> out.u32(1);
      case HEAD -> out.u32(2);
      case CHEST -> out.u32(3);
      case LEGS -> out.u32(4);
      case FEET -> out.u32(5);
    }
  }

  static void writeEquipped(WireWriter out, Equipped value) {
    writeEquipmentSlot(out, value.slot());
    writeItem(out, value.item());
  }

  static void writeEvent(WireWriter out, Event value) {
    if (value instanceof Event.WorldLoaded it) {
      out.u32(0);
      out.uuid(it.world());
      out.string(it.name());
      writeEnvironment(out, it.environment());
      out.i32(it.minY());
      out.i32(it.maxY());
    } else if (value instanceof Event.SkySeen it) {
      out.u32(1);
      out.uuid(it.world());
      writeSky(out, it.sky());
    } else if (value instanceof Event.WorldUnloaded it) {
      out.u32(2);
      out.uuid(it.world());
    } else if (value instanceof Event.ChunkLoaded it) {
      out.u32(3);
      writeChunkPos(out, it.chunk());
      out.list(it.stamps(), item0 -> writeStamp(out, item0));
      out.bool(it.fromDisk());
      out.u64(it.inhabitedTicks());
    } else if (value instanceof Event.EntitiesLoaded it) {
      out.u32(4);
      writeChunkPos(out, it.chunk());
    } else if (value instanceof Event.ChunkUnloaded it) {
      out.u32(5);
      writeChunkPos(out, it.chunk());
    } else if (value instanceof Event.ChunkHeld it) {
      out.u32(6);
      writeChunkPos(out, it.chunk());
      out.list(it.stamps(), item0 -> writeStamp(out, item0));
    } else if (value instanceof Event.ChunkNotHeld it) {
      out.u32(7);
      writeChunkPos(out, it.chunk());
    } else if (value instanceof Event.BlocksRead it) {
      out.u32(8);
      out.u64(it.task());
      writeBlocks(out, it.blocks());
    } else if (value instanceof Event.BlocksWritten it) {
      out.u32(9);
      out.u64(it.task());
      out.list(it.occupants(), item0 -> writeOccupant(out, item0));
      out.list(it.problems(), item0 -> out.string(item0));
    } else if (value instanceof Event.BlockWorkFailed it) {
      out.u32(10);
      out.u64(it.task());
      out.string(it.reason());
    } else if (value instanceof Event.Probed it) {
      out.u32(11);
      out.u64(it.task());
      out.list(it.fills(), item0 -> writeFill(out, item0));
    } else if (value instanceof Event.BiomesRead it) {
      out.u32(12);
      out.u64(it.task());
      out.list(it.biomes(), item0 -> out.string(item0));
    } else if (value instanceof Event.LightRead it) {
      out.u32(13);
      out.u64(it.task());
      out.u32s(it.levels());
    } else if (value instanceof Event.StructuresRead it) {
      out.u32(14);
      out.u64(it.task());
      out.list(it.structures(), item0 -> writeWorldStructure(out, item0));
    } else if (value instanceof Event.TableRolled it) {
      out.u32(15);
      out.u64(it.task());
      out.option(it.items(), item0 -> out.list(item0, item1 -> writeItem(out, item1)));
    } else if (value instanceof Event.Stocked it) {
      out.u32(16);
      out.u64(it.task());
      out.bool(it.done());
    } else if (value instanceof Event.Vetted it) {
      out.u32(17);
      out.u64(it.task());
      out.option(it.objection(), item0 -> writeObjection(out, item0));
    } else if (value instanceof Event.BlockPlaced it) {
      out.u32(18);
      writePlace(out, it.place());
      out.string(it.block());
      out.uuid(it.by());
    } else if (value instanceof Event.BlockBroken it) {
      out.u32(19);
      writePlace(out, it.place());
      out.string(it.block());
      out.uuid(it.by());
    } else if (value instanceof Event.Powered it) {
      out.u32(20);
      writePlace(out, it.place());
    } else if (value instanceof Event.PlayerJoined it) {
      out.u32(21);
      out.uuid(it.player());
      out.string(it.name());
      writePlayerState(out, it.state());
      out.u64(it.grantNumber());
      out.bool(it.fromDisk());
      out.bool(it.bedrock());
    } else if (value instanceof Event.PlayerMoved it) {
      out.u32(22);
      out.uuid(it.player());
      writePlayerState(out, it.state());
    } else if (value instanceof Event.PlayerQuit it) {
      out.u32(23);
      out.uuid(it.player());
    } else if (value instanceof Event.Carries it) {
      out.u32(24);
      out.uuid(it.player());
      writePack(out, it.pack());
    } else if (value instanceof Event.StandingChanged it) {
      out.u32(25);
      out.uuid(it.player());
      writeStanding(out, it.standing());
    } else if (value instanceof Event.PlayerAims it) {
      out.u32(26);
      out.uuid(it.player());
      out.option(it.block(), item0 -> writeBlockPos(out, item0));
    } else if (value instanceof Event.Given it) {
      out.u32(27);
      out.uuid(it.player());
      out.u64(it.grantNumber());
      writeGiveOutcome(out, it.outcome());
    } else if (value instanceof Event.ScreenClicked it) {
      out.u32(28);
      writeActor(out, it.actor());
      writeScreenClick(out, it.click());
    } else if (value instanceof Event.ScreenClosed it) {
      out.u32(29);
      out.uuid(it.player());
      out.u64(it.screen());
    } else if (value instanceof Event.FormFailed it) {
      out.u32(30);
      out.uuid(it.player());
      out.u64(it.screen());
    } else if (value instanceof Event.PluginsChanged it) {
      out.u32(31);
      out.list(it.plugins(), item0 -> out.string(item0));
    } else if (value instanceof Event.TimeSpent it) {
      out.u32(32);
      out.u32(it.ticks());
      out.u64(it.lookingNanos());
      out.u64(it.applyingNanos());
      out.u64(it.blockWorkNanos());
      out.u32(it.queuedBlockWork());
    } else if (value instanceof Event.Paid it) {
      out.u32(33);
      out.u64(it.task());
      writePayOutcome(out, it.outcome());
    } else if (value instanceof Event.BalanceRead it) {
      out.u32(34);
      out.u64(it.task());
      out.option(it.hundredths(), item0 -> out.i64(item0));
    } else if (value instanceof Event.Consulted it) {
      out.u32(35);
      out.u64(it.task());
      out.list(it.values(), item0 -> out.option(item0, item1 -> out.string(item1)));
    } else if (value instanceof Event.Decided it) {
      out.u32(36);
      out.u64(it.task());
      out.bool(it.allowed());
    } else if (value instanceof Event.Spawned it) {
      out.u32(37);
      out.string(it.lease());
      out.uuid(it.entity());
    } else if (value instanceof Event.SpawnRefused it) {
      out.u32(38);
      out.string(it.lease());
      writeSpawnRefusal(out, it.refusal());
    } else if (value instanceof Event.CreatureAppeared it) {
      out.u32(39);
      out.uuid(it.entity());
      out.string(it.lease());
      writePlace(out, it.place());
    } else if (value instanceof Event.CreatureHurt it) {
      out.u32(40);
      out.uuid(it.entity());
      out.option(it.by(), item0 -> out.uuid(item0));
      out.f32(it.damage());
      out.f32(it.health());
    } else if (value instanceof Event.CreatureDied it) {
      out.u32(41);
      out.uuid(it.entity());
      out.option(it.killer(), item0 -> out.uuid(item0));
    } else if (value instanceof Event.CreatureLeft it) {
      out.u32(42);
      out.uuid(it.entity());
      writeDeparture(out, it.departure());
    } else if (value instanceof Event.CreatureSeen it) {
      out.u32(43);
      out.uuid(it.entity());
      writePlace(out, it.place());
      out.f32(it.health());
      out.bool(it.busy());
    } else if (value instanceof Event.CreatureTamed it) {
      out.u32(44);
      out.uuid(it.entity());
      out.uuid(it.by());
    } else if (value instanceof Event.CreatureConverted it) {
      out.u32(45);
      out.uuid(it.entity());
      out.uuid(it.into());
    } else if (value instanceof Event.CreatureSplit it) {
      out.u32(46);
      out.string(it.lease());
      out.list(it.children(), item0 -> out.uuid(item0));
    } else if (value instanceof Event.CreatureSummoned it) {
      out.u32(47);
      out.uuid(it.entity());
      out.string(it.mob());
      writePlace(out, it.place());
    } else {
      throw new NullPointerException("Event");
    }
  }

  static void writeFacing(WireWriter out, Facing value) {
    out.f32(value.yaw());
    out.f32(value.pitch());
  }

  static void writeFill(WireWriter out, Fill value) {
    switch (value) {
      case OPEN -> out.u32(0);
      case COVER -> out.u32(1);
      case PARTIAL -> out.u32(2);
      case SOLID -> out.u32(3);
      case WATER -> out.u32(4);
      case LAVA -> out.u32(5);
      case HAZARD -> out.u32(6);
      case UNKNOWN -> out.u32(7);
    }
  }

  static void writeFloorInfo(WireWriter out, FloorInfo value) {
    writeBounds(out, value.room());
    writeBlockPos(out, value.stand());
    writeBlockPos(out, value.vault());
    out.option(value.plug(), item0 -> writeBlockPos(out, item0));
    out.list(value.finds(), item0 -> writeBlockPos(out, item0));
    out.list(value.braziers(), item0 -> writeBlockPos(out, item0));
    out.list(value.plates(), item0 -> writeBlockPos(out, item0));
    out.list(value.wall(), item0 -> writeBlockPos(out, item0));
    out.list(value.descent(), item0 -> writeBlockPos(out, item0));
  }

  static void writeForm(WireWriter out, Form value) {
    out.string(value.title());
    out.string(value.text());
    out.list(value.buttons(), item0 -> out.string(item0));
  }

  static void writeGesture(WireWriter out, Gesture value) {
    switch (value) {
      case SWAP_HANDS -> out.u32(0);
      case DROP -> out.u32(1);
    }
  }

  static void writeGiveOutcome(WireWriter out, GiveOutcome value) {
    switch (value) {
      case DONE -> out.u32(0);
      case NO_ROOM -> out.u32(1);
      case UNKNOWN_ITEM -> out.u32(2);
      case OUT_OF_STEP -> out.u32(3);
      case LACKING -> out.u32(4);
    }
  }

  static void writeIcon(WireWriter out, Icon value) {
    out.u32(value.slot());
    writeItem(out, value.item());
  }

  static void writeItem(WireWriter out, Item value) {
    out.string(value.id());
    out.u32(value.amount());
    out.option(value.name(), item0 -> out.string(item0));
    out.list(value.lore(), item0 -> out.string(item0));
    out.list(value.enchantments(), item0 -> writeEnchantment(out, item0));
    out.option(value.mark(), item0 -> writeMark(out, item0));
    out.option(value.modelData(), item0 -> out.i32(item0));
    out.bool(value.glint());
    out.option(value.components(), item0 -> out.string(item0));
  }

  static void writeItemKind(WireWriter out, ItemKind value) {
    out.string(value.id());
    out.u32(value.stackSize());
  }

  static void writeLogLevel(WireWriter out, LogLevel value) {
    switch (value) {
      case INFO -> out.u32(0);
      case WARNING -> out.u32(1);
      case ERROR -> out.u32(2);
    }
  }

  static void writeMark(WireWriter out, Mark value) {
    out.string(value.kind());
    out.string(value.detail());
  }

  static void writeMarker(WireWriter out, Marker value) {
    writeBounds(out, value.bounds());
    out.u32(value.color());
    out.string(value.label());
  }

  static void writeMenu(WireWriter out, Menu value) {
    out.string(value.title());
    out.u32(value.rows());
    out.list(value.icons(), item0 -> writeIcon(out, item0));
  }

  static void writeMissile(WireWriter out, Missile value) {
    if (value instanceof Missile.Arrow it) {
      out.u32(0);
      out.option(it.tipped(), item0 -> writeStatusEffect(out, item0));
    } else if (value instanceof Missile.Trident) {
      out.u32(1);
    } else if (value instanceof Missile.FireCharge) {
      out.u32(2);
    } else {
      throw new NullPointerException("Missile");
    }
  }

  static void writeNotice(WireWriter out, Notice value) {
    if (value instanceof Notice.Ordered it) {
      out.u32(0);
      out.u64(it.ticket());
      out.option(it.anchor(), item0 -> writeAnchorInfo(out, item0));
      out.string(it.refusal());
    } else if (value instanceof Notice.Spawned it) {
      out.u32(1);
      writeAnchorInfo(out, it.anchor());
    } else if (value instanceof Notice.StageStarted it) {
      out.u32(2);
      writeAnchorInfo(out, it.anchor());
    } else if (value instanceof Notice.Cleared it) {
      out.u32(3);
      writeAnchorInfo(out, it.anchor());
      out.list(it.players(), item0 -> out.uuid(item0));
    } else if (value instanceof Notice.SentinelFelled it) {
      out.u32(4);
      out.u64(it.site());
      out.option(it.killer(), item0 -> out.uuid(item0));
    } else if (value instanceof Notice.VaultExtracted it) {
      out.u32(5);
      out.u64(it.site());
      out.u32(it.stratum());
      out.uuid(it.player());
      out.u64(it.net());
    } else if (value instanceof Notice.StratumReached it) {
      out.u32(6);
      out.u64(it.site());
      out.u32(it.stratum());
      out.uuid(it.player());
    } else {
      throw new NullPointerException("Notice");
    }
  }

  static void writeNpc(WireWriter out, Npc value) {
    out.f32(value.yaw());
    out.bool(value.citizens());
    out.option(value.skin(), item0 -> out.string(item0));
  }

  static void writeObjection(WireWriter out, Objection value) {
    if (value instanceof Objection.Border) {
      out.u32(0);
    } else if (value instanceof Objection.Structure it) {
      out.u32(1);
      out.string(it.name());
    } else if (value instanceof Objection.Claim it) {
      out.u32(2);
      out.string(it.by());
    } else if (value instanceof Objection.HookFailed it) {
      out.u32(3);
      out.string(it.by());
      out.string(it.reason());
    } else {
      throw new NullPointerException("Objection");
    }
  }

  static void writeOccupant(WireWriter out, Occupant value) {
    out.uuid(value.entity());
    writeBlockPos(out, value.feet());
  }

  static void writePack(WireWriter out, Pack value) {
    out.list(value.marked(), item0 -> writeItem(out, item0));
    out.option(value.held(), item0 -> writeItem(out, item0));
    out.u32(value.freeSlots());
  }

  static void writeParticles(WireWriter out, Particles value) {
    out.option(value.viewer(), item0 -> out.uuid(item0));
    out.uuid(value.world());
    out.string(value.particle());
    out.list(value.points(), item0 -> writePoint(out, item0));
    out.u32(value.count());
    out.f32(value.spread());
    out.u32(value.color());
    out.f32(value.size());
  }

  static void writePayOutcome(WireWriter out, PayOutcome value) {
    if (value instanceof PayOutcome.Done) {
      out.u32(0);
    } else if (value instanceof PayOutcome.Lacking) {
      out.u32(1);
    } else if (value instanceof PayOutcome.Refused it) {
      out.u32(2);
      out.string(it.reason());
    } else if (value instanceof PayOutcome.Unknown it) {
      out.u32(3);
      out.string(it.reason());
    } else {
      throw new NullPointerException("PayOutcome");
    }
  }

  static void writePlace(WireWriter out, Place value) {
    out.uuid(value.world());
    writeBlockPos(out, value.pos());
  }

  static void writePlaceholder(WireWriter out, Placeholder value) {
    out.string(value.name());
    out.string(value.value());
  }

  static void writePlayerState(WireWriter out, PlayerState value) {
    writePlace(out, value.place());
    out.bool(value.spectator());
    out.u32(value.level());
  }

  static void writePoint(WireWriter out, Point value) {
    out.f64(value.x());
    out.f64(value.y());
    out.f64(value.z());
  }

  static void writeProposal(WireWriter out, Proposal value) {
    if (value instanceof Proposal.Spawn it) {
      out.u32(0);
      out.string(it.template());
      out.uuid(it.world());
      writeBounds(out, it.bounds());
    } else if (value instanceof Proposal.Loot it) {
      out.u32(1);
      out.uuid(it.player());
      out.option(it.anchor(), item0 -> writeAnchorInfo(out, item0));
      out.string(it.table());
      out.list(it.items(), item0 -> writeItem(out, item0));
    } else {
      throw new NullPointerException("Proposal");
    }
  }

  static void writeQuery(WireWriter out, Query value) {
    if (value instanceof Query.Change it) {
      out.u32(0);
      out.uuid(it.world());
      out.list(it.blocks(), item0 -> writeBlockPos(out, item0));
      writeRoute(out, it.route());
      out.option(it.actor(), item0 -> writeActor(out, item0));
    } else if (value instanceof Query.Use it) {
      out.u32(1);
      writeActor(out, it.actor());
      writeClick(out, it.click());
    } else if (value instanceof Query.UseItem it) {
      out.u32(2);
      writeActor(out, it.actor());
      writeItem(out, it.item());
      out.bool(it.sneaking());
    } else if (value instanceof Query.UseCreature it) {
      out.u32(3);
      writeActor(out, it.actor());
      out.uuid(it.entity());
    } else if (value instanceof Query.Brush it) {
      out.u32(4);
      writeActor(out, it.actor());
      writePlace(out, it.place());
    } else if (value instanceof Query.Drops it) {
      out.u32(5);
      out.uuid(it.entity());
      out.option(it.killer(), item0 -> out.uuid(item0));
      out.u32(it.looting());
    } else if (value instanceof Query.Gesture it) {
      out.u32(6);
      out.uuid(it.player());
      writeGesture(out, it.gesture());
    } else if (value instanceof Query.Command it) {
      out.u32(7);
      writeActor(out, it.actor());
      writeRoot(out, it.root());
      out.list(it.args(), item0 -> out.string(item0));
    } else if (value instanceof Query.Complete it) {
      out.u32(8);
      writeActor(out, it.actor());
      writeRoot(out, it.root());
      out.list(it.args(), item0 -> out.string(item0));
    } else if (value instanceof Query.Anchor it) {
      out.u32(9);
      out.u64(it.id());
    } else if (value instanceof Query.AnchorAt it) {
      out.u32(10);
      writePlace(out, it.place());
    } else if (value instanceof Query.Sites) {
      out.u32(11);
    } else if (value instanceof Query.Api it) {
      out.u32(12);
      writeApiCall(out, it.call());
    } else {
      throw new NullPointerException("Query");
    }
  }

  static void writeReply(WireWriter out, Reply value) {
    if (value instanceof Reply.Actions it) {
      out.u32(0);
      out.list(it.actions(), item0 -> writeAction(out, item0));
    } else if (value instanceof Reply.Verdict it) {
      out.u32(1);
      writeVerdict(out, it.verdict());
    } else if (value instanceof Reply.Rebuilt it) {
      out.u32(2);
      out.string(it.message());
    } else if (value instanceof Reply.Down it) {
      out.u32(3);
      out.string(it.message());
    } else {
      throw new NullPointerException("Reply");
    }
  }

  static void writeRequest(WireWriter out, Request value) {
    if (value instanceof Request.Tick it) {
      out.u32(0);
      out.u64(it.now());
      out.list(it.events(), item0 -> writeEvent(out, item0));
    } else if (value instanceof Request.Ask it) {
      out.u32(1);
      out.u64(it.now());
      out.list(it.events(), item0 -> writeEvent(out, item0));
      writeQuery(out, it.query());
    } else if (value instanceof Request.Stop it) {
      out.u32(2);
      out.u64(it.now());
      out.list(it.events(), item0 -> writeEvent(out, item0));
    } else if (value instanceof Request.Drill) {
      out.u32(3);
    } else {
      throw new NullPointerException("Request");
    }
  }

  static void writeRoot(WireWriter out, Root value) {
    switch (value) {
      case QR -> out.u32(0);
      case RUIN -> out.u32(1);
    }
  }

  static void writeRotation(WireWriter out, Rotation value) {
    switch (value) {
      case NONE -> out.u32(0);
      case QUARTER -> out.u32(1);
      case HALF -> out.u32(2);
      case THREE_QUARTERS -> out.u32(3);
    }
  }

  static void writeRoute(WireWriter out, Route value) {
    if (value instanceof Route.Break) {
      out.u32(0);
    } else if (value instanceof Route.Place it) {
      out.u32(1);
      out.string(it.block());
    } else if (value instanceof Route.Bucket) {
      out.u32(2);
    } else if (value instanceof Route.Piston) {
      out.u32(3);
    } else if (value instanceof Route.Explosion) {
      out.u32(4);
    } else if (value instanceof Route.Flow) {
      out.u32(5);
    } else if (value instanceof Route.Fire) {
      out.u32(6);
    } else if (value instanceof Route.Entity) {
      out.u32(7);
    } else if (value instanceof Route.Step it) {
      out.u32(8);
      out.string(it.block());
    } else if (value instanceof Route.Growth) {
      out.u32(9);
    } else if (value instanceof Route.Nature) {
      out.u32(10);
    } else if (value instanceof Route.Dispense it) {
      out.u32(11);
      out.string(it.item());
    } else if (value instanceof Route.Portal) {
      out.u32(12);
    } else if (value instanceof Route.Edit) {
      out.u32(13);
    } else if (value instanceof Route.Transfer) {
      out.u32(14);
    } else if (value instanceof Route.Open) {
      out.u32(15);
    } else if (value instanceof Route.Fixture) {
      out.u32(16);
    } else {
      throw new NullPointerException("Route");
    }
  }

  static void writeScreenClick(WireWriter out, ScreenClick value) {
    out.u64(value.screen());
    out.u32(value.index());
  }

  static void writeSetup(WireWriter out, Setup value) {
    out.list(value.permissions(), item0 -> out.string(item0));
    out.list(value.changePermissions(), item0 -> out.string(item0));
    out.string(value.grantKey());
  }

  static void writeSiteInfo(WireWriter out, SiteInfo value) {
    out.u64(value.id());
    out.string(value.archetype());
    out.option(value.adopted(), item0 -> out.string(item0));
    out.uuid(value.world());
    writeBounds(out, value.bounds());
    writeBlockPos(out, value.surface());
    out.list(value.finds(), item0 -> writeBlockPos(out, item0));
    out.list(value.choke(), item0 -> writeBlockPos(out, item0));
    out.list(value.floors(), item0 -> writeFloorInfo(out, item0));
  }

  static void writeSky(WireWriter out, Sky value) {
    out.u64(value.dayTicks());
    out.u64(value.gameTicks());
    writeWeather(out, value.weather());
    writeBlockPos(out, value.spawn());
  }

  static void writeSpawnRefusal(WireWriter out, SpawnRefusal value) {
    switch (value) {
      case PEACEFUL -> out.u32(0);
      case CANCELLED -> out.u32(1);
      case UNKNOWN_MOB -> out.u32(2);
      case CHUNK_NOT_LOADED -> out.u32(3);
    }
  }

  static void writeStamp(WireWriter out, Stamp value) {
    out.string(value.owner());
    out.u32(value.revision());
  }

  static void writeStanding(WireWriter out, Standing value) {
    out.option(value.growth(), item0 -> out.u32(item0));
    out.option(value.classId(), item0 -> out.string(item0));
    out.option(value.party(), item0 -> out.list(item0, item1 -> out.uuid(item1)));
    out.option(value.allegiance(), item0 -> writeAllegiance(out, item0));
  }

  static void writeStarted(WireWriter out, Started value) {
    if (value instanceof Started.Running it) {
      out.u32(0);
      writeSetup(out, it.setup());
    } else if (value instanceof Started.Refused it) {
      out.u32(1);
      out.string(it.reason());
    } else {
      throw new NullPointerException("Started");
    }
  }

  static void writeStartup(WireWriter out, Startup value) {
    out.string(value.folder());
    out.string(value.server());
    out.u64(value.now());
    out.uuid(value.entropy());
    out.bool(value.loadsChunksAsync());
    writeCatalog(out, value.catalog());
  }

  static void writeStatusEffect(WireWriter out, StatusEffect value) {
    out.string(value.effect());
    out.u32(value.amplifier());
    out.u32(value.ticks());
  }

  static void writeTenure(WireWriter out, Tenure value) {
    switch (value) {
      case FIGHT -> out.u32(0);
      case RESIDENT -> out.u32(1);
    }
  }

  static void writeVerdict(WireWriter out, Verdict value) {
    if (value instanceof Verdict.Allow) {
      out.u32(0);
    } else if (value instanceof Verdict.Deny) {
      out.u32(1);
    } else if (value instanceof Verdict.DenyBlocks it) {
      out.u32(2);
      out.u32s(it.indices());
    } else if (value instanceof Verdict.Lines it) {
      out.u32(3);
      out.list(it.lines(), item0 -> out.string(item0));
    } else if (value instanceof Verdict.Anchor it) {
      out.u32(4);
      out.option(it.anchor(), item0 -> writeAnchorInfo(out, item0));
    } else if (value instanceof Verdict.Anchors it) {
      out.u32(5);
      out.list(it.anchors(), item0 -> writeAnchorInfo(out, item0));
    } else if (value instanceof Verdict.Sites it) {
      out.u32(6);
      out.list(it.sites(), item0 -> writeSiteInfo(out, item0));
    } else if (value instanceof Verdict.Items it) {
      out.u32(7);
      out.list(it.items(), item0 -> writeItem(out, item0));
    } else if (value instanceof Verdict.Find it) {
      out.u32(8);
      out.bool(it.sparesBrush());
    } else {
      throw new NullPointerException("Verdict");
    }
  }

  static void writeWatchedBox(WireWriter out, WatchedBox value) {
    writeBounds(out, value.bounds());
    out.bool(value.locked());
  }

  static void writeWeather(WireWriter out, Weather value) {
    switch (value) {
      case CLEAR -> out.u32(0);
      case RAIN -> out.u32(1);
      case THUNDER -> out.u32(2);
    }
  }

  static void writeWorldStructure(WireWriter out, WorldStructure value) {
    out.string(value.key());
    out.list(value.pieces(), item0 -> writeBounds(out, item0));
  }

  private Encoder() {}
}
