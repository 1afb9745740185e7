"""A cracker's whole run: finding the word list, connecting, and connecting again."""

from collections.abc import Generator
from functools import cache
from time import sleep

from websockets.uri import WebSocketURI

from anadrome.hangman import Guesser, Playthrough, Strategy, crack
from anadrome.hangman.cracker import Watcher
from anadrome.lexicon import Lexicon, load_lexicon, read_words
from anadrome.lexicon.download import is_url, public_part
from anadrome.lexicon.reader import read_url
from anadrome.runtime.errors import AnadromeError
from anadrome.runtime.progress import log
from anadrome.server.hangman_client import Client, DisconnectedError, authority, parse_address

ORIGINAL_LIST = "https://raw.githubusercontent.com/gltchitm/hangman/master/server/game/wordlist.go"
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30.0


def cracked_games(
    url: str,
    *,
    words: str | None,
    lexicon: str,
    strategy: Strategy,
    patience: float,
    reconnect: bool,
    on_turn: Watcher | None,
) -> Generator[Playthrough, None, None]:
    """Plays the server for as long as the caller asks for games. `words` is a URL or a file."""
    address, fallback = parse_address(url), load_lexicon(lexicon)
    named = None if words is None else _read(words)

    @cache
    def guesser() -> Guesser:  # made once the server has answered, as it may have the list
        listed = named or _published(address) or fallback
        kind = "lexicon" if listed is fallback else "word list"
        size = f"{len(listed):,} word{'s' * (len(listed) > 1)}"
        log.info(f"Using the {kind} {listed.name} ({size}).")
        return Guesser(listed, strategy=strategy, fallback=fallback)

    pause = FIRST_PAUSE
    while True:
        try:
            with Client(address, patience) as client:
                for game in crack(client, guesser(), on_turn=on_turn):
                    pause = FIRST_PAUSE
                    yield game
        except DisconnectedError as error:
            if not reconnect:
                raise
            log.warning(f"{error} Trying again in {pause:g} s.")
            sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)


def _read(source: str) -> Lexicon:
    if is_url(source):
        return Lexicon(read_url(source).words, name=public_part(source))
    return Lexicon(read_words(source), name=source)


def _published(address: WebSocketURI) -> Lexicon | None:
    """The server's own list, or else the original server's."""
    own = f"{'https' if address.secure else 'http'}://{authority(address)}/hangman/words"
    for url in (own, ORIGINAL_LIST):
        try:
            return _read(url)
        except AnadromeError:
            log.info(f"No word list could be read at {url}.")
    return None
