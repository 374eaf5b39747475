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
      case 2 -> new Action.SetNotableBlocks(
          in.list(() -> in.string()));
      case 3 -> new Action.SetRecipes(
          in.list(() -> readCraftingRecipe(in)));
      case 4 -> new Action.Watch(
          readChunkPos(in),
          in.list(() -> readWatchedBox(in)));
      case 5 -> new Action.HoldChunk(
          readChunkPos(in),
          in.bool());
      case 6 -> new Action.ReleaseChunk(
          readChunkPos(in));
      case 7 -> new Action.ReadBlocks(
          in.u64(),
          in.uuid(),
          readBounds(in),
          in.bool());
      case 8 -> new Action.WriteBlocks(
          in.u64(),
          in.uuid(),
          readBlocks(in),
          readStamp(in));
      case 9 -> new Action.Probe(
          in.u64(),
          in.uuid(),
          readBounds(in));
      case 10 -> new Action.ReadBiomes(
          in.u64(),
          in.uuid(),
          in.i32(),
          in.i32());
      case 11 -> new Action.ReadLight(
          in.u64(),
          in.uuid(),
          in.list(() -> readBlockPos(in)));
      case 12 -> new Action.ReadStructures(
          in.u64(),
          readChunkPos(in));
      case 13 -> new Action.RollTable(
          in.u64(),
          in.string(),
          readPlace(in),
          in.u64());
      case 14 -> new Action.Stock(
          in.u64(),
          readPlace(in),
          in.list(() -> readIcon(in)),
          readStamp(in));
      case 15 -> new Action.Vet(
          in.u64(),
          in.uuid(),
          readBounds(in),
          in.bool());
      case 16 -> new Action.Spawn(
          in.string(),
          readPlace(in),
          readCreatureSpec(in),
          in.f32());
      case 17 -> new Action.Adopt(
          in.uuid(),
          in.string());
      case 18 -> new Action.Release(
          in.uuid());
      case 19 -> new Action.Despawn(
          in.uuid());
      case 20 -> new Action.Inspect(
          in.list(() -> in.uuid()));
      case 21 -> new Action.Teleport(
          in.uuid(),
          readPlace(in),
          in.bool() ? readFacing(in) : null);
      case 22 -> new Action.Shoot(
          readPlace(in),
          readBlockPos(in),
          readMissile(in));
      case 23 -> new Action.Give(
          in.uuid(),
          in.u64(),
          in.list(() -> readItem(in)));
      case 24 -> new Action.Take(
          in.uuid(),
          in.u64(),
          readMark(in),
          in.u32());
      case 25 -> new Action.Relabel(
          in.uuid(),
          readMark(in),
          in.list(() -> in.string()));
      case 26 -> new Action.SavePlayer(
          in.uuid());
      case 27 -> new Action.Chat(
          in.uuid(),
          in.string());
      case 28 -> new Action.Broadcast(
          in.string(),
          in.string());
      case 29 -> new Action.ActionBar(
          in.uuid(),
          in.string());
      case 30 -> new Action.Title(
          in.uuid(),
          in.string(),
          in.string());
      case 31 -> new Action.Caption(
          in.uuid(),
          in.string(),
          in.string(),
          in.u32());
      case 32 -> new Action.Sound(
          in.uuid(),
          in.string(),
          in.f32());
      case 33 -> new Action.ShowBar(
          in.uuid(),
          readBar(in));
      case 34 -> new Action.HideBar(
          in.uuid());
      case 35 -> new Action.SoundAt(
          readPlace(in),
          in.string(),
          in.f32(),
          in.f32());
      case 36 -> new Action.ShowParticles(
          readParticles(in));
      case 37 -> new Action.Highlight(
          in.uuid(),
          in.list(() -> readBlockPos(in)),
          in.u32());
      case 38 -> new Action.Preview(
          in.uuid(),
          in.uuid(),
          readBlocks(in));
      case 39 -> new Action.ClearPreview(
          in.uuid());
      case 40 -> new Action.ShowMarkers(
          in.uuid(),
          in.uuid(),
          in.list(() -> readMarker(in)));
      case 41 -> new Action.Affect(
          in.uuid(),
          readStatusEffect(in));
      case 42 -> new Action.SetHealing(
          in.uuid(),
          in.bool());
      case 43 -> new Action.ShowMenu(
          in.uuid(),
          in.u64(),
          readMenu(in));
      case 44 -> new Action.ShowForm(
          in.uuid(),
          in.u64(),
          readForm(in));
      case 45 -> new Action.CloseScreen(
          in.uuid(),
          in.u64());
      case 46 -> new Action.RunCommand(
          in.bool() ? in.uuid() : null,
          in.string());
      case 47 -> new Action.Pay(
          in.u64(),
          in.uuid(),
          readCurrency(in),
          in.i64());
      case 48 -> new Action.ReadBalance(
          in.u64(),
          in.uuid(),
          readCurrency(in));
      case 49 -> new Action.Consult(
          in.u64(),
          in.uuid(),
          in.list(() -> in.string()));
      case 50 -> new Action.SetPlaceholders(
          in.bool() ? in.uuid() : null,
          in.list(() -> readPlaceholder(in)));
      case 51 -> new Action.Propose(
          in.u64(),
          readProposal(in));
      case 52 -> new Action.Announce(
          readNotice(in));
      default -> throw new WireException("Action has no variant " + tag);
    };
  }

  static Actor readActor(WireReader in) {
    return new Actor(
        in.bool() ? in.uuid() : null,
        in.list(() -> in.string()));
  }

  static Allegiance readAllegiance(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Allegiance.Unaligned();
      case 1 -> new Allegiance.Faction(
          in.string(),
          in.string(),
          in.bool());
      default -> throw new WireException("Allegiance has no variant " + tag);
    };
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

  static ApiCall readApiCall(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new ApiCall.Item(
          in.string(),
          in.u32());
      case 1 -> new ApiCall.Templates();
      case 2 -> new ApiCall.Spawn(
          in.u64(),
          in.string(),
          readPlace(in),
          in.bool() ? readRotation(in) : null);
      case 3 -> new ApiCall.Remove(
          in.u64());
      case 4 -> new ApiCall.Near(
          readPlace(in),
          in.u32());
      case 5 -> new ApiCall.Ruins();
      default -> throw new WireException("ApiCall has no variant " + tag);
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

  static BlockTag readBlockTag(WireReader in) {
    return new BlockTag(
        in.string(),
        in.list(() -> in.string()));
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
        in.list(() -> in.string()),
        in.list(() -> in.string()),
        in.list(() -> in.string()),
        in.list(() -> in.string()),
        in.list(() -> readBlockTag(in)),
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

  static CraftingRecipe readCraftingRecipe(WireReader in) {
    return new CraftingRecipe(
        in.string(),
        in.list(() -> in.bool() ? in.string() : null),
        readItem(in));
  }

  static CreatureSpec readCreatureSpec(WireReader in) {
    return new CreatureSpec(
        in.string(),
        in.u32(),
        readTenure(in),
        in.bool() ? readNpc(in) : null,
        in.bool() ? in.string() : null,
        in.bool() ? in.f32() : null,
        in.f32(),
        in.f32(),
        in.bool() ? in.u32() : null,
        in.list(() -> readEquipped(in)));
  }

  static Currency readCurrency(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Currency.Vault();
      case 1 -> new Currency.PlayerPoints();
      case 2 -> new Currency.ExcellentEconomy(
          in.string());
      default -> throw new WireException("Currency has no variant " + tag);
    };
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
      case 1 -> new Event.SkySeen(
          in.uuid(),
          readSky(in));
      case 2 -> new Event.WorldUnloaded(
          in.uuid());
      case 3 -> new Event.ChunkLoaded(
          readChunkPos(in),
          in.list(() -> readStamp(in)),
          in.bool(),
          in.u64());
      case 4 -> new Event.EntitiesLoaded(
          readChunkPos(in));
      case 5 -> new Event.ChunkUnloaded(
          readChunkPos(in));
      case 6 -> new Event.ChunkHeld(
          readChunkPos(in),
          in.list(() -> readStamp(in)));
      case 7 -> new Event.ChunkNotHeld(
          readChunkPos(in));
      case 8 -> new Event.BlocksRead(
          in.u64(),
          readBlocks(in));
      case 9 -> new Event.BlocksWritten(
          in.u64(),
          in.list(() -> readOccupant(in)),
          in.list(() -> in.string()));
      case 10 -> new Event.BlockWorkFailed(
          in.u64(),
          in.string());
      case 11 -> new Event.Probed(
          in.u64(),
          in.list(() -> readFill(in)));
      case 12 -> new Event.BiomesRead(
          in.u64(),
          in.list(() -> in.string()));
      case 13 -> new Event.LightRead(
          in.u64(),
          in.u32s());
      case 14 -> new Event.StructuresRead(
          in.u64(),
          in.list(() -> readWorldStructure(in)));
      case 15 -> new Event.TableRolled(
          in.u64(),
          in.bool() ? in.list(() -> readItem(in)) : null);
      case 16 -> new Event.Stocked(
          in.u64(),
          in.bool());
      case 17 -> new Event.Vetted(
          in.u64(),
          in.bool() ? readObjection(in) : null);
      case 18 -> new Event.BlockPlaced(
          readPlace(in),
          in.string(),
          in.uuid());
      case 19 -> new Event.BlockBroken(
          readPlace(in),
          in.string(),
          in.uuid());
      case 20 -> new Event.Powered(
          readPlace(in));
      case 21 -> new Event.PlayerJoined(
          in.uuid(),
          in.string(),
          readPlayerState(in),
          in.u64(),
          in.bool(),
          in.bool());
      case 22 -> new Event.PlayerMoved(
          in.uuid(),
          readPlayerState(in));
      case 23 -> new Event.PlayerQuit(
          in.uuid());
      case 24 -> new Event.Carries(
          in.uuid(),
          readPack(in));
      case 25 -> new Event.StandingChanged(
          in.uuid(),
          readStanding(in));
      case 26 -> new Event.PlayerAims(
          in.uuid(),
          in.bool() ? readBlockPos(in) : null);
      case 27 -> new Event.Given(
          in.uuid(),
          in.u64(),
          readGiveOutcome(in));
      case 28 -> new Event.ScreenClicked(
          readActor(in),
          readScreenClick(in));
      case 29 -> new Event.ScreenClosed(
          in.uuid(),
          in.u64());
      case 30 -> new Event.FormFailed(
          in.uuid(),
          in.u64());
      case 31 -> new Event.PluginsChanged(
          in.list(() -> in.string()));
      case 32 -> new Event.TimeSpent(
          in.u32(),
          in.u64(),
          in.u64(),
          in.u64(),
          in.u32());
      case 33 -> new Event.Paid(
          in.u64(),
          readPayOutcome(in));
      case 34 -> new Event.BalanceRead(
          in.u64(),
          in.bool() ? in.i64() : null);
      case 35 -> new Event.Consulted(
          in.u64(),
          in.list(() -> in.bool() ? in.string() : null));
      case 36 -> new Event.Decided(
          in.u64(),
          in.bool());
      case 37 -> new Event.Spawned(
          in.string(),
          in.uuid());
      case 38 -> new Event.SpawnRefused(
          in.string(),
          readSpawnRefusal(in));
      case 39 -> new Event.CreatureAppeared(
          in.uuid(),
          in.string(),
          readPlace(in));
      case 40 -> new Event.CreatureHurt(
          in.uuid(),
          in.bool() ? in.uuid() : null,
          in.f32(),
          in.f32());
      case 41 -> new Event.CreatureDied(
          in.uuid(),
          in.bool() ? in.uuid() : null);
      case 42 -> new Event.CreatureLeft(
          in.uuid(),
          readDeparture(in));
      case 43 -> new Event.CreatureSeen(
          in.uuid(),
          readPlace(in),
          in.f32(),
          in.bool());
      case 44 -> new Event.CreatureTamed(
          in.uuid(),
          in.uuid());
      case 45 -> new Event.CreatureConverted(
          in.uuid(),
          in.uuid());
      case 46 -> new Event.CreatureSplit(
          in.string(),
          in.list(() -> in.uuid()));
      case 47 -> new Event.CreatureSummoned(
          in.uuid(),
          in.string(),
          readPlace(in));
      default -> throw new WireException("Event has no variant " + tag);
    };
  }

  static Facing readFacing(WireReader in) {
    return new Facing(
        in.f32(),
        in.f32());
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

  static FloorInfo readFloorInfo(WireReader in) {
    return new FloorInfo(
        readBounds(in),
        readBlockPos(in),
        readBlockPos(in),
        in.bool() ? readBlockPos(in) : null,
        in.list(() -> readBlockPos(in)),
        in.list(() -> readBlockPos(in)),
        in.list(() -> readBlockPos(in)),
        in.list(() -> readBlockPos(in)),
        in.list(() -> readBlockPos(in)));
  }

  static Form readForm(WireReader in) {
    return new Form(
        in.string(),
        in.string(),
        in.list(() -> in.string()));
  }

  static Gesture readGesture(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Gesture.SWAP_HANDS;
      case 1 -> Gesture.DROP;
      default -> throw new WireException("Gesture has no variant " + tag);
    };
  }

  static GiveOutcome readGiveOutcome(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> GiveOutcome.DONE;
      case 1 -> GiveOutcome.NO_ROOM;
      case 2 -> GiveOutcome.UNKNOWN_ITEM;
      case 3 -> GiveOutcome.OUT_OF_STEP;
      case 4 -> GiveOutcome.LACKING;
      default -> throw new WireException("GiveOutcome has no variant " + tag);
    };
  }

  static Icon readIcon(WireReader in) {
    return new Icon(
        in.u32(),
        readItem(in));
  }

  static Item readItem(WireReader in) {
    return new Item(
        in.string(),
        in.u32(),
        in.bool() ? in.string() : null,
        in.list(() -> in.string()),
        in.list(() -> readEnchantment(in)),
        in.bool() ? readMark(in) : null,
        in.bool() ? in.i32() : null,
        in.bool(),
        in.bool() ? in.string() : null);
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

  static Mark readMark(WireReader in) {
    return new Mark(
        in.string(),
        in.string());
  }

  static Marker readMarker(WireReader in) {
    return new Marker(
        readBounds(in),
        in.u32(),
        in.string());
  }

  static Menu readMenu(WireReader in) {
    return new Menu(
        in.string(),
        in.u32(),
        in.list(() -> readIcon(in)));
  }

  static Missile readMissile(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Missile.Arrow(
          in.bool() ? readStatusEffect(in) : null);
      case 1 -> new Missile.Trident();
      case 2 -> new Missile.FireCharge();
      default -> throw new WireException("Missile has no variant " + tag);
    };
  }

  static Notice readNotice(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Notice.Ordered(
          in.u64(),
          in.bool() ? readAnchorInfo(in) : null,
          in.string());
      case 1 -> new Notice.Spawned(
          readAnchorInfo(in));
      case 2 -> new Notice.StageStarted(
          readAnchorInfo(in));
      case 3 -> new Notice.Cleared(
          readAnchorInfo(in),
          in.list(() -> in.uuid()));
      case 4 -> new Notice.SentinelFelled(
          in.u64(),
          in.bool() ? in.uuid() : null);
      case 5 -> new Notice.VaultExtracted(
          in.u64(),
          in.u32(),
          in.uuid(),
          in.u64());
      case 6 -> new Notice.StratumReached(
          in.u64(),
          in.u32(),
          in.uuid());
      default -> throw new WireException("Notice has no variant " + tag);
    };
  }

  static Npc readNpc(WireReader in) {
    return new Npc(
        in.f32(),
        in.bool(),
        in.bool() ? in.string() : null);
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

  static Pack readPack(WireReader in) {
    return new Pack(
        in.list(() -> readItem(in)),
        in.bool() ? readItem(in) : null,
        in.u32());
  }

  static Particles readParticles(WireReader in) {
    return new Particles(
        in.bool() ? in.uuid() : null,
        in.uuid(),
        in.string(),
        in.list(() -> readPoint(in)),
        in.u32(),
        in.f32(),
        in.u32(),
        in.f32());
  }

  static PayOutcome readPayOutcome(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new PayOutcome.Done();
      case 1 -> new PayOutcome.Lacking();
      case 2 -> new PayOutcome.Refused(
          in.string());
      case 3 -> new PayOutcome.Unknown(
          in.string());
      default -> throw new WireException("PayOutcome has no variant " + tag);
    };
  }

  static Place readPlace(WireReader in) {
    return new Place(
        in.uuid(),
        readBlockPos(in));
  }

  static Placeholder readPlaceholder(WireReader in) {
    return new Placeholder(
        in.string(),
        in.string());
  }

  static PlayerState readPlayerState(WireReader in) {
    return new PlayerState(
        readPlace(in),
        in.bool(),
        in.u32());
  }

  static Point readPoint(WireReader in) {
    return new Point(
        in.f64(),
        in.f64(),
        in.f64());
  }

  static Proposal readProposal(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> new Proposal.Spawn(
          in.string(),
          in.uuid(),
          readBounds(in));
      case 1 -> new Proposal.Loot(
          in.uuid(),
          in.bool() ? readAnchorInfo(in) : null,
          in.string(),
          in.list(() -> readItem(in)));
      default -> throw new WireException("Proposal has no variant " + tag);
    };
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
      case 2 -> new Query.UseItem(
          readActor(in),
          readItem(in),
          in.bool());
      case 3 -> new Query.UseCreature(
          readActor(in),
          in.uuid());
      case 4 -> new Query.Brush(
          readActor(in),
          readPlace(in));
      case 5 -> new Query.Drops(
          in.uuid(),
          in.bool() ? in.uuid() : null,
          in.u32());
      case 6 -> new Query.Gesture(
          in.uuid(),
          readGesture(in));
      case 7 -> new Query.Command(
          readActor(in),
          readRoot(in),
          in.list(() -> in.string()));
      case 8 -> new Query.Complete(
          readActor(in),
          readRoot(in),
          in.list(() -> in.string()));
      case 9 -> new Query.Anchor(
          in.u64());
      case 10 -> new Query.AnchorAt(
          readPlace(in));
      case 11 -> new Query.Sites();
      case 12 -> new Query.Api(
          readApiCall(in));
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

  static Root readRoot(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Root.QR;
      case 1 -> Root.RUIN;
      default -> throw new WireException("Root has no variant " + tag);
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

  static ScreenClick readScreenClick(WireReader in) {
    return new ScreenClick(
        in.u64(),
        in.u32());
  }

  static Setup readSetup(WireReader in) {
    return new Setup(
        in.list(() -> in.string()),
        in.list(() -> in.string()),
        in.string());
  }

  static SiteInfo readSiteInfo(WireReader in) {
    return new SiteInfo(
        in.u64(),
        in.string(),
        in.bool() ? in.string() : null,
        in.uuid(),
        readBounds(in),
        readBlockPos(in),
        in.list(() -> readBlockPos(in)),
        in.list(() -> readBlockPos(in)),
        in.list(() -> readFloorInfo(in)));
  }

  static Sky readSky(WireReader in) {
    return new Sky(
        in.u64(),
        in.u64(),
        readWeather(in),
        readBlockPos(in));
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

  static Standing readStanding(WireReader in) {
    return new Standing(
        in.bool() ? in.u32() : null,
        in.bool() ? in.string() : null,
        in.bool() ? in.list(() -> in.uuid()) : null,
        in.bool() ? readAllegiance(in) : null);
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

  static StatusEffect readStatusEffect(WireReader in) {
    return new StatusEffect(
        in.string(),
        in.u32(),
        in.u32());
  }

  static Tenure readTenure(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Tenure.FIGHT;
      case 1 -> Tenure.RESIDENT;
      default -> throw new WireException("Tenure has no variant " + tag);
    };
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
      case 5 -> new Verdict.Anchors(
          in.list(() -> readAnchorInfo(in)));
      case 6 -> new Verdict.Sites(
          in.list(() -> readSiteInfo(in)));
      case 7 -> new Verdict.Items(
          in.list(() -> readItem(in)));
      case 8 -> new Verdict.Find(
          in.bool());
      default -> throw new WireException("Verdict has no variant " + tag);
    };
  }

  static WatchedBox readWatchedBox(WireReader in) {
    return new WatchedBox(
        readBounds(in),
        in.bool());
  }

  static Weather readWeather(WireReader in) {
    int tag = in.u32();
    return switch (tag) {
      case 0 -> Weather.CLEAR;
      case 1 -> Weather.RAIN;
      case 2 -> Weather.THUNDER;
      default -> throw new WireException("Weather has no variant " + tag);
    };
  }

  static WorldStructure readWorldStructure(WireReader in) {
    return new WorldStructure(
        in.string(),
        in.list(() -> readBounds(in)));
  }

  private Decoder() {}
}
