# Where the time goes.
profile:
  help:
    profile: "profile"
