"""A sentence typed into the box, followed as a browser without JavaScript would."""

from urllib.parse import urlencode

import pytest

from web.pages.sentence import is_dispute

LANDING = "Can I land on a size 4 site with net thrust 3"


@pytest.fixture
def ask(visit):
    return lambda words, game="hf3": visit("/search?" + urlencode({"ruleset": game, "q": words}))


@pytest.fixture
def settle(press):
    def settle(page):
        for _ in range(10):
            if page.select(".verdict"):
                return page
            if page.select('.question [name="new.net_thrust"]'):
                page = press(page, "OK", {"net_thrust": "3"})
            else:
                page = press(page, "Nothing unusual")
        raise AssertionError(page.select_one(".question").text)

    return settle


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (LANDING, True),
        ("can a besieged colony build a corvette", True),
        ("he wants to sell a card twice", True),
        ("what is my net thrust with base 5 and an afterburn", True),
        ("what is a heliocentric zone", False),
        ("how does prospecting work", False),
        ("what does 3.5.1 say", False),
        ("factory assisted liftoff", False),
        ('"can never be besieged"', False),
        ("is there a limit on stacks", False),
        ("H5.4", False),
    ],
)
def test_a_dispute_is_told_from_a_question_about_the_book(words, expected):
    assert is_dispute(words) == expected


def test_a_question_about_the_book_gets_clauses_and_can_still_be_ruled_on(ask):
    page = ask("what is a heliocentric zone")
    assert page.select(".hits li")
    assert page.select_one('a[href^="/hf3/ask"]')
    assert not page.select(".verdict")


def test_a_clause_named_in_words_opens_though_it_has_numbers(ask):
    assert ask("section 3.5, paragraph 1", game="sc").url.startswith("/sc/3.5.1")


def test_a_question_has_the_closest_clauses_under_it(ask):
    page = ask("can I land on a big site")
    assert page.select(".question")
    assert page.select(".hits li")


def test_with_no_game_chosen_one_tap_names_it(ask, visit):
    games = ask(LANDING, game="").select(".asking a")
    assert visit(next(a["href"] for a in games if a["href"].startswith("/hf3/"))).select(".said mark")


def test_when_no_move_fits_there_are_clauses_and_other_moves(ask, visit):
    page = ask("the die is cocked, do I roll it again")
    assert page.select(".no-move")
    assert page.select(".hits li")
    assert not page.select(".verdict")
    unsure = visit("/hf3/ask?q=order+a+pizza")
    assert unsure.select(".no-move")
    assert visit(unsure.select_one(".other-moves a")["href"]).select(".said")


def test_the_sentence_stays_and_what_was_read_is_corrected_by_a_tap(ask, visit, press, settle):
    page = settle(ask(LANDING))
    assert page.select_one(".said p").text == LANDING
    assert page.select(".verdict.illegal")
    size = next(a for a in page.select(".said p a") if "4" in a.text)
    page = settle(press(visit(size["href"]), "2"))
    assert page.select(".verdict.legal")
    assert page.select_one(".said mark + ins").text == "[2]"


def test_withdrawn_words_are_struck_out_and_give_no_fact(ask, visit):
    editor = visit(next(a for a in ask(LANDING).select(".said p a") if "4" in a.text)["href"])
    page = visit(editor.select_one('.otherwise a[href*="omit="]')["href"])
    assert "4" in page.select_one(".said s").text
    assert not page.select('.verdict, #given [value="site.size"]')
    assert not visit(page.select_one(".said .aside a")["href"]).select(".said s")


def test_words_that_gave_no_fact_are_shown_as_not_ruled_on(ask, settle):
    page = settle(ask(f"{LANDING}, holding a banana"))
    assert "banana" in page.select(".said .unread")[-1].text
    assert "banana" in page.select_one(".verdict").text.partition("Not ruled on")[2]


def test_a_fact_that_the_move_turns_on_is_asked_again_if_passed_over(ask, press):
    page = ask("can I land on a size 4 site")
    for _ in range(8):
        page = press(page, "Nothing unusual")
        if page.select(".verdict") or "no ruling without" in page.select_one("#asking").text:
            break
    assert not page.select(".verdict") or "as far as was checked" in page.select_one("#verdict").text
    assert page.select(".question, .verdict")


def test_a_shared_link_gives_the_same_ruling_without_the_reader(ask, visit, settle):
    page = settle(ask(f"{LANDING}, holding a banana"))
    shared = visit(page.select_one("[data-share]")["href"])
    assert shared.url.startswith("/hf3/check/land?")
    assert shared.select_one(".headline").text == page.select_one(".headline").text
    assert not shared.select("[role=alert]")


def test_the_sentence_stays_text(ask):
    page = ask(f"{LANDING} <script>alert(1)</script>")
    assert "<script>" in page.select_one(".said p").text
    assert not page.select("main script")


@pytest.mark.parametrize(
    ("query", "status", "says"),
    [
        ("omit=9-2", 400, "omit"),
        ("action=lnd", 404, "land"),
        ("v=2", 400, "format"),
        ("f.nope=1", 400, "nope"),
    ],
)
def test_a_bad_address_names_its_fault(visit, query, status, says):
    assert says in visit(f"/hf3/ask?q={LANDING}&{query}", status).select_one("[role=alert]").text


def test_two_moves_that_fit_alike_are_offered_as_a_question(visit):
    page = visit("/hf3/ask?" + urlencode({"q": "take income and boost 4 mass with 1 WT"}))
    offered = {link.text for link in page.select(".which-move a")}
    assert {"Take Income", "Boost cards into orbit"} <= offered
    assert not page.select(".no-move")


def test_a_list_that_was_read_is_confirmed_by_one_tap_or_opened(ask, press):
    page = ask("burn, pivot, burn, then land on a size 2, thrust 4")
    assert len(page.select(".question li")) == 4
    assert not page.select(".adders")
    assert "f.route.3.size=2" in press(page, "That is all").url
    assert len(press(page, "Change the list").select(".items li")) == 4


def test_a_number_that_our_transcription_gives_is_shown_and_not_asked(ask, press):
    words = "I fly two burns and land on Deimos, thrust 3, dry mass 4 wet mass 8, fuel consumption 2"
    page = press(ask(words), "That is all")
    assert page.select(".verdict.legal.provisional")
    assert "How many fuel steps are aboard" in page.select_one(".transcription").text


def test_our_transcription_does_not_set_aside_the_net_thrust_from_the_table(visit):
    table = "t.dry_mass=4&t.wet_mass=8&t.net_thrust=7&moves=0"
    page = visit(f"/hf3/ask?v=1&q=can+Red+land+on+Ceres&action=land&{table}")
    assert page.select(".verdict.legal.provisional")
    assert visit(page.select_one(".transcription a.primary")["href"]).select(".verdict.legal")


def test_a_fact_that_cannot_be_passed_over_offers_no_button_that_leads_back_to_it(visit, press):
    page = visit("/sc/ask?v=1&q=can+I+move+my+ship&action=move")
    for _ in range(8):
        if page.select('.question [name="usual"]'):
            page = press(page, "Nothing unusual")
    assert "There is no ruling without this" in page.select_one(".asking").text
    assert [button.text for button in page.select(".question button")] == ["OK"]


def test_a_plan_has_its_route_confirmed_in_the_same_way(visit, press):
    craft = "f.base_thrust=5&f.dry_mass=4&f.fuel_consumption=2"
    asking = f"/hf3/ask?v=1&action=fly&{craft}&q=how+many+tanks+do+I+need+for+"
    assert "You need 2 tanks" in visit(asking + "three+burns").select_one("#answer").text
    page = visit(asking + "burn,+pivot,+burn,+then+land+on+a+size+2")
    assert not page.select(".adders")
    assert "tanks" in press(page, "That is all").select_one("#answer").text
