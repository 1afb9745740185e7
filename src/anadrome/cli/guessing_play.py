"""A game of Wordle or Jotto as a conversation in the terminal."""

import random
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import partial
from typing import Annotated

from typer import Option

from anadrome.cli import guessing_views as views
from anadrome.cli import options
from anadrome.cli.output import ResignedError, ask, say, showing_errors
from anadrome.guessing import ConflictError, Correction, Game, Position, Turn, hint, review
from anadrome.guessing.conflicts import widened
from anadrome.guessing.notation import parse_reply
from anadrome.guessing.opponent import EvilRound, Round, Strength, computer_guess
from anadrome.guessing.puzzles import daily_secret, random_secret
from anadrome.jotto import Jotto
from anadrome.lexicon import Word
from anadrome.runtime.errors import InputError, count


class Guesser(StrEnum):
    YOU = "you"
    COMPUTER = "computer"
    BOTH = "both"


class _You:
    """The player, guessing the computer's secret."""

    def __init__(self, start: Round, jobs: int | None) -> None:
        self.round, self.jobs, game = start, jobs, start.game
        limit = f" You have {count(game.limit, 'guess')}." if game.limit else ""
        say(f"I have a secret word of {game.length} letters.{limit}")
        say("Type ? for a hint, or ! to give up.", "dim")

    def take_turn(self) -> None:
        before = self.round
        while self.round is before:
            typed = ask(f"\nYour guess {len(before.turns) + 1}: ")
            with showing_errors():
                if typed == "?":
                    found = hint(before.game, before.turns, jobs=self.jobs)
                    views.show_hint(before.game, before.turns, found)
                elif typed:
                    self.round = before.after(typed)
        views.show_turns(self.round.turns)
        if self.round.won:
            say(f"You found it in {count(len(self.round.turns), 'guess')}.", "bold green")
        elif not self.round.over:
            views.show_alphabet(self.round.game, self.round.marks)

    def finish(self) -> None:
        game, secret, turns = self.round.game, self.round.secret, self.round.turns
        if not self.round.won:
            say(f"My word was {secret}.", "bold")
        with suppress(ResignedError):
            if turns and _agrees("\nReview your guesses? [y/N] ", default=False):
                guesses = [guess for guess, _ in turns]
                views.show_review(review(game, secret, guesses, jobs=self.jobs))


class _Computer:
    """The computer, guessing the player's secret. The player may undo or correct their replies."""

    won = False
    """Whether the last guess was the secret. Its reply may show that, or the player may say so."""
    abandoned = False
    """Whether the player insists on replies that no word fits."""

    def __init__(self, game: Game, strength: Strength, seed: int, jobs: int | None) -> None:
        self.game = game
        self.turns: list[Turn] = []
        self._choose = partial(computer_guess, game, strength=strength, seed=seed, jobs=jobs)
        say(f"Think of a word of {game.length} letters, and I will guess it.")
        say(f"Reply with {game._reply_form()}.", "dim")
        say("Type yes when I have it, undo to take a reply back, or ! to stop.", "dim")

    @property
    def over(self) -> bool:
        return self.won or self.abandoned or len(self.turns) == self.game.limit

    def take_turn(self) -> None:
        goal = len(self.turns) + 1
        while len(self.turns) < goal and not self.over:
            guess, left = self._choose(self.turns)
            heading = f"\nMy guess {len(self.turns) + 1}, with {count(left, 'word')} left"
            with showing_errors():
                self._take_reply(guess, ask(f"{heading}: {guess}\nYour reply: "))
            self._settle_conflicts()
        if self.won:
            taken = count(len(self.turns), "guess")
            say(f"I found {self.turns[-1].guess} in {taken}.", "bold green")
        elif self.over:
            say("You have beaten me: I cannot find your word.", "bold")

    def _take_reply(self, guess: Word, typed: str) -> None:
        """Takes what the player typed: a reply to the guess, "yes" or "undo"."""
        if typed.lower() == "undo":
            del self.turns[-1:]
            return
        best, said_yes = self.game.reply(guess, guess), typed.lower() == "yes"
        reply = best if said_yes else parse_reply(self.game, typed)
        self.turns.append(Turn(guess, reply))
        self.won = said_yes or self.game.wins(reply)
        if reply == best and not self.won:
            self.won = _agrees(f"Is {guess} your word? [Y/n] ")

    def _settle_conflicts(self) -> None:
        """A conflict between replies must be settled before play can go on."""
        while not (self.won or self.abandoned):
            try:
                widened(Position(self.game, self.turns))
                return
            except ConflictError as conflict:
                views.show_turns(self.turns)
                say(str(conflict), "yellow")
                with showing_errors():
                    self._settle(conflict)

    def _settle(self, conflict: ConflictError) -> None:
        """Lets the player correct a reply, name their word, or give up."""
        if conflict.corrections and _agrees("Shall I correct it so? [Y/n] "):
            self._correct(conflict.corrections)
        elif not conflict.corrections and _agrees("Is that your word? [Y/n] "):
            self._win_at(conflict.turns[0])
        else:
            typed = ask(f"Which turn is wrong? Give 1 to {len(self.turns)}, or Enter for none: ")
            self.abandoned = not typed
            for at, (guess, _) in enumerate(self.turns):
                if typed == str(at + 1):
                    reply = parse_reply(self.game, ask(f"Your reply to {guess}: "))
                    self._correct([Correction(at, guess, reply)])

    def _correct(self, corrections: Iterable[Correction]) -> None:
        for at, guess, reply in corrections:
            self.turns[at] = Turn(guess, reply)
        if wins := [at for at, (_, reply) in enumerate(self.turns) if self.game.wins(reply)]:
            self._win_at(wins[0])

    def _win_at(self, turn: int) -> None:
        """The guess of this turn, counted from 0, was the secret."""
        self.turns, self.won = self.turns[: turn + 1], True


def play(
    game: Game,
    guesser: Annotated[
        Guesser | None,
        Option(help="Who guesses: you, the computer, or both in turn. [default: you; Jotto: both]"),
    ] = None,
    strength: Annotated[Strength, Option(help="How well the computer guesses.")] = Strength.EXPERT,
    daily: Annotated[bool, Option("--daily", help="Guess today's secret.")] = False,
    evil: Annotated[
        bool, Option("--evil", help="The secret dodges your guesses, with no limit.")
    ] = False,
    seed: Annotated[
        int | None, Option(metavar="S", help="The same seed gives the same game.")
    ] = None,
    jobs: options.Jobs = None,
) -> None:
    """Play a game in the terminal."""
    guesser = guesser or (Guesser.BOTH if isinstance(game, Jotto) else Guesser.YOU)
    if evil and (daily or guesser is Guesser.COMPUTER):
        raise InputError("--evil picks the secret as you guess. Drop --daily or --guesser.")
    secret = daily_secret(game, date.today()) if daily else random_secret(game, seed)
    seed = random.getrandbits(32) if seed is None else seed
    start = EvilRound.of(game, secret) if evil else Round(game, secret)
    you = None if guesser is Guesser.COMPUTER else _You(start, jobs)
    computer = None if guesser is Guesser.YOU else _Computer(game, strength, seed, jobs)
    with suppress(ResignedError):
        if you and computer:
            _duel(you, computer)
        while you and not you.round.over:
            you.take_turn()
        while computer and not you and not computer.over:
            computer.take_turn()
    if you:
        you.finish()


def _duel(you: _You, computer: _Computer) -> None:
    """The first to find the other's word wins. The player goes first."""
    while not (you.round.won or computer.won or (you.round.over and computer.over)):
        if not you.round.over:
            you.take_turn()
        if not (you.round.won or computer.over):
            computer.take_turn()
    result = "You win!" if you.round.won else "I win." if computer.won else "A draw."
    say(f"\n{result}", "bold")
    if not you.round.over:
        say("Keep guessing, or type ! to see my word.", "dim")


def _agrees(question: str, *, default: bool = True) -> bool:
    typed = ask(question).lower()
    return typed.startswith("y") if typed else default
