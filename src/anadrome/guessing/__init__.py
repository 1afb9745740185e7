"""What Wordle and Jotto share."""

from anadrome.guessing.game import Game, Reply, Turn

__all__ = ["Game", "Reply", "Turn"]
