"""Lists in a move's form: a production sheet, with each colony's purchases."""

SHEET = "/sc/check/production-turn"
COLONY = f"{SHEET}?f.colonies=1&f.colonies.0.population=40&f.colonies.0.planet=terran"


def opened(page):
    return [item.text for item in page.select(".item[open] > summary")]


def test_a_new_colony_is_asked_about_at_the_top_of_the_page(client, visit):
    address = client.post(SHEET, data={"add": "colonies"}).location
    assert "#" not in address
    page = visit(address)
    assert page.select_one(".question .within").text == "Colonies, item 1"
    assert opened(page) == ["Item 1"]
    assert not page.select(".strip")


def test_a_colony_keeps_what_was_assumed_of_it_and_folds_away_the_rest(visit):
    page = visit(COLONY)
    assert page.select_one('#assumed [name="f.colonies.0.emigrants"]')
    assert page.select_one('.item > .field [name="f.colonies.0.emigrants"]')
    assert page.select_one('.item > .listing [value="colonies.0.purchases:item=corvette"]')
    assert page.select_one('.item > .rest [name="f.colonies.0.stated_growth"]')
    ids = [element["id"] for element in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert "emigrants=3&" in visit(COLONY, data={"f.colonies.0.emigrants": ["3", ""]}).url + "&"


def test_a_purchase_opens_inside_its_colony_and_its_price_is_named_in_words(visit):
    page = visit(COLONY, data={"add": "colonies.0.purchases:item=corvette"})
    assert opened(page) == ["Item 1 population 40, planet terran", "1. Corvette"]
    assert "Corvette: price 8" in page.select_one(".notice").text
    assert "open" not in page.select_one("#link").text


def test_an_item_with_a_wrong_value_is_open(visit):
    assert len(opened(visit(f"{COLONY}&f.colonies.0.factories=lots", 400))) == 1
