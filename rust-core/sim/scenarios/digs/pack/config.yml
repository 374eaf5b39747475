# The bundled content, with few enough sites to survey quickly.
generation:
  enabled: false
ancient:
  register: { count: 6, least-share: 0.3, pause-seconds: 0 }
