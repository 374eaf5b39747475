// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Reads each type of the protocol. */
final class Decoder {
  static Action readAction(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Action.Log(
          readLogLevel(in),
          in.string());
      case 1 -> new Action.SetBudget(
          in.u32());
      case 2 -> new Action.Watch(
          readChunkPos(in),
          in.list(() -> readWatchedBox(in)));
      case 3 -> new Action.HoldChunk(
          readChunkPos(in),
          in.bool());
      case 4 -> new Action.ReleaseChunk(
          readChunkPos(in));
      case 5 -> new Action.ReadBlocks(
          in.u64(),
          in.uuid(),
          readBounds(in),
          in.bool());
      case 6 -> new Action.WriteBlocks(
          in.u64(),
          in.uuid(),
          readBlocks(in),
          readStamp(in));
      case 7 -> new Action.Probe(
          in.u64(),
          in.uuid(),
          readBounds(in));
      case 8 -> new Action.ReadBiomes(
          in.u64(),
          in.uuid(),
          in.i32(),
          in.i32());
      case 9 -> new Action.Vet(
          in.u64(),
          in.uuid(),
          readBounds(in),
          in.bool());
      case 10 -> new Action.Spawn(
          in.string(),
          readPlace(in),
          readCreatureSpec(in),
          in.f32());
      case 11 -> new Action.Adopt(
          in.uuid(),
          in.string());
      case 12 -> new Action.Despawn(
          in.uuid());
      case 13 -> new Action.Inspect(
          in.list(() -> in.uuid()));
      case 14 -> new Action.Teleport(
          in.uuid(),
          readPlace(in));
      case 15 -> new Action.Give(
          in.uuid(),
          in.u64(),
          in.list(() -> readItem(in)));
      case 16 -> new Action.SavePlayer(
          in.uuid());
      case 17 -> new Action.Chat(
          in.uuid(),
          in.string());
      case 18 -> new Action.Broadcast(
          in.string(),
          in.string());
      case 19 -> new Action.ActionBar(
          in.uuid(),
          in.string());
      case 20 -> new Action.Title(
          in.uuid(),
          in.string(),
          in.string());
      case 21 -> new Action.Sound(
          in.uuid(),
          in.string(),
          in.f32());
      case 22 -> new Action.ShowBar(
          in.uuid(),
          readBar(in));
      case 23 -> new Action.HideBar(
          in.uuid());
      default -> throw new WireException("Action has no variant " + tag);
    };
  }

  static Actor readActor(WireReader in) {
    return new Actor(
        in.bool() ? in.uuid() : null,
        in.list(() -> in.string()));
  }

  static AnchorInfo readAnchorInfo(WireReader in) {
    return new AnchorInfo(
        in.u64(),
        in.string(),
        in.uuid(),
        readBounds(in),
        readRotation(in),
        readAnchorState(in),
        in.u32(),
        in.bool(),
        in.bool());
  }

  static AnchorState readAnchorState(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> AnchorState.DORMANT;
      case 1 -> AnchorState.ACTIVE;
      case 2 -> AnchorState.CLEARED;
      case 3 -> AnchorState.RECYCLED;
      default -> throw new WireException("AnchorState has no variant " + tag);
    };
  }

  static Bar readBar(WireReader in) {
    return new Bar(
        in.string(),
        in.f32(),
        readBarColor(in),
        readBarStyle(in));
  }

  static BarColor readBarColor(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> BarColor.PINK;
      case 1 -> BarColor.BLUE;
      case 2 -> BarColor.RED;
      case 3 -> BarColor.GREEN;
      case 4 -> BarColor.YELLOW;
      case 5 -> BarColor.PURPLE;
      case 6 -> BarColor.WHITE;
      default -> throw new WireException("BarColor has no variant " + tag);
    };
  }

  static BarStyle readBarStyle(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> BarStyle.SOLID;
      case 1 -> BarStyle.SEGMENTED6;
      case 2 -> BarStyle.SEGMENTED10;
      case 3 -> BarStyle.SEGMENTED12;
      case 4 -> BarStyle.SEGMENTED20;
      default -> throw new WireException("BarStyle has no variant " + tag);
    };
  }

  static BlockEntity readBlockEntity(WireReader in) {
    return new BlockEntity(
        in.u32(),
        in.bytes());
  }

  static BlockPos readBlockPos(WireReader in) {
    return new BlockPos(
        in.i32(),
        in.i32(),
        in.i32());
  }

  static Blocks readBlocks(WireReader in) {
    return new Blocks(
        readBounds(in),
        in.list(() -> in.string()),
        in.u32s(),
        in.list(() -> readBlockEntity(in)));
  }

  static Bounds readBounds(WireReader in) {
    return new Bounds(
        readBlockPos(in),
        readBlockPos(in));
  }

  static Catalog readCatalog(WireReader in) {
    return new Catalog(
        in.list(() -> in.string()),
        in.list(() -> readItemKind(in)),
        in.list(() -> in.string()),
        in.list(() -> in.string()),
        in.list(() -> in.string()));
  }

  static ChunkPos readChunkPos(WireReader in) {
    return new ChunkPos(
        in.uuid(),
        in.i32(),
        in.i32());
  }

  static Click readClick(WireReader in) {
    return new Click(
        readPlace(in),
        in.string(),
        in.bool() ? in.string() : null,
        in.bool(),
        in.bool());
  }

  static CreatureSpec readCreatureSpec(WireReader in) {
    return new CreatureSpec(
        in.string(),
        in.bool() ? in.string() : null,
        in.bool() ? in.f32() : null,
        in.f32(),
        in.f32(),
        in.bool() ? in.u32() : null,
        in.list(() -> readEquipped(in)));
  }

  static Departure readDeparture(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Departure.UNLOADED;
      case 1 -> Departure.EXPLODED;
      case 2 -> Departure.VANISHED;
      default -> throw new WireException("Departure has no variant " + tag);
    };
  }

  static Enchantment readEnchantment(WireReader in) {
    return new Enchantment(
        in.string(),
        in.u32());
  }

  static Environment readEnvironment(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Environment.NORMAL;
      case 1 -> Environment.NETHER;
      case 2 -> Environment.END;
      case 3 -> Environment.CUSTOM;
      default -> throw new WireException("Environment has no variant " + tag);
    };
  }

  static EquipmentSlot readEquipmentSlot(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> EquipmentSlot.MAIN_HAND;
      case 1 -> EquipmentSlot.OFF_HAND;
      case 2 -> EquipmentSlot.HEAD;
      case 3 -> EquipmentSlot.CHEST;
      case 4 -> EquipmentSlot.LEGS;
      case 5 -> EquipmentSlot.FEET;
      default -> throw new WireException("EquipmentSlot has no variant " + tag);
    };
  }

  static Equipped readEquipped(WireReader in) {
    return new Equipped(
        readEquipmentSlot(in),
        readItem(in));
  }

  static Event readEvent(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Event.WorldLoaded(
          in.uuid(),
          in.string(),
          readEnvironment(in),
          in.i32(),
          in.i32());
      case 1 -> new Event.WorldUnloaded(
          in.uuid());
      case 2 -> new Event.ChunkLoaded(
          readChunkPos(in),
          in.list(() -> readStamp(in)),
          in.bool(),
          in.u64());
      case 3 -> new Event.ChunkUnloaded(
          readChunkPos(in));
      case 4 -> new Event.ChunkHeld(
          readChunkPos(in),
          in.list(() -> readStamp(in)));
      case 5 -> new Event.ChunkNotHeld(
          readChunkPos(in));
      case 6 -> new Event.BlocksRead(
          in.u64(),
          readBlocks(in));
      case 7 -> new Event.BlocksWritten(
          in.u64(),
          in.list(() -> readOccupant(in)),
          in.list(() -> in.string()));
      case 8 -> new Event.BlockWorkFailed(
          in.u64(),
          in.string());
      case 9 -> new Event.Probed(
          in.u64(),
          in.list(() -> readFill(in)));
      case 10 -> new Event.BiomesRead(
          in.u64(),
          in.list(() -> in.string()));
      case 11 -> new Event.Vetted(
          in.u64(),
          in.bool() ? readObjection(in) : null);
      case 12 -> new Event.BlockPlaced(
          readPlace(in),
          in.string());
      case 13 -> new Event.PlayerJoined(
          in.uuid(),
          in.string(),
          readPlayerState(in),
          in.u64(),
          in.bool());
      case 14 -> new Event.PlayerMoved(
          in.uuid(),
          readPlayerState(in));
      case 15 -> new Event.PlayerQuit(
          in.uuid());
      case 16 -> new Event.Given(
          in.uuid(),
          in.u64(),
          readGiveOutcome(in));
      case 17 -> new Event.Spawned(
          in.string(),
          in.uuid());
      case 18 -> new Event.SpawnRefused(
          in.string(),
          readSpawnRefusal(in));
      case 19 -> new Event.CreatureAppeared(
          in.uuid());
      case 20 -> new Event.CreatureHurt(
          in.uuid(),
          in.bool() ? in.uuid() : null,
          in.f32(),
          in.f32());
      case 21 -> new Event.CreatureDied(
          in.uuid(),
          in.bool() ? in.uuid() : null);
      case 22 -> new Event.CreatureLeft(
          in.uuid(),
          readDeparture(in));
      case 23 -> new Event.CreatureSeen(
          in.uuid(),
          readPlace(in),
          in.f32());
      case 24 -> new Event.CreatureConverted(
          in.uuid(),
          in.uuid());
      case 25 -> new Event.CreatureSplit(
          in.string(),
          in.list(() -> in.uuid()));
      case 26 -> new Event.CreatureSummoned(
          in.uuid(),
          in.string(),
          readPlace(in));
      default -> throw new WireException("Event has no variant " + tag);
    };
  }

  static Fill readFill(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Fill.OPEN;
      case 1 -> Fill.COVER;
      case 2 -> Fill.PARTIAL;
      case 3 -> Fill.SOLID;
      case 4 -> Fill.WATER;
      case 5 -> Fill.LAVA;
      case 6 -> Fill.HAZARD;
      case 7 -> Fill.UNKNOWN;
      default -> throw new WireException("Fill has no variant " + tag);
    };
  }

  static GiveOutcome readGiveOutcome(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> GiveOutcome.DONE;
      case 1 -> GiveOutcome.NO_ROOM;
      case 2 -> GiveOutcome.UNKNOWN_ITEM;
      case 3 -> GiveOutcome.OUT_OF_STEP;
      default -> throw new WireException("GiveOutcome has no variant " + tag);
    };
  }

  static Item readItem(WireReader in) {
    return new Item(
        in.string(),
        in.u32(),
        in.bool() ? in.string() : null,
        in.list(() -> in.string()),
        in.list(() -> readEnchantment(in)));
  }

  static ItemKind readItemKind(WireReader in) {
    return new ItemKind(
        in.string(),
        in.u32());
  }

  static LogLevel readLogLevel(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> LogLevel.INFO;
      case 1 -> LogLevel.WARNING;
      case 2 -> LogLevel.ERROR;
      default -> throw new WireException("LogLevel has no variant " + tag);
    };
  }

  static Objection readObjection(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Objection.Border();
      case 1 -> new Objection.Structure(
          in.string());
      case 2 -> new Objection.Claim(
          in.string());
      case 3 -> new Objection.HookFailed(
          in.string(),
          in.string());
      default -> throw new WireException("Objection has no variant " + tag);
    };
  }

  static Occupant readOccupant(WireReader in) {
    return new Occupant(
        in.uuid(),
        readBlockPos(in));
  }

  static Place readPlace(WireReader in) {
    return new Place(
        in.uuid(),
        readBlockPos(in));
  }

  static PlayerState readPlayerState(WireReader in) {
    return new PlayerState(
        readPlace(in),
        in.bool(),
        in.u32());
  }

  static Query readQuery(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Query.Change(
          in.uuid(),
          in.list(() -> readBlockPos(in)),
          readRoute(in),
          in.bool() ? readActor(in) : null);
      case 1 -> new Query.Use(
          readActor(in),
          readClick(in));
      case 2 -> new Query.Command(
          readActor(in),
          in.list(() -> in.string()));
      case 3 -> new Query.Complete(
          readActor(in),
          in.list(() -> in.string()));
      case 4 -> new Query.Anchor(
          in.u64());
      case 5 -> new Query.AnchorAt(
          readPlace(in));
      default -> throw new WireException("Query has no variant " + tag);
    };
  }

  static Reply readReply(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Reply.Actions(
          in.list(() -> readAction(in)));
      case 1 -> new Reply.Verdict(
          readVerdict(in));
      case 2 -> new Reply.Rebuilt(
          in.string());
      case 3 -> new Reply.Down(
          in.string());
      default -> throw new WireException("Reply has no variant " + tag);
    };
  }

  static Request readRequest(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Request.Tick(
          in.u64(),
          in.list(() -> readEvent(in)));
      case 1 -> new Request.Ask(
          in.u64(),
          in.list(() -> readEvent(in)),
          readQuery(in));
      case 2 -> new Request.Stop(
          in.u64(),
          in.list(() -> readEvent(in)));
      case 3 -> new Request.Drill();
      default -> throw new WireException("Request has no variant " + tag);
    };
  }

  static Rotation readRotation(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Rotation.NONE;
      case 1 -> Rotation.QUARTER;
      case 2 -> Rotation.HALF;
      case 3 -> Rotation.THREE_QUARTERS;
      default -> throw new WireException("Rotation has no variant " + tag);
    };
  }

  static Route readRoute(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Route.Break();
      case 1 -> new Route.Place(
          in.string());
      case 2 -> new Route.Bucket();
      case 3 -> new Route.Piston();
      case 4 -> new Route.Explosion();
      case 5 -> new Route.Flow();
      case 6 -> new Route.Fire();
      case 7 -> new Route.Entity();
      case 8 -> new Route.Step(
          in.string());
      case 9 -> new Route.Growth();
      case 10 -> new Route.Nature();
      case 11 -> new Route.Dispense(
          in.string());
      case 12 -> new Route.Portal();
      case 13 -> new Route.Edit();
      case 14 -> new Route.Transfer();
      case 15 -> new Route.Open();
      case 16 -> new Route.Fixture();
      default -> throw new WireException("Route has no variant " + tag);
    };
  }

  static Setup readSetup(WireReader in) {
    return new Setup(
        in.list(() -> in.string()),
        in.string());
  }

  static SpawnRefusal readSpawnRefusal(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> SpawnRefusal.PEACEFUL;
      case 1 -> SpawnRefusal.CANCELLED;
      case 2 -> SpawnRefusal.UNKNOWN_MOB;
      case 3 -> SpawnRefusal.CHUNK_NOT_LOADED;
      default -> throw new WireException("SpawnRefusal has no variant " + tag);
    };
  }

  static Stamp readStamp(WireReader in) {
    return new Stamp(
        in.string(),
        in.u32());
  }

  static Started readStarted(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Started.Running(
          readSetup(in));
      case 1 -> new Started.Refused(
          in.string());
      default -> throw new WireException("Started has no variant " + tag);
    };
  }

  static Startup readStartup(WireReader in) {
    return new Startup(
        in.string(),
        in.string(),
        in.u64(),
        in.uuid(),
        in.bool(),
        readCatalog(in));
  }

  static Verdict readVerdict(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Verdict.Allow();
      case 1 -> new Verdict.Deny();
      case 2 -> new Verdict.DenyBlocks(
          in.u32s());
      case 3 -> new Verdict.Lines(
          in.list(() -> in.string()));
      case 4 -> new Verdict.Anchor(
          in.bool() ? readAnchorInfo(in) : null);
      default -> throw new WireException("Verdict has no variant " + tag);
    };
  }

  static WatchedBox readWatchedBox(WireReader in) {
    return new WatchedBox(
        readBounds(in),
        in.bool());
  }

  private Decoder() {}
}
