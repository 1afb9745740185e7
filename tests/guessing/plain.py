"""Slow twins of the search, straight from the rules, and small games to compare them on."""

import random
from collections import Counter
from functools import cache
from math import inf, log2

from anadrome.guessing import Turn
from anadrome.jotto import Jotto
from anadrome.lexicon import load_lexicon
from anadrome.wordle import Wordle

replied = cache(lambda rule, guess, secret: rule(guess, secret))


def split(game, guess, candidates):
    """The candidates that remain, by reply."""
    parts = {}
    for secret in candidates:
        if secret != guess:
            parts.setdefault(replied(game.reply, guess, secret), []).append(secret)
    return parts


def obeys(word, guess, colours):
    """Hard mode's rule."""
    tiles = list(zip(guess, colours, word, strict=True))
    found = Counter(letter for letter, colour, _ in tiles if colour != "B")
    return found <= Counter(word) and all(old == new for old, colour, new in tiles if colour == "G")


def brute_force(game, turns=(), candidates=None):
    """The least total after each legal guess, with no bounds at all."""

    def weighed(words):
        return sum(game.weights[word] for word in words) if game.weights else len(words)

    def after(guess, candidates, legal, left):
        return weighed(candidates) + sum(
            best(tuple(part), narrowed(legal, guess, reply), left - 1)
            for reply, part in split(game, guess, candidates).items()
        )

    @cache
    def narrowed(legal, guess, reply):
        return tuple(word for word in legal if not game.hard or obeys(word, guess, reply))

    @cache
    def best(candidates, legal, left):
        if left and len(candidates) == 1:
            return weighed(candidates)
        return min(after(guess, candidates, legal, left) for guess in legal) if left else inf

    candidates, legal = candidates or game.answers, game.guesses
    for turn in turns:
        legal = narrowed(legal, *turn)
    left = game.limit - len(turns) if game.limit else len(candidates) + 1
    return {guess: after(guess, candidates, legal, left) for guess in legal}


def weight(measure, game, guess, candidates):
    """What a measure minimises."""
    sizes = [*map(len, split(game, guess, candidates).values()), *[1] * (guess in candidates)]
    return {
        "entropy": round(sum(size * log2(size) for size in sizes), 6),
        "minimax": max(sizes),
        "size": sum(size**2 for size in sizes),
        "parts": -len(sizes) - (guess in candidates),
    }[measure]


def nodes(game, strategy):
    """Each guess of a strategy, with the candidates that it was made on."""
    found = {}
    for secret, line in strategy.lines.items():
        turns = ()
        for guess in line:
            found.setdefault(turns, (guess, []))[1].append(secret)
            turns += (Turn(guess, game.reply(guess, secret)),)
    return found.values()


def small_game(seed, length=4, letters="ABCDEFGHIJ", language=None):
    """Words of few letters, so that families, anagrams and repeated letters abound."""
    chance = random.Random(seed)
    letters = letters[: chance.randint(4, 10)]
    words = ["".join(chance.choices(letters, k=length))]
    for _ in range(chance.randint(3, 24)):
        word = list(chance.choice(words))
        for place in chance.sample(range(length), chance.choice([1, 1, 1, 2, length])):
            word[place] = chance.choice(letters)
        words.append("".join(word))
    lists = {"answers": words[: chance.randint(2, 13)], "guesses": words, "language": language}
    if seed % 3 == 0:
        return Jotto(**lists, limit=chance.choice([3, 4, 5, None]))
    return Wordle(**lists, hard=seed % 3 == 1, limit=chance.choice([2, 3, 3, 4, 4, 6, None]))


def wide_game(seed):
    """A few answers that look alike, and enough guesses to fill three of the kernels' blocks."""
    ending = ["ING", "ERS", "INE", "ATE", "AIL", "OCK"][seed % 6]
    family = [word for word in load_lexicon() if len(word) == 5 and word.endswith(ending)]
    answers = random.Random(seed).sample(family, 6) + some_words(2, seed)
    lists = {"answers": answers, "guesses": some_words(170, seed + 1)}
    if seed % 3 == 0:
        return Jotto(**lists, limit=4)
    return Wordle(**lists, hard=seed % 3 == 1, limit=3)


def family_game(seed):
    """A family or two, and a limit that guesses of so few of their letters may or may not meet."""
    chance, letters = random.Random(seed), "ABCDEFGHIJ"
    answers = [f"{letter}XYA" for letter in chance.sample(letters, chance.randint(6, 9))]
    answers += [f"AX{letter}A" for letter in chance.sample(letters, chance.choice([0, 1, 4]))]
    guesses = ["".join(chance.choices(letters + "XY", k=4)) for _ in range(chance.randint(4, 9))]
    limit = chance.choice([3, 4, 4, 5])
    return Wordle(answers=answers, guesses=[*guesses, "ZZZZ"], hard=seed % 3 == 1, limit=limit)


def weighted(game, seed):
    """The same game with weights: in a few steps, or all different, or with some zeros."""
    chance = random.Random(seed)
    steps = [[1, 4, 30], range(1, 1000), [0, 1, 2], [0.1, 0.25, 1]][seed % 4]
    weights = {word: chance.choice(steps) for word in game.answers} | {game.answers[-1]: 1}
    hard = {"hard": True} if game.hard else {}
    lists = {"weights": weights, "guesses": game.guesses, "language": game.language}
    return type(game)(**lists, limit=game.limit, **hard)


def some_words(count, seed=0, length=5):
    return random.Random(seed).sample(
        [word for word in load_lexicon() if len(word) == length], count
    )


def chances_by_brute_force(game, turns=(), candidates=None):
    """The best chance of a win within the limit after each legal guess, with no bounds at all."""
    weights = game.weights or dict.fromkeys(game.answers, 1)

    def after(guess, candidates, legal, left):
        parts = split(game, guess, candidates).items()
        later = (won(tuple(part), narrowed(legal, guess, reply), left - 1) for reply, part in parts)
        return (weights[guess] if guess in candidates else 0) + sum(later)

    @cache
    def narrowed(legal, guess, reply):
        return tuple(word for word in legal if not game.hard or obeys(word, guess, reply))

    @cache
    def won(candidates, legal, left):
        return max(after(guess, candidates, legal, left) for guess in legal) if left else 0

    candidates, legal = candidates or game.answers, game.guesses
    for turn in turns:
        legal = narrowed(legal, *turn)
    whole, left = sum(map(weights.get, candidates)), game.limit - len(turns)
    return {guess: after(guess, candidates, legal, left) / whole for guess in legal}
