"""From the form of "We play it differently" or "We ruled…" to one house rule, as its file has it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from kg.errors import BadInput
from kg.library import shelf_of
from kg.library.house_rules import Grounds, grounds
from kg.library.pages import flatten, plain
from web.current import library
from web.pages.forms import Form
from web.pages.judging import Json, Ruled

COMPARISONS = {"=": "exactly", ">=": "or more", "<=": "or less"}


class Change(NamedTuple):
    """One way to play a ruling differently."""

    kind: str
    """number, lift, exception, forbid, reading, verdict, chart or note."""
    target: str
    clause: str
    title: str
    detail: str
    text: str = ""
    """What the house rule says, unless the players word it themselves."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.target}"

    @property
    def settles(self) -> bool:
        return self.kind in ("reading", "verdict", "chart")


@dataclass(frozen=True)
class Drafting:
    ruled: Ruled

    @cached_property
    def form(self) -> Form:
        return Form(self.ruled.move)

    @cached_property
    def grounds(self) -> Grounds:
        move = self.ruled.move
        return grounds(shelf_of(library()).judge(move.game.id), move.move(), self.ruled.ruling)

    @cached_property
    def facts(self) -> Json:
        """Those that a house rule can be limited by: single values that were given, outside any list."""
        move = self.ruled.move
        flat = flatten(move.action.facts, move.facts())
        return {
            path: plain(value)
            for path, value in flat.items()
            if value is not None and not move.outermost_list(path) and not move.action.specs[path].is_claim
        }

    @cached_property
    def changes(self) -> list[Change]:
        ruling, action, found = self.ruled.ruling, self.ruled.move.action, self.grounds
        changes = [change for point in ruling["open_points"] for change in self._settlements(point)]
        changes += [
            Change("lift", ban["id"], ban["clause"], ban["says"], "We don't use this ban")
            for ban in found.bans
        ]
        changes += [
            Change("number", each.id, each.clause, each.title, f"We use another number than {each.value}")
            for each in found.numbers
        ]
        changes += [
            Change("exception", one["id"], one["clause"], one["says"], "We don't use this exception")
            for one in found.exceptions
        ]
        if ruling["verdict"] == "legal":
            changes.append(Change("forbid", "", action.cite.id, action.title, "We forbid such a move"))
        first = ruling["citations"][0]["ref"].partition(":")[2]
        return [*changes, Change("note", "", first, "Only a note", "It changes no verdict")]

    def _settlements(self, point: Json) -> list[Change]:
        id, clause, move = point["id"], point["refs"][0].partition(":")[2], self.ruled.move
        if point["facts"]:
            # What a chart says of a route or a list holds for that one alone, and `when` cannot name it.
            if any(map(move.outermost_list, move.texts)):
                return []
            paths = (path for path in point["facts"] if move.shape(path) != "groups")
            return [
                Change("chart", f"{id} {path}", clause, self.form[path].prompt, "We agreed on an answer")
                for path in paths
            ]
        if point["readings"]:
            return [
                Change(
                    "reading",
                    f"{id} {n}",
                    clause,
                    one["reading"],
                    f"Then it is {one['verdict']}",
                    one["reading"],
                )
                for n, one in enumerate(point["readings"], 1)
            ]
        return [
            Change(
                "verdict",
                f"{id} {verdict}",
                clause,
                title,
                point["why"],
                f"{title}, where the book leaves it open.",
            )
            for verdict, title in (("legal", "We allow it"), ("illegal", "We don't allow it"))
        ]

    def suggested_limits(self, change: Change) -> list[str]:
        """A new ban or a chart's entry starts narrow. An entry for a named thing needs only the name."""
        if change.kind not in ("chart", "forbid"):
            return []
        group, dot, _ = change.target.rpartition(" ")[2].rpartition(".")
        return [f"{group}.name"] if dot and f"{group}.name" in self.facts else list(self.facts)

    def change(self, key: str) -> Change | None:
        return next((change for change in self.changes if change.key == key), None)

    def house_rule(self, change: Change, form: "MultiDict[str, str]") -> Json:
        when = self._when(form)
        limits = "; ".join(self._worded(path, form) for path in when)
        effect, text = self._effect(change, form, when)
        if text and limits:
            text = f"{text} Only where: {limits}."
        if not (text := form.get("text", "").strip() or text):
            raise BadInput("Write what the note says.")
        return {
            "clause": change.clause,
            "kind": "ruling" if change.settles or self.ruled.ruling["verdict"] == "undecidable" else "house",
            "text": text,
            "reason": form.get("reason", "").strip(),
            "date": date.today().isoformat(),
            **effect,
        }

    def _effect(self, change: Change, form: "MultiDict[str, str]", when: Json) -> tuple[Json, str]:
        """Its keys in the file, and its text unless the players give their own."""
        action, value = self.ruled.move.action, form.get("value", "").strip()
        moves = {"action": action.id} | ({"when": when} if when else {})
        point, _, answer = change.target.rpartition(" ")
        match change.kind:
            case "number":
                number = _whole_number(value)
                return {"set": {change.target: number}}, f"{change.title}: {number}."
            case "lift":
                bans = [
                    ban for ban in self.grounds.bans if ban["id"] in (change.target, *form.getlist("also"))
                ]
                ids, said = [ban["id"] for ban in bans], " or ".join(_quoted(ban["says"]) for ban in bans)
                effect = {"allow": moves | {"despite": ids}} if when else {"waive": ids}
                return effect, f"We don't use the rule {said}."
            case "exception":
                return {"waive": [change.target]}, f"We don't use the exception {_quoted(change.title)}."
            case "forbid":
                return {"forbid": moves}, f"We forbid the move “{action.title}”."
            case "chart":
                given = plain(flatten(action.facts, {answer: value}).get(answer))
                if given is None:
                    raise BadInput("Give the answer that you agreed on.")
                text = f"{self.form[answer].saying(given)}."
                return {"settle": {"point": point, "facts": {answer: given}, **moves}}, text
            case "reading" | "verdict":
                settle = {"point": point, change.kind: int(answer) if answer.isdigit() else answer}
                return {"settle": settle | (moves if when else {})}, change.text
        return {}, ""

    def _when(self, form: "MultiDict[str, str]") -> Json:
        signs = {path: self._sign(path, form) for path in form.getlist("only") if path in self.facts}
        return {p: self.facts[p] if sign == "=" else f"{sign} {self.facts[p]}" for p, sign in signs.items()}

    def _sign(self, path: str, form: "MultiDict[str, str]") -> str:
        sign = form.get(f"is.{path}", "=")
        return sign if sign in COMPARISONS and self.ruled.move.shape(path) == "number" else "="

    def _worded(self, path: str, form: "MultiDict[str, str]") -> str:
        sign = self._sign(path, form)
        return self.form[path].saying(self.facts[path]) + (f" {COMPARISONS[sign]}" if sign != "=" else "")


def _quoted(sentence: str) -> str:
    return f"“{sentence.removesuffix('.')}”"


def _whole_number(typed: str) -> int:
    try:
        return int(typed.replace("−", "-")[:20])
    except ValueError as error:
        raise BadInput("Give our number as a whole number, such as 3.") from error
