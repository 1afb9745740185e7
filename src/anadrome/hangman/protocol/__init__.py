"""The WebSocket protocol of gltchitm/hangman, as docs/api.md describes it.

`lobby` and `room` are the server's side. `client` is the cracker's connection, and `autoplay` its
moves. This protocol ends a shared game when a connection closes, so it cannot use `anadrome.rooms`,
where a seat outlives its connection. The app's live game is in `hangman/friend.py`.
"""
