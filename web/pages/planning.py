"""Help with planning, on a page of its own or beside a ruling: tanks, turns, thresholds and the strip."""

from dataclasses import replace

from kg.library import shelf_of
from kg.library.pages import flatten
from kg.library.tables import Kept, asks_for_a_limit, kept_by, plan_asked
from web.current import library
from web.pages.answers import UNKNOWN, Answers
from web.pages.forms import Form
from web.pages.game import Game
from web.pages.judging import Json, Ruled
from web.pages.strip import Drawing, drawn
from web.pages.wording import NAMES

TITLES = {"tanks": "How many tanks do I need?", "turns": "Fly it over several turns"}


def has_table(game: Game) -> bool:
    return bool(kept_of(game).kinds)


def kept_of(game: Game) -> Kept:
    return kept_by(shelf_of(library()).judge(game.id).package)


def asks_for_a_plan(game: Game, words: str) -> bool:
    if plan_asked(words, kept_of(game)):
        return True
    return asks_for_a_limit(words) and "plan" in library().ask({"ruleset": game.id, "text": words})


def plan_of(ruled: Ruled) -> Json | None:
    answers = ruled.answers
    return library().plan(answers.plan, answers.move()) if answers.plan else ruled.reply.get("plan")


def question_of(plan: Json, answers: Answers) -> Json | None:
    """One that was passed over is asked again only when nothing else is left."""
    questions: list[Json] = plan["questions"]
    fresh = (
        q for q in questions if answers.texts.get(q["fact"]) != UNKNOWN and q["fact"] not in answers.skip
    )
    return next(fresh, questions[0] if questions else None)


def flights(plan: Json, ruled: Ruled) -> list[Json]:
    """Each flight of the plan, with its ruling's address and its strip."""
    found = []
    for flight in plan.get("turns") or ([plan] if plan.get("tanks") is not None else []):
        move = replace(ruled.move, texts={}).changed(flight["move"]["facts"])
        move = replace(move, skip=tuple(flight["move"].get("skip", ())))
        facts = flatten(move.action.facts, flight["move"]["facts"])
        spaces = [facts.get(f"route.{at}.kind") for at in range(facts.get("route") or 0)]
        # What the table gave is left to it, so that the move can be made from the table as it then is.
        taken = ruled.answers.taken
        own = {
            p: text for p, text in move.texts.items() if p in ruled.own.texts or taken.texts.get(p) != text
        }
        link = replace(move, texts=own, taken=replace(taken, moves="") if taken.texts else taken)
        found.append(
            {
                "ruling": flight["ruling"],
                "link": link.url(),
                "spaces": spaces,
                "strip": strip_after(move, flight["ruling"]),
            }
        )
    return found


def strip_after(move: Answers, ruling: Json) -> Drawing | None:
    after = ruling["after"].get("wet_mass")
    dry = ruling["after"].get("dry_mass") or move.texts.get("dry_mass")
    return drawn(move.game, move.texts.get("wet_mass"), after, dry) if after else None


def offers(ruled: Ruled, plans: list[str]) -> dict[str, str]:
    """Plans for a flight, each with its title and address."""
    own = ruled.own
    is_flight = own.action.id == kept_of(own.game).flight.get("action")
    plans = plans if is_flight and {"route", "burn_spaces"} & own.texts.keys() else []
    return {TITLES[plan]: replace(own, plan=plan, taken=ruled.answers.taken).url() for plan in plans}


def aids(ruled: Ruled, shown: Ruled, question: Json | None) -> Json:
    """What helps to plan, beside a question or a verdict."""
    answers, ruling, fact = ruled.answers, shown.ruling, question["fact"] if question else ""
    if answers.sentence and answers.shape(fact) == "number":
        ruling = library().check(shown.move.move())
    return {
        "thresholds": [one for one in ruling["thresholds"] if one["fact"] == fact],
        "fuel_strip": strip_after(shown.move, shown.ruling),
        "plans": offers(ruled, ["tanks", "turns"] if shown.ruling["verdict"] == "illegal" else ["tanks"]),
        "by_parts": fact == "net_thrust" and answers.with_texts({fact: UNKNOWN}).url(),
    }


def sources(form: Form, from_table: list[str], ruled: Ruled) -> Json:
    """The facts that the player gave, and those from the table with a short label for each."""
    taken = [path for path in from_table if path in form and form[path].text]
    lists = [path for path in taken if ruled.move.shape(path) == "groups"]
    return {
        "given": [field for field in form.given() if field.path not in ruled.ruling["from_table"]],
        "taken": [
            (_label(form, p), form[p])
            for p in taken
            if p in lists or ruled.move.outermost_list(p) not in lists
        ],
    }


def _label(form: Form, path: str) -> str:
    group, _, name = path.rpartition(".")
    owner = form[f"{group}.name"].text if name != "name" and f"{group}.name" in form else ""
    return f"{owner} {NAMES.get(name) or form.wording.name(name)}".strip()
