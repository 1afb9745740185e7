"""A game of Wordle or Jotto as a conversation in the terminal."""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum

from anadrome.cli import guessing_views as views
from anadrome.cli.output import console, count
from anadrome.guessing import ConflictError, Game, Turn, hint, review
from anadrome.guessing.advice.conflicts import corrected
from anadrome.guessing.advice.hints import position_after
from anadrome.guessing.play.rounds import Round, Strength, computer_guess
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

    def __init__(self, game: Game, secret: Word) -> None:
        self.round = Round(game, secret)
        limit = f" You have {_guesses(game.limit)}." if game.limit else ""
        _say(f"I have a secret word of {game.length} letters.{limit}")
        _say("Type ? for a hint, or ! to give up.", "dim")

    def take_turn(self) -> None:
        before = self.round
        while self.round is before:
            typed = _ask(f"\nYour guess {len(before.turns) + 1}: ")
            with _forgiving():
                if typed == "?":
                    views.show_hint(before.game, before.turns, hint(before.game, before.turns))
                elif typed:
                    self.round = before.after(typed)
        views.show_turns(self.round.turns)
        if self.round.won:
            _say(f"You found it in {_guesses(len(self.round.turns))}.", "bold green")
        elif not self.round.over:
            views.show_alphabet(self.round.turns)

    def finish(self) -> None:
        game, secret, turns = self.round.game, self.round.secret, self.round.turns
        if not self.round.won:
            _say(f"My word was {secret}.", "bold")
        with suppress(_Resigned):
            if turns and _agrees("\nReview your guesses? [y/N] ", usually=False):
                views.show_review(review(game, secret, [turn.guess for turn in turns]))


class _Computer:
    """The computer, guessing the player's secret."""

    def __init__(self, game: Game, strength: Strength, seed: int) -> None:
        self.game, self.strength, self.seed = game, strength, seed
        self.turns: list[Turn] = []
        self.won = self.stumped = False
        _say(f"Think of a word of {game.length} letters, and I will guess it.")
        _say(f"Reply with {reply_form(game)}.", "dim")
        _say("Type yes when I have it, undo to take a reply back, or ! to stop.", "dim")

    @property
    def over(self) -> bool:
        return self.won or self.stumped or len(self.turns) == self.game.limit

    def take_turn(self) -> None:
        goal = len(self.turns) + 1
        while len(self.turns) < goal and not self.over:
            guess, left = computer_guess(self.game, self.turns, self.strength, self.seed)
            heading = f"\nMy guess {len(self.turns) + 1}, with {count(left, 'word')} left"
            with _forgiving():
                self._hear(guess, _ask(f"{heading}: {guess}\nYour reply: "))
        if self.won:
            _say(f"I found {self.turns[-1].guess} in {_guesses(len(self.turns))}.", "bold green")
        elif self.over:
            _say("You have beaten me: I cannot find your word.", "bold")

    def _hear(self, guess: Word, typed: str) -> None:
        if typed.lower() == "undo":
            del self.turns[-1:]
            return
        best = self.game.replies[-1]
        self.won = typed.lower() == "yes"
        reply = best if self.won else parse_reply(self.game, typed)
        if reply == best and not self.won:
            self.won = self.game.wins(reply) or _agrees(f"Is {guess} your word? [Y/n] ")
        self.turns.append(Turn(guess, reply))
        self._check_replies()

    def _check_replies(self) -> None:
        """Goes over the replies with the player, until a word fits them or they stand by them."""
        while not (self.won or self.stumped):
            try:
                position_after(self.game, self.turns)
                self.won = any(self.game.wins(reply) for _, reply in self.turns)
                return
            except ConflictError as conflict:
                views.show_turns(self.turns)
                _say(str(conflict), "yellow")
                with _forgiving():
                    self._mend(conflict)

    def _mend(self, conflict: ConflictError) -> None:
        if conflict.corrections and _agrees("Shall I correct it so? [Y/n] "):
            self.turns = corrected(self.turns, conflict.corrections)
        elif not conflict.corrections and _agrees("Is that your word? [Y/n] "):
            del self.turns[conflict.turns[0] + 1 :]
            self.won = True
        else:
            self._ask_for_a_reply_again()

    def _ask_for_a_reply_again(self) -> None:
        typed = _ask(f"Which turn is wrong? Give 1 to {len(self.turns)}, or Enter for none: ")
        self.stumped = not typed
        for at, (guess, _) in enumerate(self.turns):
            if typed == str(at + 1):
                reply = parse_reply(self.game, _ask(f"Your reply to {guess}: "))
                self.turns[at] = Turn(guess, reply)


def play_game(
    game: Game, secret: Word, guesser: Guesser, strength: Strength, seed: int | None
) -> None:
    seed = random.getrandbits(32) if seed is None else seed
    you = None if guesser is Guesser.COMPUTER else _You(game, secret)
    computer = None if guesser is Guesser.YOU else _Computer(game, strength, seed)
    with suppress(_Resigned):
        if you and computer:
            _duel(you, computer)
        while you and not you.round.over:
            you.take_turn()
        while computer and not you and not computer.over:
            computer.take_turn()
    if you:
        you.finish()


def _duel(you: _You, computer: _Computer) -> None:
    """Takes turns, the player first, until one side has found the other's word or both fail."""
    while not (you.round.won or computer.won or (you.round.over and computer.over)):
        if not you.round.over:
            you.take_turn()
        if not (you.round.won or computer.over):
            computer.take_turn()
    _say("\nYou win!" if you.round.won else "\nI win." if computer.won else "\nA draw.", "bold")
    if not you.round.over:
        _say("Keep guessing, or type ! to see my word.", "dim")


@contextmanager
def _forgiving() -> Iterator[None]:
    """Says what was wrong with an entry, and lets the game go on."""
    try:
        yield
    except InputError as error:
        _say(str(error), "yellow")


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


def _say(text: str, style: str = "") -> None:
    console().print(text, style=style)


def _guesses(number: int) -> str:
    return count(number, "guess", "guesses")
