"""Small Spanish and Russian lexicons, and choosing a language in the app."""

from functools import cache

from playwright.sync_api import expect
from wordfreq import top_n_list

from anadrome.lexicon.language import language_of
from anadrome.study import add_lexicon

OWN_NAMES = {"en": "English", "es": "Español", "ru": "Русский"}


@cache
def words_in(code):
    """The words of three to eight letters among a language's 4,000 commonest, folded."""
    language = language_of(code)
    words = {language.fold(word) for word in top_n_list(code, 4000)}
    return sorted(word for word in words if 3 <= len(word) <= 8 and language.spells(word))


def install_small(folder, code):
    (folder / f"{code}.txt").write_text("\n".join(words_in(code)), "utf-8")
    add_lexicon(folder / f"{code}.txt", code, language=code)


def choose_language(page, code):
    """Picks a language on the home page, where it leaves the player."""
    page.goto("#/")
    page.get_by_role("button", name="Language:").click()
    page.get_by_role("button", name=OWN_NAMES[code]).click()
    expect(page.get_by_role("button", name=f"Language: {language_of(code).name}")).to_be_visible()
    page.wait_for_function("!history.state?.sheet")
