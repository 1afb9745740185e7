import json
from dataclasses import asdict
from pathlib import Path

from anadrome import boggle

FIXTURE = Path(__file__).parents[1] / "fixtures" / "judged.json"

LISTS = {
    "Ann": "wool, Flare\nWOOL zoo of\taloof",
    "Bob": '"WOOL";"fool"\r\n"aloof"  wo-ol',
    "Cy": "\ufeff\uff57olf wools. zoo",
}


def judged():
    """The browser's tests read this. To write it again: python -m tests.boggle.test_judging"""
    solution = boggle.solve("N3E0")
    return {
        "solution": " ".join(sorted(find.word for find in solution.words)),
        "lists": [{"name": name, "text": text} for name, text in LISTS.items()],
        "standings": [asdict(standing) for standing in boggle.judge(solution, LISTS)],
    }


def test_a_word_that_two_players_found_scores_for_neither():
    assert boggle.judge(boggle.solve("N3E0"), LISTS) == (
        boggle.Standing("Cy", 3, 3, ("WOOLS", "WOLF"), (), ("ZOO",)),
        boggle.Standing("Ann", 2, 5, ("FLARE",), ("ALOOF", "WOOL"), ("ZOO", "OF")),
        boggle.Standing("Bob", 1, 4, ("FOOL",), ("ALOOF", "WOOL"), ("WO-OL",)),
    )


def test_the_browsers_fixture_is_current():
    assert json.loads(FIXTURE.read_text()) == json.loads(json.dumps(judged()))


if __name__ == "__main__":
    FIXTURE.write_text(json.dumps(judged(), indent=1) + "\n")
