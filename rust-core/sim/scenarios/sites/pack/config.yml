# One site, in the chunk at spawn, and only when an admin asks for it.
generation:
  enabled: false
ancient:
  enabled: false
  register: { count: 1, radius: 0, pause-seconds: 0 }
