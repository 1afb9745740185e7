"""Hangman over a WebSocket: the server's side, the client's side, and the frames between."""
