# yaml-language-server: $schema=../../schemas/messages.schema.json
# A preview of a ruin that an admin moves, turns and confirms. quarryruins.yml says how messages are written.

staging:
  started: "Only you see this preview. Adjust it with &e/qr stage here&7, &emove&7 and &erotate&7, then &econfirm&7 or &ecancel&7."
  shown: "&f{ruin}&7 is staged at &f{position}&7: {size}, turned {degrees} degrees."
  partial: "&7Only {cap} of its blocks are previewed. All of them will be built."
  none: "&cNothing is staged. Begin with /qr stage start <template>."
  cancelled: "The preview is gone, and nothing was built."
  gone: "&cThe template {template} can no longer be built, so its preview has ended."
  help:
    stage: "Preview a ruin, move and turn it, then build it"
    start: "Show a ruin on the block that you look at"
    here: "Bring it to the block that you look at"
    move: "Shift it east, up and south by so many blocks"
    rotate: "Turn it clockwise about its middle"
    confirm: "Build exactly what is shown"
    cancel: "End the preview"
