import re

from playwright.sync_api import expect

from tests.browser.boggle import Table, figures
from tests.browser.club import install_club


def chips(page, title):
    return page.get_by_role("region", name=title).get_by_role("button")


def test_a_word_is_defined_as_it_is_typed_and_keys_lead_out_again(desktop):
    table = Table(desktop, "#N3E0")
    sheet, field = desktop.get_by_role("dialog"), desktop.get_by_label("Word", exact=True)
    desktop.keyboard.press("?")
    expect(field).to_be_focused()
    desktop.keyboard.type("house")
    expect(sheet.locator(".sense").first).to_contain_text(re.compile("dwelling|live|building"))
    expect(sheet.locator(".figures")).to_contain_text(re.compile(r"Grade[DC]"))
    assert list(figures(desktop)) == ["Grade", "Frequency", "Score", "Anagram"]
    expect(chips(desktop, "Front hooks").first).to_have_text("CHOUSE")
    expect(chips(desktop, "Back hooks")).to_have_text(["HOUSED", "HOUSEL", "HOUSER", "HOUSES"])

    desktop.keyboard.press("Space")
    desktop.keyboard.type("q?a*z")
    expect(chips(desktop, "1 word")).to_have_text(["QUARTZ"])
    field.fill("zz?zz")
    expect(sheet).to_contain_text("No word fits.")
    field.fill("z*")
    expect(chips(desktop, "The first 200 words")).to_have_count(200)
    sheet.get_by_role("button", name="More words").scroll_into_view_if_needed()
    expect(chips(desktop, "The first 400 words")).to_have_count(400)
    desktop.keyboard.press("Enter")
    desktop.keyboard.type("aet")
    expect(sheet).to_contain_text("Not a word in ENABLE")
    expect(chips(desktop, "Anagrams")).to_have_text(["ATE", "EAT", "ETA", "TAE", "TEA"])
    chips(desktop, "Anagrams").last.click()
    expect(field).to_have_value("TEA")
    expect(sheet.get_by_role("button", name="TEAS, worth knowing")).to_be_visible()
    expect(sheet.get_by_role("button", name="TEAK", exact=True)).to_be_visible()
    field.fill("lion")
    expect(sheet.get_by_role("button", name="anadrome")).to_have_text(["NOIL"])

    desktop.keyboard.press("Enter")
    desktop.keyboard.press("Enter")
    expect(sheet).to_be_hidden()
    table.type("wool")
    expect(table.score).to_have_text("1pt")
    expect(desktop).to_have_url(re.compile("#N3E0$"))


def test_a_swipe_off_the_board_opens_and_closes_it(phone):
    table = Table(phone, "#N3E0")
    sheet = phone.get_by_role("dialog")
    table.touch(table.centres(0, 1, 2, 3))
    expect(table.verdict).to_contain_text("ROIL")
    expect(sheet).to_be_hidden()
    table.touch([(300, 120), (100, 125)])
    expect(sheet).to_be_visible()
    table.touch([(100, 700), (300, 700)])
    expect(sheet).to_be_hidden()


def test_words_that_do_not_count_are_grey_but_still_defined(phone):
    install_club(phone)
    phone.goto("/#/define/wool")
    expect(chips(phone, "Anagrams")).to_have_class([re.compile("foreign")])
    for late in [".sense", ".figures"]:  # each moves the chips down as it arrives
        expect(phone.get_by_role("dialog").locator(late).first).to_be_visible()
    chips(phone, "Anagrams").tap()
    expect(phone.locator(".word-card.foreign")).to_contain_text("Not in ENABLE, but in CLUB")
    phone.get_by_label("Word", exact=True).fill("ox")
    expect(phone.locator(".word-card.foreign")).to_contain_text("under the minimum of 3 letters")
    phone.get_by_role("button", name="Close").tap()
    expect(phone.get_by_role("link", name="New game")).to_be_visible()

    phone.goto("/#/define/ZYMOLYSIS")  # no lexicon has it, so the server defines it
    card = phone.locator(".word-card")
    expect(card).to_contain_text("Not a word in ENABLE")
    expect(card).to_contain_text("organic substance", timeout=60_000)
