"""A game of Wordle or Jotto as a conversation in the terminal."""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial

from anadrome.cli import guessing_views as views
from anadrome.cli.output import ask, count, say
from anadrome.guessing import ConflictError, Correction, Game, hint, review
from anadrome.guessing.computer import Strength, computer_guess
from anadrome.guessing.notation import parse_reply
from anadrome.guessing.rounds import ComputerRound, Round, to_move, winner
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
            with _showing_errors():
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
            if turns and _agrees("\nReview your guesses? [y/N] ", default=False):
                guesses = [guess for guess, _ in turns]
                views.show_review(review(game, secret, guesses, jobs=self.jobs))


class _Computer:
    """The computer, guessing the player's secret."""

    def __init__(self, game: Game, strength: Strength, seed: int, jobs: int | None) -> None:
        self.round = ComputerRound(game)
        self._choose = partial(computer_guess, game, strength=strength, seed=seed, jobs=jobs)
        say(f"Think of a word of {game.length} letters, and I will guess it.")
        say(f"Reply with {game._reply_form()}.", "dim")
        say("Type yes when I have it, undo to take a reply back, or ! to stop.", "dim")

    def take_turn(self) -> None:
        goal = len(self.round.turns) + 1
        while len(self.round.turns) < goal and not self.round.over:
            guess, left = self._choose(self.round.turns)
            heading = f"\nMy guess {len(self.round.turns) + 1}, with {count(left, 'word')} left"
            with _showing_errors():
                self.round = _after_reply(
                    self.round, guess, _ask(f"{heading}: {guess}\nYour reply: ")
                )
            self._settle_conflicts()
        if self.round.won:
            turns = self.round.turns
            say(f"I found {turns[-1].guess} in {_guesses(len(turns))}.", "bold green")
        elif self.round.over:
            say("You have beaten me: I cannot find your word.", "bold")

    def _settle_conflicts(self) -> None:
        while conflict := self.round.conflict:
            views.show_turns(self.round.turns)
            say(str(conflict), "yellow")
            with _showing_errors():
                self.round = _after_correction(self.round, conflict)


def _after_reply(played: ComputerRound, guess: Word, typed: str) -> ComputerRound:
    """The round after what the player typed: a reply to the guess, "yes" or "undo"."""
    if typed.lower() == "undo":
        return replace(played, turns=played.turns[:-1])
    best, said_yes = played.game.reply(guess, guess), typed.lower() == "yes"
    reply = best if said_yes else parse_reply(played.game, typed)
    after = played.after(guess, reply)
    if reply == best and (said_yes or after.won or _agrees(f"Is {guess} your word? [Y/n] ")):
        return after.won_at(len(played.turns))
    return after


def _after_correction(played: ComputerRound, conflict: ConflictError) -> ComputerRound:
    """The round after the player has corrected a reply, named their word, or given up."""
    if conflict.corrections and _agrees("Shall I correct it so? [Y/n] "):
        return played.corrected(conflict.corrections)
    if not conflict.corrections and _agrees("Is that your word? [Y/n] "):
        return played.won_at(conflict.turns[0])
    typed = _ask(f"Which turn is wrong? Give 1 to {len(played.turns)}, or Enter for none: ")
    for at, (guess, _) in enumerate(played.turns):
        if typed == str(at + 1):
            reply = parse_reply(played.game, _ask(f"Your reply to {guess}: "))
            return played.corrected([Correction(at, guess, reply)])
    return played if typed else replace(played, abandoned=True)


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
        while computer and not you and not computer.round.over:
            computer.take_turn()
    if you:
        you.finish()


def _duel(you: _You, computer: _Computer) -> None:
    while side := to_move(you.round, computer.round):
        (you if side == "person" else computer).take_turn()
    results = {"person": "You win!", "computer": "I win.", None: "A draw."}
    say(f"\n{results[winner(you.round, computer.round)]}", "bold")
    if not you.round.over:
        say("Keep guessing, or type ! to see my word.", "dim")


@contextmanager
def _showing_errors() -> Iterator[None]:
    """Says what was wrong with an entry, and lets the game go on."""
    try:
        yield
    except InputError as error:
        say(str(error), "yellow")


def _ask(prompt: str) -> str:
    if (typed := ask(prompt)) == "!":
        raise _Resigned
    return typed


def _agrees(question: str, *, default: bool = True) -> bool:
    typed = _ask(question).lower()
    return typed.startswith("y") if typed else default


def _guesses(number: int) -> str:
    return count(number, "guess", "guesses")
