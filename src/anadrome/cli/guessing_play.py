"""A game of Wordle or Jotto as a conversation in the terminal."""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from functools import partial

from anadrome.cli import guessing_views as views
from anadrome.cli.output import count, say
from anadrome.guessing import ConflictError, Correction, Game, hint, review
from anadrome.guessing.play.computer import Strength, computer_guess
from anadrome.guessing.play.duels import to_move, winner
from anadrome.guessing.play.hunts import Hunt
from anadrome.guessing.play.rounds import Round
from anadrome.guessing.rules.notation import parse_reply, reply_form
from anadrome.lexicon import Word
from anadrome.runtime.errors import InputError


class Guesser(StrEnum):
    YOU = "you"
    COMPUTER = "computer"
    BOTH = "both"


class _Resigned(Exception):  # noqa: N818
    """The player gave up, or the input ended."""


class _You:
    """The player, guessing the computer's secret."""

    def __init__(self, game: Game, secret: Word, jobs: int | None) -> None:
        self.round, self.jobs = Round(game, secret), jobs
        limit = f" You have {_guesses(game.limit)}." if game.limit else ""
        say(f"I have a secret word of {game.length} letters.{limit}")
        say("Type ? for a hint, or ! to give up.", "dim")

    def take_turn(self) -> None:
        before = self.round
        while self.round is before:
            typed = _ask(f"\nYour guess {len(before.turns) + 1}: ")
            with _forgiving():
                if typed == "?":
                    advice = hint(before.game, before.turns, jobs=self.jobs)
                    views.show_hint(before.game, before.turns, advice)
                elif typed:
                    self.round = before.after(typed)
        views.show_turns(self.round.turns)
        if self.round.won:
            say(f"You found it in {_guesses(len(self.round.turns))}.", "bold green")
        elif not self.round.over:
            views.show_alphabet(self.round.marks)

    def finish(self) -> None:
        game, secret, turns = self.round.game, self.round.secret, self.round.turns
        if not self.round.won:
            say(f"My word was {secret}.", "bold")
        with suppress(_Resigned):
            if turns and _agrees("\nReview your guesses? [y/N] ", usually=False):
                views.show_review(
                    review(game, secret, [guess for guess, _ in turns], jobs=self.jobs)
                )


class _Computer:
    """The computer, guessing the player's secret."""

    def __init__(self, game: Game, strength: Strength, seed: int, jobs: int | None) -> None:
        self.hunt = Hunt(game)
        self._choose = partial(computer_guess, game, strength=strength, seed=seed, jobs=jobs)
        say(f"Think of a word of {game.length} letters, and I will guess it.")
        say(f"Reply with {reply_form(game)}.", "dim")
        say("Type yes when I have it, undo to take a reply back, or ! to stop.", "dim")

    def take_turn(self) -> None:
        goal = len(self.hunt.turns) + 1
        while len(self.hunt.turns) < goal and not self.hunt.over:
            guess, left = self._choose(self.hunt.turns)
            heading = f"\nMy guess {len(self.hunt.turns) + 1}, with {count(left, 'word')} left"
            with _forgiving():
                self.hunt = _heard(self.hunt, guess, _ask(f"{heading}: {guess}\nYour reply: "))
            self._settle_conflicts()
        if self.hunt.won:
            turns = self.hunt.turns
            say(f"I found {turns[-1].guess} in {_guesses(len(turns))}.", "bold green")
        elif self.hunt.over:
            say("You have beaten me: I cannot find your word.", "bold")

    def _settle_conflicts(self) -> None:
        while conflict := self.hunt.conflict:
            views.show_turns(self.hunt.turns)
            say(str(conflict), "yellow")
            with _forgiving():
                self.hunt = _mended(self.hunt, conflict)


def _heard(hunt: Hunt, guess: Word, typed: str) -> Hunt:
    if typed.lower() == "undo":
        return hunt.undone()
    best, said_yes = hunt.game.replies[-1], typed.lower() == "yes"
    reply = best if said_yes else parse_reply(hunt.game, typed)
    heard = hunt.after(guess, reply)
    if reply == best and (said_yes or heard.won or _agrees(f"Is {guess} your word? [Y/n] ")):
        return heard.won_at(len(hunt.turns))
    return heard


def _mended(hunt: Hunt, conflict: ConflictError) -> Hunt:
    if conflict.corrections and _agrees("Shall I correct it so? [Y/n] "):
        return hunt.corrected(conflict.corrections)
    if not conflict.corrections and _agrees("Is that your word? [Y/n] "):
        return hunt.won_at(conflict.turns[0])
    typed = _ask(f"Which turn is wrong? Give 1 to {len(hunt.turns)}, or Enter for none: ")
    for at, (guess, _) in enumerate(hunt.turns):
        if typed == str(at + 1):
            reply = parse_reply(hunt.game, _ask(f"Your reply to {guess}: "))
            return hunt.corrected([Correction(at, guess, reply)])
    return hunt if typed else hunt.given_up()


def play_game(
    game: Game,
    secret: Word,
    guesser: Guesser,
    strength: Strength,
    seed: int | None,
    jobs: int | None,
) -> None:
    seed = random.getrandbits(32) if seed is None else seed
    you = None if guesser is Guesser.COMPUTER else _You(game, secret, jobs)
    computer = None if guesser is Guesser.YOU else _Computer(game, strength, seed, jobs)
    with suppress(_Resigned):
        if you and computer:
            _duel(you, computer)
        while you and not you.round.over:
            you.take_turn()
        while computer and not you and not computer.hunt.over:
            computer.take_turn()
    if you:
        you.finish()


def _duel(you: _You, computer: _Computer) -> None:
    while side := to_move(you.round, computer.hunt):
        (you if side == "person" else computer).take_turn()
    results = {"person": "You win!", "computer": "I win.", None: "A draw."}
    say(f"\n{results[winner(you.round, computer.hunt)]}", "bold")
    if not you.round.over:
        say("Keep guessing, or type ! to see my word.", "dim")


@contextmanager
def _forgiving() -> Iterator[None]:
    """Says what was wrong with an entry, and lets the game go on."""
    try:
        yield
    except InputError as error:
        say(str(error), "yellow")


def _ask(prompt: str) -> str:
    try:
        typed = input(prompt).strip()
    except EOFError:
        print()
        raise _Resigned from None
    if typed == "!":
        raise _Resigned
    return typed


def _agrees(question: str, *, usually: bool = True) -> bool:
    typed = _ask(question).lower()
    return typed.startswith("y") if typed else usually


def _guesses(number: int) -> str:
    return count(number, "guess", "guesses")
