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
      case Action.Watch it -> {
        out.u32(2);
        writeChunkPos(out, it.chunk());
        out.list(it.boxes(), item0 -> writeWatchedBox(out, item0));
      }
      case Action.HoldChunk it -> {
        out.u32(3);
        writeChunkPos(out, it.chunk());
        out.bool(it.blocking());
      }
      case Action.ReleaseChunk it -> {
        out.u32(4);
        writeChunkPos(out, it.chunk());
      }
      case Action.ReadBlocks it -> {
        out.u32(5);
        out.u64(it.task());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
        out.bool(it.capture());
      }
      case Action.WriteBlocks it -> {
        out.u32(6);
        out.u64(it.task());
        out.uuid(it.world());
        writeBlocks(out, it.blocks());
        writeStamp(out, it.stamp());
      }
      case Action.Probe it -> {
        out.u32(7);
        out.u64(it.task());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
      }
      case Action.ReadBiomes it -> {
        out.u32(8);
        out.u64(it.task());
        out.uuid(it.world());
        out.i32(it.x());
        out.i32(it.z());
      }
      case Action.Vet it -> {
        out.u32(9);
        out.u64(it.task());
        out.uuid(it.world());
        writeBounds(out, it.bounds());
        out.bool(it.claimsOnly());
      }
      case Action.Spawn it -> {
        out.u32(10);
        out.string(it.lease());
        writePlace(out, it.place());
        writeCreatureSpec(out, it.spec());
        out.f32(it.health());
      }
      case Action.Adopt it -> {
        out.u32(11);
        out.uuid(it.entity());
        out.string(it.lease());
      }
      case Action.Despawn it -> {
        out.u32(12);
        out.uuid(it.entity());
      }
      case Action.Inspect it -> {
        out.u32(13);
        out.list(it.entities(), item0 -> out.uuid(item0));
      }
      case Action.Teleport it -> {
        out.u32(14);
        out.uuid(it.entity());
        writePlace(out, it.place());
      }
      case Action.Give it -> {
        out.u32(15);
        out.uuid(it.player());
        out.u64(it.after());
        out.list(it.items(), item0 -> writeItem(out, item0));
      }
      case Action.SavePlayer it -> {
        out.u32(16);
        out.uuid(it.player());
      }
      case Action.Chat it -> {
        out.u32(17);
        out.uuid(it.player());
        out.string(it.text());
      }
      case Action.Broadcast it -> {
        out.u32(18);
        out.string(it.permission());
        out.string(it.text());
      }
      case Action.ActionBar it -> {
        out.u32(19);
        out.uuid(it.player());
        out.string(it.text());
      }
      case Action.Title it -> {
        out.u32(20);
        out.uuid(it.player());
        out.string(it.title());
        out.string(it.subtitle());
      }
      case Action.Sound it -> {
        out.u32(21);
        out.uuid(it.player());
        out.string(it.sound());
        out.f32(it.pitch());
      }
      case Action.ShowBar it -> {
        out.u32(22);
        out.uuid(it.player());
        writeBar(out, it.bar());
      }
      case Action.HideBar it -> {
        out.u32(23);
        out.uuid(it.player());
      }
    }
  }

  static void writeActor(WireWriter out, Actor value) {
    out.option(value.player(), item0 -> out.uuid(item0));
    out.list(value.permissions(), item0 -> out.string(item0));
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

  static void writeCreatureSpec(WireWriter out, CreatureSpec value) {
    out.string(value.mob());
    out.option(value.name(), item0 -> out.string(item0));
    out.option(value.maxHealth(), item0 -> out.f32(item0));
    out.f32(value.healthScale());
    out.f32(value.damageScale());
    out.option(value.size(), item0 -> out.u32(item0));
    out.list(value.equipment(), item0 -> writeEquipped(out, item0));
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
      case Event.WorldUnloaded it -> {
        out.u32(1);
        out.uuid(it.world());
      }
      case Event.ChunkLoaded it -> {
        out.u32(2);
        writeChunkPos(out, it.chunk());
        out.list(it.stamps(), item0 -> writeStamp(out, item0));
        out.bool(it.fromDisk());
        out.u64(it.inhabitedTicks());
      }
      case Event.ChunkUnloaded it -> {
        out.u32(3);
        writeChunkPos(out, it.chunk());
      }
      case Event.ChunkHeld it -> {
        out.u32(4);
        writeChunkPos(out, it.chunk());
        out.list(it.stamps(), item0 -> writeStamp(out, item0));
      }
      case Event.ChunkNotHeld it -> {
        out.u32(5);
        writeChunkPos(out, it.chunk());
      }
      case Event.BlocksRead it -> {
        out.u32(6);
        out.u64(it.task());
        writeBlocks(out, it.blocks());
      }
      case Event.BlocksWritten it -> {
        out.u32(7);
        out.u64(it.task());
        out.list(it.occupants(), item0 -> writeOccupant(out, item0));
        out.list(it.problems(), item0 -> out.string(item0));
      }
      case Event.BlockWorkFailed it -> {
        out.u32(8);
        out.u64(it.task());
        out.string(it.reason());
      }
      case Event.Probed it -> {
        out.u32(9);
        out.u64(it.task());
        out.list(it.fills(), item0 -> writeFill(out, item0));
      }
      case Event.BiomesRead it -> {
        out.u32(10);
        out.u64(it.task());
        out.list(it.biomes(), item0 -> out.string(item0));
      }
      case Event.Vetted it -> {
        out.u32(11);
        out.u64(it.task());
        out.option(it.objection(), item0 -> writeObjection(out, item0));
      }
      case Event.BlockPlaced it -> {
        out.u32(12);
        writePlace(out, it.place());
        out.string(it.block());
      }
      case Event.PlayerJoined it -> {
        out.u32(13);
        out.uuid(it.player());
        out.string(it.name());
        writePlayerState(out, it.state());
        out.u64(it.grantNumber());
        out.bool(it.fromDisk());
      }
      case Event.PlayerMoved it -> {
        out.u32(14);
        out.uuid(it.player());
        writePlayerState(out, it.state());
      }
      case Event.PlayerQuit it -> {
        out.u32(15);
        out.uuid(it.player());
      }
      case Event.Given it -> {
        out.u32(16);
        out.uuid(it.player());
        out.u64(it.grantNumber());
        writeGiveOutcome(out, it.outcome());
      }
      case Event.Spawned it -> {
        out.u32(17);
        out.string(it.lease());
        out.uuid(it.entity());
      }
      case Event.SpawnRefused it -> {
        out.u32(18);
        out.string(it.lease());
        writeSpawnRefusal(out, it.refusal());
      }
      case Event.CreatureAppeared it -> {
        out.u32(19);
        out.uuid(it.entity());
      }
      case Event.CreatureHurt it -> {
        out.u32(20);
        out.uuid(it.entity());
        out.option(it.by(), item0 -> out.uuid(item0));
        out.f32(it.damage());
        out.f32(it.health());
      }
      case Event.CreatureDied it -> {
        out.u32(21);
        out.uuid(it.entity());
        out.option(it.killer(), item0 -> out.uuid(item0));
      }
      case Event.CreatureLeft it -> {
        out.u32(22);
        out.uuid(it.entity());
        writeDeparture(out, it.departure());
      }
      case Event.CreatureSeen it -> {
        out.u32(23);
        out.uuid(it.entity());
        writePlace(out, it.place());
        out.f32(it.health());
      }
      case Event.CreatureConverted it -> {
        out.u32(24);
        out.uuid(it.entity());
        out.uuid(it.into());
      }
      case Event.CreatureSplit it -> {
        out.u32(25);
        out.string(it.lease());
        out.list(it.children(), item0 -> out.uuid(item0));
      }
      case Event.CreatureSummoned it -> {
        out.u32(26);
        out.uuid(it.entity());
        out.string(it.mob());
        writePlace(out, it.place());
      }
    }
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

  static void writeGiveOutcome(WireWriter out, GiveOutcome value) {
    switch (value) {
      case DONE -> out.u32(0);
      case NO_ROOM -> out.u32(1);
      case UNKNOWN_ITEM -> out.u32(2);
      case OUT_OF_STEP -> out.u32(3);
    }
  }

  static void writeItem(WireWriter out, Item value) {
    out.string(value.id());
    out.u32(value.amount());
    out.option(value.name(), item0 -> out.string(item0));
    out.list(value.lore(), item0 -> out.string(item0));
    out.list(value.enchantments(), item0 -> writeEnchantment(out, item0));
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

  static void writePlace(WireWriter out, Place value) {
    out.uuid(value.world());
    writeBlockPos(out, value.pos());
  }

  static void writePlayerState(WireWriter out, PlayerState value) {
    writePlace(out, value.place());
    out.bool(value.spectator());
    out.u32(value.level());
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
      case Query.Command it -> {
        out.u32(2);
        writeActor(out, it.actor());
        out.list(it.args(), item0 -> out.string(item0));
      }
      case Query.Complete it -> {
        out.u32(3);
        writeActor(out, it.actor());
        out.list(it.args(), item0 -> out.string(item0));
      }
      case Query.Anchor it -> {
        out.u32(4);
        out.u64(it.id());
      }
      case Query.AnchorAt it -> {
        out.u32(5);
        writePlace(out, it.place());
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

  static void writeSetup(WireWriter out, Setup value) {
    out.list(value.permissions(), item0 -> out.string(item0));
    out.string(value.grantKey());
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
    }
  }

  static void writeWatchedBox(WireWriter out, WatchedBox value) {
    writeBounds(out, value.bounds());
    out.bool(value.locked());
  }

  private Encoder() {}
}
