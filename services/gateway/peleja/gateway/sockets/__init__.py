"""A page's websocket, and the room and match that it follows."""
