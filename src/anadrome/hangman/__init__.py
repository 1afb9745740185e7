"""Hangman: the rules, players, an audit of any player, and a cracker for a server's games.

>>> hint = Guesser().hint(Puzzle("_A___A_", missed="EIOST"))
>>> hint.letter, "HANGMAN" in hint.candidates
('H', True)
"""

from anadrome.hangman.auditing import Audit, audit
from anadrome.hangman.cracker import crack
from anadrome.hangman.game import Dealer, Game, everyday_secrets
from anadrome.hangman.guesser import Guesser, Hint
from anadrome.hangman.protocol.autoplay import ProtocolError
from anadrome.hangman.puzzle import Playthrough, Puzzle

__all__ = [
    "Audit",
    "Dealer",
    "Game",
    "Guesser",
    "Hint",
    "Playthrough",
    "ProtocolError",
    "Puzzle",
    "audit",
    "crack",
    "everyday_secrets",
]
