"""Plain, slow versions of the Hangman guesser's parts."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from math import prod

from anadrome.hangman.letter_model import DISCOUNTS, MEMORY


def shown(word, guesses):
    return "".join(letter if letter in guesses else "_" for letter in word)


def fits(word, puzzle):
    guesses = puzzle.pattern + puzzle.missed
    return shown(word, guesses) == puzzle.pattern and not set(word) & set(puzzle.missed)


def split(words, letter):
    """Each part, and whether it is the one that misses."""
    parts = defaultdict(list)
    for word in words:
        parts[shown(word, letter)].append(word)
    return [(tuple(part), letter not in shape) for shape, part in parts.items()]


@cache
def fewest_losses(words, lives, narrow=False):
    """Tries every letter that tells words apart; or if `narrow`, only as the kernel does."""
    if lives == 0 or len(words) == 1:
        return 0 if lives else len(words)
    holding = Counter(letter for word in words for letter in set(word))
    letters = [c for c in sorted(holding) if len(split(words, c)) > 1]
    letters.sort(key=holding.get, reverse=True)
    if narrow:
        letters = letters[: 1 if holding[letters[0]] == len(words) else 4 if lives <= 6 else 3]
    return min(losses_after(words, letter, lives, narrow) for letter in letters)


def losses_after(words, letter, lives, narrow=False):
    return sum(fewest_losses(part, lives - miss, narrow) for part, miss in split(words, letter))


def least_weight_lost(weights, lives):
    """Like `fewest_losses`, for a map from word to weight."""

    @cache
    def lost(words, lives):
        if lives == 0 or len(words) == 1:
            return 0 if lives else sum(weights[word] for word in words)
        splits = (split(words, letter) for letter in set("".join(words)))
        return min(sum(lost(p, lives - miss) for p, miss in s) for s in splits if len(s) > 1)

    return lost(tuple(weights), lives)


class PlainModel:
    """Interpolated Kneser-Ney over dictionaries, summing over every way to fill the blanks."""

    def __init__(self, words, letters=26):
        self.symbols = letters + 1
        seen, before = defaultdict(Counter), defaultdict(set)
        for word in words:
            text = f"^{word}$"
            for end in range(1, len(text)):
                for start in range(max(0, end - MEMORY), end + 1):
                    seen[text[start:end]][text[end]] += 1
                    if start and end - start < MEMORY:
                        before[text[start:end], text[end]].add(text[start - 1])
        self.counts = {
            context: {c: len(before[context, c]) or n for c, n in counts.items()}
            for context, counts in seen.items()
        }

    def chance(self, context, symbol):
        shorter = self.chance(context[1:], symbol) if context else 1 / self.symbols
        counts = self.counts.get(context)
        if not counts:
            return shorter
        discounts = {c: float(DISCOUNTS[min(n, 3)]) for c, n in counts.items()}
        kept = counts.get(symbol, 0) - discounts.get(symbol, 0)
        return (kept + sum(discounts.values()) * shorter) / sum(counts.values())

    def chances(self, puzzle):
        weights = {}
        for letters in product(*(puzzle.unguessed if c == "_" else c for c in puzzle.pattern)):
            text = f"^{''.join(letters)}$"
            steps = (self.chance(text[:i][-MEMORY:], text[i]) for i in range(1, len(text)))
            weights[text] = prod(steps)
        total = sum(weights.values())
        return {c: sum(w for t, w in weights.items() if c in t) / total for c in puzzle.unguessed}
