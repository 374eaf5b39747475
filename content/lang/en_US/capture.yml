# Making a template from a selection or from a structure file.
capture:
  help:
    pos1: "pos1"
    pos2: "pos2"
    save: "save"
    import: "import"
    markers: "markers"
