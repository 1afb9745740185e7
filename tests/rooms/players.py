"""Players in a lobby, with no sockets and a clock that the test moves."""

import asyncio
import json
from itertools import count

from anadrome.rooms.lobby import Lobby

_tokens = count(10**20)


class Server:
    def __init__(self, **makers):
        self.lobby, self.now = Lobby(makers), 1000.0
        [self.game, *_] = makers

    def wait(self, seconds):
        self.now += seconds
        self.lobby.tick(self.now)

    def room(self, *names, **options):
        """The players of a new room, its host first."""
        host = Player(self)
        host.enter("create", name=names[0], **options)
        guests = [Player(self) for _ in names[1:]]
        for guest, name in zip(guests, names[1:], strict=True):
            guest.enter("join", name=name, code=host.state["code"])
        return [host, *guests]


class Player:
    def __init__(self, server):
        self.server, self.token, self.frames = server, str(next(_tokens)), []
        self.drop()

    def send(self, action, **fields):
        """Returns the last frame that this player has had."""
        return self.send_text(json.dumps({"action": action, **fields}))

    def send_text(self, text):
        asyncio.run(self.server.lobby.receive(self.client, text, self.server.now))
        return self.frames[-1]

    def enter(self, action="rejoin", **fields):
        return self.send(action, **{"game": self.server.game, "token": self.token, **fields})

    def drop(self):
        """Loses the connection. What is sent next goes over a new one."""
        self.server.lobby.disconnect(getattr(self, "client", None), self.server.now)
        self.client = lambda frame: self.frames.append(json.loads(json.dumps(frame)))

    @property
    def state(self):
        return next(frame for frame in reversed(self.frames) if frame["message"] == "state")

    @property
    def game(self):
        return self.state["game"]
