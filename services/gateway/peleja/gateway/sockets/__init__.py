"""A page's websocket: its handshake, its frames, and the commands that it sends."""
