"""How a room or a match is stepped, stored and timed."""
