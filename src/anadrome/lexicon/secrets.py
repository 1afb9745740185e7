"""Whether Wordle, Jotto and Hangman favour the likely secrets, or take all as equally likely."""

import os

from anadrome.lexicon import catalog, store
from anadrome.lexicon.catalog import BUILT_IN, TODAYS_ENGLISH, LexiconSource
from anadrome.lexicon.offers import OFFERS
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import InputError


def uses_likely(likely: bool | None, weights: object, secrets: LexiconSource) -> bool:
    """Whether to use our own weights, given the caller's arguments and where the secrets are from.

    By default we do for a lexicon that we ship or fetch, as nobody would choose most of its words.
    A user's own list is taken as it is, with equal weights.
    """
    if likely and weights is not None:
        raise InputError("Choose one of `weights` and `likely`.")
    return (weights is None and _is_ours(secrets)) if likely is None else likely


def _is_ours(source: LexiconSource) -> bool:
    if isinstance(source, Lexicon):
        return _is_our_name(source.name) and source == catalog.load_installed(source.name)
    is_name = isinstance(source, str | os.PathLike) and not catalog.names_a_file(source)
    return is_name and _is_our_name(str(source).lower())


def _is_our_name(name: str) -> bool:
    """A user may install their own list as csw, en or the like. That one is not ours."""
    if name in OFFERS and store.exists(name):
        return OFFERS[name].matches(store.manifest_of(name))
    return name == BUILT_IN or (name == TODAYS_ENGLISH and not store.exists(name))
