"""The gateway's side of NATS, Redis and the other services."""
