// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Writes each type of the protocol. */
final class Encoder {
  static void writeAction(WireWriter out, Action value) {
    switch (value) {
      case Action.Log it -> {
        out.u32(0);
        writeLogLevel(out, it.level());
        out.string(it.text());
      }
      case Action.SetBudget it -> {
        out.u32(1);
        out.u32(it.microsPerTick());
      }
      case Action.SetNotableBlocks it -> {
        out.u32(2);
        out.list(it.blocks(), item0 -> out.string(item0));
      }
      case Action.SetRecipes it -> {
        out.u32(3);
        out.list(it.recipes(), item0 -> writeCraftingRecipe(out, item0));
      }
      case Action.Watch it -> {
        out.u32(4);
        writeChunkPos(out, it.chunk());
        out.list(it.boxes(), item0 -> writeWatchedBox(out, item0));
      }
      case Action.HoldChunk it -> {
        out.u32(5);
        writeChunkPos(out, it.chunk());
        out.bool(it.blocking());
      }
      case Action.ReleaseChunk it -> {
        out.u32(6);
        writeChunkPos(out, it.chunk());
      }
      case Action.ReadBlocks it -> {
        out.u32(7);
        out.u64(it.task());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
        out.bool(it.capture());
      }
      case Action.WriteBlocks it -> {
        out.u32(8);
        out.u64(it.task());
        out.uuid(it.world());
        writeBlocks(out, it.blocks());
        writeStamp(out, it.stamp());
      }
      case Action.Probe it -> {
        out.u32(9);
        out.u64(it.task());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
      }
      case Action.ReadBiomes it -> {
        out.u32(10);
        out.u64(it.task());
        out.uuid(it.world());
        out.i32(it.x());
        out.i32(it.z());
      }
      case Action.ReadLight it -> {
        out.u32(11);
        out.u64(it.task());
        out.uuid(it.world());
        out.list(it.blocks(), item0 -> writeBlockPos(out, item0));
      }
      case Action.ReadStructures it -> {
        out.u32(12);
        out.u64(it.task());
        writeChunkPos(out, it.chunk());
      }
      case Action.RollTable it -> {
        out.u32(13);
        out.u64(it.task());
        out.string(it.table());
        writePlace(out, it.place());
        out.u64(it.seed());
      }
      case Action.Stock it -> {
        out.u32(14);
        out.u64(it.task());
        writePlace(out, it.place());
        out.list(it.items(), item0 -> writeIcon(out, item0));
        writeStamp(out, it.stamp());
      }
      case Action.Vet it -> {
        out.u32(15);
        out.u64(it.task());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
        out.bool(it.claimsOnly());
      }
      case Action.Spawn it -> {
        out.u32(16);
        out.string(it.lease());
        writePlace(out, it.place());
        writeCreatureSpec(out, it.spec());
        out.f32(it.health());
      }
      case Action.Adopt it -> {
        out.u32(17);
        out.uuid(it.entity());
        out.string(it.lease());
      }
      case Action.Release it -> {
        out.u32(18);
        out.uuid(it.entity());
      }
      case Action.Despawn it -> {
        out.u32(19);
        out.uuid(it.entity());
      }
      case Action.Inspect it -> {
        out.u32(20);
        out.list(it.entities(), item0 -> out.uuid(item0));
      }
      case Action.Teleport it -> {
        out.u32(21);
        out.uuid(it.entity());
        writePlace(out, it.place());
        out.option(it.facing(), item0 -> writeFacing(out, item0));
      }
      case Action.Shoot it -> {
        out.u32(22);
        writePlace(out, it.from());
        writeBlockPos(out, it.at());
        writeMissile(out, it.missile());
      }
      case Action.Give it -> {
        out.u32(23);
        out.uuid(it.player());
        out.u64(it.after());
        out.list(it.items(), item0 -> writeItem(out, item0));
      }
      case Action.Take it -> {
        out.u32(24);
        out.uuid(it.player());
        out.u64(it.after());
        writeMark(out, it.mark());
        out.u32(it.amount());
      }
      case Action.Relabel it -> {
        out.u32(25);
        out.uuid(it.player());
        writeMark(out, it.mark());
        out.list(it.lore(), item0 -> out.string(item0));
      }
      case Action.SavePlayer it -> {
        out.u32(26);
        out.uuid(it.player());
      }
      case Action.Chat it -> {
        out.u32(27);
        out.uuid(it.player());
        out.string(it.text());
      }
      case Action.Broadcast it -> {
        out.u32(28);
        out.string(it.permission());
        out.string(it.text());
      }
      case Action.ActionBar it -> {
        out.u32(29);
        out.uuid(it.player());
        out.string(it.text());
      }
      case Action.Title it -> {
        out.u32(30);
        out.uuid(it.player());
        out.string(it.title());
        out.string(it.subtitle());
      }
      case Action.Caption it -> {
        out.u32(31);
        out.uuid(it.player());
        out.string(it.title());
        out.string(it.subtitle());
        out.u32(it.ticks());
      }
      case Action.Sound it -> {
        out.u32(32);
        out.uuid(it.player());
        out.string(it.sound());
        out.f32(it.pitch());
      }
      case Action.ShowBar it -> {
        out.u32(33);
        out.uuid(it.player());
        writeBar(out, it.bar());
      }
      case Action.HideBar it -> {
        out.u32(34);
        out.uuid(it.player());
      }
      case Action.SoundAt it -> {
        out.u32(35);
        writePlace(out, it.place());
        out.string(it.sound());
        out.f32(it.volume());
        out.f32(it.pitch());
      }
      case Action.ShowParticles it -> {
        out.u32(36);
        writeParticles(out, it.particles());
      }
      case Action.Highlight it -> {
        out.u32(37);
        out.uuid(it.player());
        out.list(it.blocks(), item0 -> writeBlockPos(out, item0));
        out.u32(it.ticks());
      }
      case Action.Preview it -> {
        out.u32(38);
        out.uuid(it.player());
        out.uuid(it.world());
        writeBlocks(out, it.blocks());
      }
      case Action.ClearPreview it -> {
        out.u32(39);
        out.uuid(it.player());
      }
      case Action.ShowMarkers it -> {
        out.u32(40);
        out.uuid(it.player());
        out.uuid(it.world());
        out.list(it.markers(), item0 -> writeMarker(out, item0));
      }
      case Action.Affect it -> {
        out.u32(41);
        out.uuid(it.player());
        writeStatusEffect(out, it.effect());
      }
      case Action.SetHealing it -> {
        out.u32(42);
        out.uuid(it.player());
        out.bool(it.allowed());
      }
      case Action.ShowMenu it -> {
        out.u32(43);
        out.uuid(it.player());
        out.u64(it.screen());
        writeMenu(out, it.menu());
      }
      case Action.ShowForm it -> {
        out.u32(44);
        out.uuid(it.player());
        out.u64(it.screen());
        writeForm(out, it.form());
      }
      case Action.CloseScreen it -> {
        out.u32(45);
        out.uuid(it.player());
        out.u64(it.screen());
      }
      case Action.RunCommand it -> {
        out.u32(46);
        out.option(it.player(), item0 -> out.uuid(item0));
        out.string(it.command());
      }
      case Action.Pay it -> {
        out.u32(47);
        out.u64(it.task());
        out.uuid(it.player());
        writeCurrency(out, it.currency());
        out.i64(it.hundredths());
      }
      case Action.ReadBalance it -> {
        out.u32(48);
        out.u64(it.task());
        out.uuid(it.player());
        writeCurrency(out, it.currency());
      }
      case Action.Consult it -> {
        out.u32(49);
        out.u64(it.task());
        out.uuid(it.player());
        out.list(it.placeholders(), item0 -> out.string(item0));
      }
      case Action.SetPlaceholders it -> {
        out.u32(50);
        out.option(it.player(), item0 -> out.uuid(item0));
        out.list(it.values(), item0 -> writePlaceholder(out, item0));
      }
      case Action.Propose it -> {
        out.u32(51);
        out.u64(it.task());
        writeProposal(out, it.proposal());
      }
      case Action.Announce it -> {
        out.u32(52);
        writeNotice(out, it.notice());
      }
    }
  }

  static void writeActor(WireWriter out, Actor value) {
    out.option(value.player(), item0 -> out.uuid(item0));
    out.list(value.permissions(), item0 -> out.string(item0));
  }

  static void writeAllegiance(WireWriter out, Allegiance value) {
    switch (value) {
      case Allegiance.Unaligned unused -> {
        out.u32(0);
      }
      case Allegiance.Faction it -> {
        out.u32(1);
        out.string(it.id());
        out.string(it.name());
        out.bool(it.elder());
      }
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
    switch (value) {
      case ApiCall.Item it -> {
        out.u32(0);
        out.string(it.id());
        out.u32(it.amount());
      }
      case ApiCall.Templates unused -> {
        out.u32(1);
      }
      case ApiCall.Spawn it -> {
        out.u32(2);
        out.u64(it.ticket());
        out.string(it.template());
        writePlace(out, it.place());
        out.option(it.rotation(), item0 -> writeRotation(out, item0));
      }
      case ApiCall.Remove it -> {
        out.u32(3);
        out.u64(it.id());
      }
      case ApiCall.Near it -> {
        out.u32(4);
        writePlace(out, it.place());
        out.u32(it.radius());
      }
      case ApiCall.Ruins unused -> {
        out.u32(5);
      }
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
    switch (value) {
      case Currency.Vault unused -> {
        out.u32(0);
      }
      case Currency.PlayerPoints unused -> {
        out.u32(1);
      }
      case Currency.ExcellentEconomy it -> {
        out.u32(2);
        out.string(it.id());
      }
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
    switch (value) {
      case Event.WorldLoaded it -> {
        out.u32(0);
        out.uuid(it.world());
        out.string(it.name());
        writeEnvironment(out, it.environment());
        out.i32(it.minY());
        out.i32(it.maxY());
      }
      case Event.SkySeen it -> {
        out.u32(1);
        out.uuid(it.world());
        writeSky(out, it.sky());
      }
      case Event.WorldUnloaded it -> {
        out.u32(2);
        out.uuid(it.world());
      }
      case Event.ChunkLoaded it -> {
        out.u32(3);
        writeChunkPos(out, it.chunk());
        out.list(it.stamps(), item0 -> writeStamp(out, item0));
        out.bool(it.fromDisk());
        out.u64(it.inhabitedTicks());
      }
      case Event.EntitiesLoaded it -> {
        out.u32(4);
        writeChunkPos(out, it.chunk());
      }
      case Event.ChunkUnloaded it -> {
        out.u32(5);
        writeChunkPos(out, it.chunk());
      }
      case Event.ChunkHeld it -> {
        out.u32(6);
        writeChunkPos(out, it.chunk());
        out.list(it.stamps(), item0 -> writeStamp(out, item0));
      }
      case Event.ChunkNotHeld it -> {
        out.u32(7);
        writeChunkPos(out, it.chunk());
      }
      case Event.BlocksRead it -> {
        out.u32(8);
        out.u64(it.task());
        writeBlocks(out, it.blocks());
      }
      case Event.BlocksWritten it -> {
        out.u32(9);
        out.u64(it.task());
        out.list(it.occupants(), item0 -> writeOccupant(out, item0));
        out.list(it.problems(), item0 -> out.string(item0));
      }
      case Event.BlockWorkFailed it -> {
        out.u32(10);
        out.u64(it.task());
        out.string(it.reason());
      }
      case Event.Probed it -> {
        out.u32(11);
        out.u64(it.task());
        out.list(it.fills(), item0 -> writeFill(out, item0));
      }
      case Event.BiomesRead it -> {
        out.u32(12);
        out.u64(it.task());
        out.list(it.biomes(), item0 -> out.string(item0));
      }
      case Event.LightRead it -> {
        out.u32(13);
        out.u64(it.task());
        out.u32s(it.levels());
      }
      case Event.StructuresRead it -> {
        out.u32(14);
        out.u64(it.task());
        out.list(it.structures(), item0 -> writeWorldStructure(out, item0));
      }
      case Event.TableRolled it -> {
        out.u32(15);
        out.u64(it.task());
        out.option(it.items(), item0 -> out.list(item0, item1 -> writeItem(out, item1)));
      }
      case Event.Stocked it -> {
        out.u32(16);
        out.u64(it.task());
        out.bool(it.done());
      }
      case Event.Vetted it -> {
        out.u32(17);
        out.u64(it.task());
        out.option(it.objection(), item0 -> writeObjection(out, item0));
      }
      case Event.BlockPlaced it -> {
        out.u32(18);
        writePlace(out, it.place());
        out.string(it.block());
        out.uuid(it.by());
      }
      case Event.BlockBroken it -> {
        out.u32(19);
        writePlace(out, it.place());
        out.string(it.block());
        out.uuid(it.by());
      }
      case Event.Powered it -> {
        out.u32(20);
        writePlace(out, it.place());
      }
      case Event.PlayerJoined it -> {
        out.u32(21);
        out.uuid(it.player());
        out.string(it.name());
        writePlayerState(out, it.state());
        out.u64(it.grantNumber());
        out.bool(it.fromDisk());
        out.bool(it.bedrock());
      }
      case Event.PlayerMoved it -> {
        out.u32(22);
        out.uuid(it.player());
        writePlayerState(out, it.state());
      }
      case Event.PlayerQuit it -> {
        out.u32(23);
        out.uuid(it.player());
      }
      case Event.Carries it -> {
        out.u32(24);
        out.uuid(it.player());
        writePack(out, it.pack());
      }
      case Event.StandingChanged it -> {
        out.u32(25);
        out.uuid(it.player());
        writeStanding(out, it.standing());
      }
      case Event.PlayerAims it -> {
        out.u32(26);
        out.uuid(it.player());
        out.option(it.block(), item0 -> writeBlockPos(out, item0));
      }
      case Event.Given it -> {
        out.u32(27);
        out.uuid(it.player());
        out.u64(it.grantNumber());
        writeGiveOutcome(out, it.outcome());
      }
      case Event.ScreenClicked it -> {
        out.u32(28);
        writeActor(out, it.actor());
        writeScreenClick(out, it.click());
      }
      case Event.ScreenClosed it -> {
        out.u32(29);
        out.uuid(it.player());
        out.u64(it.screen());
      }
      case Event.FormFailed it -> {
        out.u32(30);
        out.uuid(it.player());
        out.u64(it.screen());
      }
      case Event.PluginsChanged it -> {
        out.u32(31);
        out.list(it.plugins(), item0 -> out.string(item0));
      }
      case Event.TimeSpent it -> {
        out.u32(32);
        out.u32(it.ticks());
        out.u64(it.lookingNanos());
        out.u64(it.applyingNanos());
        out.u64(it.blockWorkNanos());
        out.u32(it.queuedBlockWork());
      }
      case Event.Paid it -> {
        out.u32(33);
        out.u64(it.task());
        writePayOutcome(out, it.outcome());
      }
      case Event.BalanceRead it -> {
        out.u32(34);
        out.u64(it.task());
        out.option(it.hundredths(), item0 -> out.i64(item0));
      }
      case Event.Consulted it -> {
        out.u32(35);
        out.u64(it.task());
        out.list(it.values(), item0 -> out.option(item0, item1 -> out.string(item1)));
      }
      case Event.Decided it -> {
        out.u32(36);
        out.u64(it.task());
        out.bool(it.allowed());
      }
      case Event.Spawned it -> {
        out.u32(37);
        out.string(it.lease());
        out.uuid(it.entity());
      }
      case Event.SpawnRefused it -> {
        out.u32(38);
        out.string(it.lease());
        writeSpawnRefusal(out, it.refusal());
      }
      case Event.CreatureAppeared it -> {
        out.u32(39);
        out.uuid(it.entity());
        out.string(it.lease());
        writePlace(out, it.place());
      }
      case Event.CreatureHurt it -> {
        out.u32(40);
        out.uuid(it.entity());
        out.option(it.by(), item0 -> out.uuid(item0));
        out.f32(it.damage());
        out.f32(it.health());
      }
      case Event.CreatureDied it -> {
        out.u32(41);
        out.uuid(it.entity());
        out.option(it.killer(), item0 -> out.uuid(item0));
      }
      case Event.CreatureLeft it -> {
        out.u32(42);
        out.uuid(it.entity());
        writeDeparture(out, it.departure());
      }
      case Event.CreatureSeen it -> {
        out.u32(43);
        out.uuid(it.entity());
        writePlace(out, it.place());
        out.f32(it.health());
        out.bool(it.busy());
      }
      case Event.CreatureTamed it -> {
        out.u32(44);
        out.uuid(it.entity());
        out.uuid(it.by());
      }
      case Event.CreatureConverted it -> {
        out.u32(45);
        out.uuid(it.entity());
        out.uuid(it.into());
      }
      case Event.CreatureSplit it -> {
        out.u32(46);
        out.string(it.lease());
        out.list(it.children(), item0 -> out.uuid(item0));
      }
      case Event.CreatureSummoned it -> {
        out.u32(47);
        out.uuid(it.entity());
        out.string(it.mob());
        writePlace(out, it.place());
      }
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
    switch (value) {
      case Missile.Arrow it -> {
        out.u32(0);
        out.option(it.tipped(), item0 -> writeStatusEffect(out, item0));
      }
      case Missile.Trident unused -> {
        out.u32(1);
      }
      case Missile.FireCharge unused -> {
        out.u32(2);
      }
    }
  }

  static void writeNotice(WireWriter out, Notice value) {
    switch (value) {
      case Notice.Ordered it -> {
        out.u32(0);
        out.u64(it.ticket());
        out.option(it.anchor(), item0 -> writeAnchorInfo(out, item0));
        out.string(it.refusal());
      }
      case Notice.Spawned it -> {
        out.u32(1);
        writeAnchorInfo(out, it.anchor());
      }
      case Notice.StageStarted it -> {
        out.u32(2);
        writeAnchorInfo(out, it.anchor());
      }
      case Notice.Cleared it -> {
        out.u32(3);
        writeAnchorInfo(out, it.anchor());
        out.list(it.players(), item0 -> out.uuid(item0));
      }
      case Notice.SentinelFelled it -> {
        out.u32(4);
        out.u64(it.site());
        out.option(it.killer(), item0 -> out.uuid(item0));
      }
      case Notice.VaultExtracted it -> {
        out.u32(5);
        out.u64(it.site());
        out.u32(it.stratum());
        out.uuid(it.player());
        out.u64(it.net());
      }
      case Notice.StratumReached it -> {
        out.u32(6);
        out.u64(it.site());
        out.u32(it.stratum());
        out.uuid(it.player());
      }
    }
  }

  static void writeNpc(WireWriter out, Npc value) {
    out.f32(value.yaw());
    out.bool(value.citizens());
    out.option(value.skin(), item0 -> out.string(item0));
  }

  static void writeObjection(WireWriter out, Objection value) {
    switch (value) {
      case Objection.Border unused -> {
        out.u32(0);
      }
      case Objection.Structure it -> {
        out.u32(1);
        out.string(it.name());
      }
      case Objection.Claim it -> {
        out.u32(2);
        out.string(it.by());
      }
      case Objection.HookFailed it -> {
        out.u32(3);
        out.string(it.by());
        out.string(it.reason());
      }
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
    switch (value) {
      case PayOutcome.Done unused -> {
        out.u32(0);
      }
      case PayOutcome.Lacking unused -> {
        out.u32(1);
      }
      case PayOutcome.Refused it -> {
        out.u32(2);
        out.string(it.reason());
      }
      case PayOutcome.Unknown it -> {
        out.u32(3);
        out.string(it.reason());
      }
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
    switch (value) {
      case Proposal.Spawn it -> {
        out.u32(0);
        out.string(it.template());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
      }
      case Proposal.Loot it -> {
        out.u32(1);
        out.uuid(it.player());
        out.option(it.anchor(), item0 -> writeAnchorInfo(out, item0));
        out.string(it.table());
        out.list(it.items(), item0 -> writeItem(out, item0));
      }
    }
  }

  static void writeQuery(WireWriter out, Query value) {
    switch (value) {
      case Query.Change it -> {
        out.u32(0);
        out.uuid(it.world());
        out.list(it.blocks(), item0 -> writeBlockPos(out, item0));
        writeRoute(out, it.route());
        out.option(it.actor(), item0 -> writeActor(out, item0));
      }
      case Query.Use it -> {
        out.u32(1);
        writeActor(out, it.actor());
        writeClick(out, it.click());
      }
      case Query.UseItem it -> {
        out.u32(2);
        writeActor(out, it.actor());
        writeItem(out, it.item());
        out.bool(it.sneaking());
      }
      case Query.UseCreature it -> {
        out.u32(3);
        writeActor(out, it.actor());
        out.uuid(it.entity());
      }
      case Query.Brush it -> {
        out.u32(4);
        writeActor(out, it.actor());
        writePlace(out, it.place());
      }
      case Query.Drops it -> {
        out.u32(5);
        out.uuid(it.entity());
        out.option(it.killer(), item0 -> out.uuid(item0));
        out.u32(it.looting());
      }
      case Query.Gesture it -> {
        out.u32(6);
        out.uuid(it.player());
        writeGesture(out, it.gesture());
      }
      case Query.Command it -> {
        out.u32(7);
        writeActor(out, it.actor());
        writeRoot(out, it.root());
        out.list(it.args(), item0 -> out.string(item0));
      }
      case Query.Complete it -> {
        out.u32(8);
        writeActor(out, it.actor());
        writeRoot(out, it.root());
        out.list(it.args(), item0 -> out.string(item0));
      }
      case Query.Anchor it -> {
        out.u32(9);
        out.u64(it.id());
      }
      case Query.AnchorAt it -> {
        out.u32(10);
        writePlace(out, it.place());
      }
      case Query.Sites unused -> {
        out.u32(11);
      }
      case Query.Api it -> {
        out.u32(12);
        writeApiCall(out, it.call());
      }
    }
  }

  static void writeReply(WireWriter out, Reply value) {
    switch (value) {
      case Reply.Actions it -> {
        out.u32(0);
        out.list(it.actions(), item0 -> writeAction(out, item0));
      }
      case Reply.Verdict it -> {
        out.u32(1);
        writeVerdict(out, it.verdict());
      }
      case Reply.Rebuilt it -> {
        out.u32(2);
        out.string(it.message());
      }
      case Reply.Down it -> {
        out.u32(3);
        out.string(it.message());
      }
    }
  }

  static void writeRequest(WireWriter out, Request value) {
    switch (value) {
      case Request.Tick it -> {
        out.u32(0);
        out.u64(it.now());
        out.list(it.events(), item0 -> writeEvent(out, item0));
      }
      case Request.Ask it -> {
        out.u32(1);
        out.u64(it.now());
        out.list(it.events(), item0 -> writeEvent(out, item0));
        writeQuery(out, it.query());
      }
      case Request.Stop it -> {
        out.u32(2);
        out.u64(it.now());
        out.list(it.events(), item0 -> writeEvent(out, item0));
      }
      case Request.Drill unused -> {
        out.u32(3);
      }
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
    switch (value) {
      case Route.Break unused -> {
        out.u32(0);
      }
      case Route.Place it -> {
        out.u32(1);
        out.string(it.block());
      }
      case Route.Bucket unused -> {
        out.u32(2);
      }
      case Route.Piston unused -> {
        out.u32(3);
      }
      case Route.Explosion unused -> {
        out.u32(4);
      }
      case Route.Flow unused -> {
        out.u32(5);
      }
      case Route.Fire unused -> {
        out.u32(6);
      }
      case Route.Entity unused -> {
        out.u32(7);
      }
      case Route.Step it -> {
        out.u32(8);
        out.string(it.block());
      }
      case Route.Growth unused -> {
        out.u32(9);
      }
      case Route.Nature unused -> {
        out.u32(10);
      }
      case Route.Dispense it -> {
        out.u32(11);
        out.string(it.item());
      }
      case Route.Portal unused -> {
        out.u32(12);
      }
      case Route.Edit unused -> {
        out.u32(13);
      }
      case Route.Transfer unused -> {
        out.u32(14);
      }
      case Route.Open unused -> {
        out.u32(15);
      }
      case Route.Fixture unused -> {
        out.u32(16);
      }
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
    switch (value) {
      case Started.Running it -> {
        out.u32(0);
        writeSetup(out, it.setup());
      }
      case Started.Refused it -> {
        out.u32(1);
        out.string(it.reason());
      }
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
    switch (value) {
      case Verdict.Allow unused -> {
        out.u32(0);
      }
      case Verdict.Deny unused -> {
        out.u32(1);
      }
      case Verdict.DenyBlocks it -> {
        out.u32(2);
        out.u32s(it.indices());
      }
      case Verdict.Lines it -> {
        out.u32(3);
        out.list(it.lines(), item0 -> out.string(item0));
      }
      case Verdict.Anchor it -> {
        out.u32(4);
        out.option(it.anchor(), item0 -> writeAnchorInfo(out, item0));
      }
      case Verdict.Anchors it -> {
        out.u32(5);
        out.list(it.anchors(), item0 -> writeAnchorInfo(out, item0));
      }
      case Verdict.Sites it -> {
        out.u32(6);
        out.list(it.sites(), item0 -> writeSiteInfo(out, item0));
      }
      case Verdict.Items it -> {
        out.u32(7);
        out.list(it.items(), item0 -> writeItem(out, item0));
      }
      case Verdict.Find it -> {
        out.u32(8);
        out.bool(it.sparesBrush());
      }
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
