"""What a socket follows.

A `Subscription` keeps a page in step with one machine. `CurrentMatch` joins and leaves matches for
whoever decides which one the page sees, and needs no room. The subscriptions of one socket share a
`CommandQueue`, which fetches their snapshots and sends their commands in order.
"""
