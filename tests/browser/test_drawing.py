"""The page that `plan --draw` writes."""

from playwright.sync_api import expect

from anadrome.guessing import Game, plan


def test_the_tree_opens_reply_by_reply(phone, cli, tmp_path):
    (words := tmp_path / "words.txt").write_text("batch\ncatch\nlatch\nmatch\nmoist\n")
    cli("wordle", "plan", "--lexicon", words, "--opener", "batch", "--draw", tmp_path / "tree.html")
    phone.goto((tmp_path / "tree.html").as_uri())
    largest = phone.locator("summary").first
    expect(largest).to_contain_text("3 secrets, mean")
    expect(largest.locator(".G")).to_have_text(list("ATCH"))
    found = phone.locator(".leaf:visible")
    expect(found).to_have_count(2)
    largest.tap()
    expect(found).not_to_have_count(2)
    largest.press("Enter")
    expect(found).to_have_count(2)
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_users_words_and_replies_stay_text(phone, tmp_path):
    class Marked(Game):
        replies = ("<img src=x>", "</div>")

        @staticmethod
        def reply(guess, secret):
            return Marked.replies[guess < secret]

    plan(Marked(answers=["<HR>", "<BR>", "&LT<", "<!--"])).draw(tmp_path / "tree.html")
    phone.goto((tmp_path / "tree.html").as_uri())
    expect(phone.locator("img, hr, br")).to_have_count(0)
    for text in ("<HR>", "<BR>", "&LT<", "<!--", *Marked.replies):
        expect(phone.locator("main")).to_contain_text(text)
