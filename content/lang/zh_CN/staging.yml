# A preview of a ruin that an admin moves, turns and confirms.
staging:
  help:
    stage: "stage"
