"""The connections to Redis, NATS and the other services."""
