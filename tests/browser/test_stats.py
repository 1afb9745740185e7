import re

from playwright.sync_api import expect

from tests.browser.boggle import Table, choose, made_up_games, store_games


def test_stats_after_a_few_games_on_big_dice_at_minimum_3(desktop):
    desktop.goto("/#/stats")
    expect(desktop.get_by_text("Nothing to measure yet")).to_be_visible()
    for corner, words in [("x", ["nod", "tea"]), ("z", ["nod", "don", "tea"]), ("j", ["nod"])]:
        table = Table(desktop, f"#B3E0?board=nodxx/xeaxx/xxtxx/xxxxx/xxxx{corner}")
        expect(table.score).to_have_text("0pts")
        table.type(*words)
        table.finish()
    desktop.goto("/#/settings")
    choose(desktop, "Dice", "Big 5\N{MULTIPLICATION SIGN}5")
    choose(desktop, "Shortest word", "3 letters")
    desktop.get_by_role("link", name="New game").click()
    expect(desktop).to_have_url(re.compile(r"#B3E\d+$"))

    desktop.goto("/#/stats")
    for tab, row in [
        ("Word", r"^ETA03$"),
        ("Pair", r"^DON 1NOD 33$"),
        ("Anagram", r"^ATE 0/3EAT 0/3ETA 0/3TAE 0/3TEA 2/3$"),
    ]:
        choose(desktop, "Show", tab)
        rows = desktop.locator("tbody tr")
        expect(rows.filter(has_text=re.compile(row))).to_have_count(1)
        texts = rows.all_text_contents()
        assert len(set(texts)) == len(texts)
        assert "NaN" not in "".join(texts)


def test_the_chart_takes_the_last_500_games_and_the_bests_take_all(phone):
    games = [game for game in made_up_games(520) if game["entries"]]
    games[0]["entries"] = [{"word": "COUNTERREVOLUTION", "at": 1, "points": 99, "overtime": False}]
    games[-2]["solution"] = None  # as a game of the original's comes
    games[-1]["solution"] = None
    store_games(phone, games)
    phone.goto("/#/stats")
    expect(phone.get_by_role("img", name=re.compile("over 500 games"))).to_be_visible()
    expect(phone.locator(".bests")).to_contain_text(re.compile("Most points99.*COUNTERREVOLUTION"))
    choose(phone, "Show", "Word")
    expect(phone.locator("caption")).to_contain_text("your last 500 games")
    phone.locator("tbody a").first.tap()
    expect(phone.get_by_role("dialog", name="Define")).to_be_visible()


def test_the_tables_leave_out_an_offensive_word_even_if_it_was_found(phone):
    (game,) = made_up_games(1)
    game["solution"] = "HITS SHIT THIS"
    game["entries"] = [
        {"word": word, "at": 1, "points": 1, "overtime": False} for word in ["HITS", "SHIT"]
    ]
    store_games(phone, [game])
    phone.goto("/#/stats/anagram")
    expect(phone.locator("tbody tr")).to_have_text(["THIS 0/1HITS 1/1"])
