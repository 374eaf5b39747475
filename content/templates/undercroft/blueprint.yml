# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# Each room brings its own spawn points and chests, so the kills differ from one layout to the next.
objectives:
  stages:
    - { stage: 1, name: "The Debtors", kills: all }
    - { stage: 2, name: "The Bailiff", kills: all }
