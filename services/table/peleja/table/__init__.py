"""Running matches: their clocks, presence, stand-ins and records."""
