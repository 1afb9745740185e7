"""What words mean: one short line for play, and the full senses."""

from anadrome.lexicon.definitions.lookup import Edition, define, define_all, prepare
from anadrome.lexicon.senses import Definition, Sense

__all__ = ["Definition", "Edition", "Sense", "define", "define_all", "prepare"]
