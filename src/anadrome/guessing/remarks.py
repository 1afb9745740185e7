"""The sentences of a review. They praise what went well, and suggest the rest without blame."""

from anadrome.guessing.appraisal import Appraisal

_EXCELLENT, _STRONG, _SOUND = 95, 90, 80  # of skill: in Wordle, HOUSE opens with 83 and GEESE 65
_LUCKY, _UNLUCKY = 75, 25


def remark_on(
    played: Appraisal, best: Appraisal, before: int, left: int, skill: int, luck: int
) -> str:
    """A remark on one turn: first on the choice of guess, then on the luck of its reply."""
    if before == 1 and not left:
        return "One word was left, and you found it."
    if before == 1:
        return f"Only {best.word} still fitted, which is not always easy to see."
    return f"{_on_choice(played, best, skill)} {_on_fortune(before, left, luck)}".strip()


def summary_of(guesses: int, left: int, skill: int, luck: int) -> str:
    """A remark on a whole game, which was won if no words are left."""
    praise = {_EXCELLENT: "Superb", _STRONG: "Strong", _SOUND: "Sound", 0: "There were better"}
    play = f"{praise[max(least for least in praise if skill >= least)]} choices"
    fortune = "kind" if luck >= 60 else "unkind" if luck <= 40 else "fair"
    words = "one word" if left == 1 else f"{left:,} words"
    outcome = f"Narrowed to {words}." if left else f"Solved in {guesses}."
    return f"{outcome} {play}, and the replies were {fortune}."


def _on_choice(played: Appraisal, best: Appraisal, skill: int) -> str:
    if skill == 100:
        return "We found nothing better."
    if skill >= _EXCELLENT:
        return f"An excellent choice, within a hair of {best.word}."
    if not played.bits and not played.candidate:
        return f"Earlier replies had already settled this one. {best.word} would tell you more."
    if played.expected <= best.expected:
        return f"A bold try. {best.word} was the surer way to finish in time."
    cost = played.expected - best.expected
    saving = f"{best.word} saves about {cost:.2f} of a guess on average."
    if skill < _SOUND:
        return f"There was more to be had. {saving}"
    return f"A {'strong' if skill >= _STRONG else 'sound'} choice. {saving}"


def _on_fortune(before: int, left: int, luck: int) -> str:
    if not left:
        return f"And it was the one, out of {before:,}."
    if luck >= _LUCKY:
        return "The reply was a lucky one."
    return "The reply was unlucky, through no fault of yours." if luck <= _UNLUCKY else ""
