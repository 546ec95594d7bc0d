"""Lists in a move's form: a flight's spaces, and a production sheet with each colony's purchases."""

FLIGHT = "/hf3/check/fly?f.net_thrust=2&f.fuel_consumption=1&f.fuel_aboard=9"
SHEET = "/sc/check/production-turn"
COLONY = f"{SHEET}?f.colonies=1&f.colonies.0.population=40&f.colonies.0.planet=terran"


def items(page):
    return [item.text for item in page.select(".items b")]


def test_a_flight_is_built_and_unbuilt_by_tapping(visit, press):
    page = visit(f"{FLIGHT}&edit=route")
    for kind in ("burn", "hazard", "pivot"):
        page = press(page, value=f"route:kind={kind}")
    steps = press(page, "That is all").select(".strip li")
    assert ["fails" in step.get("class", ()) for step in steps] == [False, False, True]
    page = visit(page.url + "&drop=route.0")
    assert items(page) == ["1. Hazard", "2. Pivot"]
    assert press(page, "That is all").select(".verdict.legal")


def test_spaces_are_inserted_in_order_and_the_later_ones_keep_their_facts(visit, press):
    page = press(visit(f"{FLIGHT}&f.route=burn,pivot&f.route.1.repeat=yes&edit=route"), "Insert")
    page = press(press(page, value="route:kind=hazard"), value="route:kind=burn")
    assert items(page) == ["1. Hazard", "2. Burn", "3. Burn", "4. Pivot"]
    assert "f.route.3.repeat=yes" in page.url


def test_a_button_finds_its_item_after_others_were_tapped_in_before_it(visit):
    route = "f.route=2&f.route.0.kind=burn&f.route.1.kind=pivot"
    page = visit(f"{FLIGHT}&{route}&at=0&add=route:kind=hazard&drop=route.0")
    assert items(page) == ["1. Hazard", "2. Pivot"]


def test_a_list_of_choices_is_built_by_tapping(visit, press):
    page = press(visit(f"{COLONY}&edit=technologies"), value="technologies:=fighter")
    assert "f.technologies=fighter" in page.url
    assert "f.technologies=none" in press(page, "✕").url


def test_a_new_colony_is_asked_about_by_name(visit, press):
    page = press(visit(f"{SHEET}?edit=colonies"), "+ Colony")
    assert page.select_one(".question .within").text == "Colony 1"


def test_a_colony_opens_as_a_form_of_its_own_with_its_purchases(visit, press):
    page = press(visit(f"{COLONY}&edit=colonies"), "Details")
    assert page.select_one('.rest [name="new.colonies.0.emigrants"]')
    page = press(press(page, value="colonies.0.purchases"), value="colonies.0.purchases:item=corvette")
    assert (
        "Colony 1 · Purchases · 1. Corvette" in press(page, "That is all").select_one(".transcription").text
    )


def test_an_item_with_a_wrong_value_can_be_mended(visit, press):
    page = visit(f"{COLONY}&f.colonies.0.factories=lots", 400)
    assert page.select_one("[role=alert]").text.startswith("“Colony 1: ")
    assert press(page, "Rule on it", {"colonies.0.factories": "2"}).select(".verdict")


def test_a_sheet_of_ten_colonies_is_a_small_page_and_the_rest_loads_on_demand(client, visit):
    facts = ("population=30", "planet=terran", "factories=5", "purchases=scout,corvette")
    sheet = f"{SHEET}?f.colonies=10" + "".join(f"&f.colonies.{n}.{fact}" for n in range(10) for fact in facts)
    assert len(client.get(sheet).data) < 60_000
    page = visit(sheet)
    whole = visit(page.select_one("#assumed a")["href"])
    assert len(whole.select("#assumed li")) > len(page.select("#assumed li"))
    assert "Colony 10" in whole.select_one("#forum").text


def test_a_list_stays_open_while_it_is_too_short_for_the_other_facts(visit, press):
    page = press(visit("/sc/check/move?f.hexes=2&edit=route"), value="route:kind=empty")
    assert "cannot all be true" in page.select_one("[role=alert]").text
    assert not press(page, value="route:kind=empty").select("[role=alert]")
