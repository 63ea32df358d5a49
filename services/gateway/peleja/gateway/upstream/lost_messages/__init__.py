"""NATS may lose a commit. The repair is always a new snapshot, and there are two ways to see the need.

A `Cursor` sees it when the next commit doesn't follow the last. If no commit comes after the lost one,
`StoreCheck` sees it in Redis. Either way, the socket's subscription then runs its `resync`.
"""
