"""The cracker, which plays a server's games: it finds the word list, connects and reconnects."""

import os
from collections.abc import Generator
from functools import cache
from time import sleep

from anadrome.hangman.guesser import Guesser, Player, StrategyName, check_strategy
from anadrome.hangman.phrases import language_beside
from anadrome.hangman.protocol.autoplay import Watcher, play_games
from anadrome.hangman.puzzle import Playthrough
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.download import is_url, public_part
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.reader import read_url
from anadrome.lexicon.reader.entries import Options
from anadrome.lexicon.secrets import uses_likely
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import AnadromeError, InputError, count
from anadrome.runtime.progress import log

ORIGINAL_LIST = "https://raw.githubusercontent.com/gltchitm/hangman/master/server/game/wordlist.go"
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30.0
TIMEOUT, LONGEST_TIMEOUT = 10.0, 3600.0


def crack(
    url: str,
    *,
    secrets: LexiconSource | None = None,
    lexicon: LexiconSource = "enable",
    strategy: StrategyName | Player = "planned",
    likely: bool | None = None,
    language: Language | str | None = None,
    timeout: float = TIMEOUT,
    reconnect: bool = False,
    on_turn: Watcher | None = None,
) -> Generator[Playthrough, None, None]:
    """Plays the server at a `ws://` or `wss://` address, one game for each result asked for.

    `secrets` are the words that the server deals, and may also be a URL. Without them, it tries the
    server's own list, then the original server's on GitHub, then `lexicon`, which is also where it
    turns when no secret fits. `on_turn` gets the puzzle, the letter and the candidates of a guess.
    A server's list has equal weights, and `lexicon` those of a `Guesser`, unless `likely` is given.
    The server must deal words in the lexicon's language. `language` is as for `load_lexicon`.

    A server that refuses the connection, drops it or is silent for `timeout` seconds raises
    `UnavailableError`, unless `reconnect` is set. One that breaks the protocol always raises
    `ProtocolError`. Closing the generator closes the connection.
    """
    # The socket library is slow to import.
    from anadrome.hangman.protocol.client import Client, DisconnectedError, Server

    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise InputError(f"The timeout must be over 0 and at most {LONGEST_TIMEOUT:g} seconds.")
    check_strategy(strategy)
    server, fallback = Server(url, timeout), load_lexicon(lexicon, language=language)
    stated = language_beside(fallback, language)
    given = None if secrets is None else _read(secrets, stated)

    @cache
    def guesser() -> Guesser:  # made after connecting, because the server may publish its list
        listed = given or _published(server.words_url, stated) or fallback
        kind = "lexicon" if listed is fallback else "word list"
        log.info(f"Using the {kind} {listed.name} ({count(len(listed), 'word')}).")
        is_likely = uses_likely(likely, None, lexicon) if listed is fallback else bool(likely)
        return Guesser(lexicon=listed, strategy=strategy, fallback=fallback, likely=is_likely)

    def games() -> Generator[Playthrough, None, None]:
        pause = FIRST_PAUSE
        while True:
            try:
                with Client(server) as client:
                    for game in play_games(client, guesser(), on_turn):
                        pause = FIRST_PAUSE
                        yield game
            except DisconnectedError as error:
                if not reconnect:
                    raise
                log.warning(f"{error} Trying again in {pause:g} s.")
                sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)

    return games()


def _read(source: LexiconSource, language: Language | None) -> Lexicon:
    """The words, named by where they came from."""
    if isinstance(source, str) and is_url(source):
        return read_url(source, Options(language=language)).as_lexicon(public_part(source))
    lexicon = load_lexicon(source, language=language)
    if isinstance(source, str | os.PathLike):
        return Lexicon(lexicon, name=os.fspath(source), language=lexicon.language)
    return lexicon


def _published(own_list: str, language: Language | None) -> Lexicon | None:
    """The server's own list, or else the original server's, which is in English."""
    for url in [own_list, ORIGINAL_LIST] if language in (None, ENGLISH) else [own_list]:
        try:
            return _read(url, language)
        except AnadromeError:
            log.info(f"No word list could be read at {url}.")
    return None
