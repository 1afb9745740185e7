"""Checks every row of a CSV of id, board, words and points, in Python and in the browser."""

import argparse
import csv
import sys
from pathlib import Path

from playwright.sync_api import expect

from anadrome import boggle
from benchmarks.harness import checksum, report
from tests.browser.chromium import launched
from tests.browser.stored import stored
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving


def in_python(game_id):
    solution = boggle.solve(
        boggle.roll(game_id), min_length=boggle.GameId.parse(game_id).min_length
    )
    return str(solution.board), len(solution.words), solution.points


def in_browser(page, game_id):
    """The board as the page shows it, and the words and points of the game that it stores."""
    page.goto("/#/help")
    expect(page.get_by_role("heading", name="Help")).to_be_visible()
    page.goto(f"/#{game_id}")
    wordless = page.get_by_text("This board has no words")
    expect(page.locator(".progress", has_not_text="Goal \N{EN DASH}").or_(wordless)).to_be_visible()
    board = "".join(page.locator(".tile").all_text_contents()).replace("Qu", "Q")
    if wordless.is_visible():
        return board, 0, 0
    game = max(stored(page)["games"], key=lambda game: game["start"])
    return board, len(game["solution"].split()), game["goals"]["S"]


def compare(label, expected, find):
    found = {game_id: find(game_id) for game_id in expected}
    wrong = [game_id for game_id in expected if found[game_id] != expected[game_id]]
    for game_id in wrong:
        print(f"{game_id}: {found[game_id]}, not {expected[game_id]}")
    report(f"rows that agree {label}", f"{len(found) - len(wrong)} of {len(found)}", "all")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=Path)
    with parser.parse_args().boards.open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    expected = {row["id"]: (row["board"], int(row["words"]), int(row["points"])) for row in rows}
    python = compare("in Python", expected, in_python)
    with serving() as address, launched() as chromium:
        wait_until_prepared(address)
        page = chromium.new_context(base_url=address, service_workers="block").new_page()
        page.goto("/#/settings")  # the reference counts offensive words, so the goals must too
        page.get_by_text("Show offensive words").click()
        browser = compare("in the browser", expected, lambda game_id: in_browser(page, game_id))
    checksum(python, browser)
    sys.exit(not python == browser == expected)


if __name__ == "__main__":
    main()
