# Bringing over what QinhRuins has stored.
migrate:
  help:
    migrate: "migrate"
