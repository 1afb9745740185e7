"""Rooms: games that several people play through the server.

`lobby` finds a room by its code, gives a returning player their seat back, and closes idle rooms.
`room` seats the players and tells them the state. A game subclasses `Room` with its own moves.
Nothing here touches a socket or reads a clock: the server passes in frames and the time.
"""
