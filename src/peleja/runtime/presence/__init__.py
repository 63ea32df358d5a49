"""Which sockets and gateways are alive, and since when players could reach us."""
