# yaml-language-server: $schema=../../schemas/messages.schema.json
# Why a ruin is not built.
build:
  cancelled: "&cRuin {id} is not built: another plugin cancelled it."
  on-site: "&cAn ancient site is in the way. Choose a place in other chunks."
  reason-cancelled: "another plugin cancelled it"
  reason-site: "an ancient site"
