# The in-game editor of blueprints.
editor:
  help:
    editor: "editor"
