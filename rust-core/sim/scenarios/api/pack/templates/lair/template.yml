display: The Lair
