"""A goodbye (`Detach`) tells a room or a match that a socket has gone. Every sender of one is here.

A gateway sends it for a socket that has closed, and later for any connection that it finds orphaned.
The workers send it for the sockets of a gateway that has died.
"""
