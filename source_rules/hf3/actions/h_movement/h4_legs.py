"""A flight taken one step at a time (H4)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from kg.rules import at_issue, given, mentioned
from source_rules.hf3.actions.h_movement.h4_mover import Sail
from source_rules.hf3.actions.h_movement.h4_route import FLYBYS, TOTALS, Flight, Kind, Space, Way


@dataclass(frozen=True)
class Leg:
    """One step of a flight. Totals become steps too, which have a kind and nothing else."""

    m: Flight
    index: int
    plan: tuple[Space | Kind, ...] = field(compare=False)

    @property
    def space(self) -> Space | None:
        step = self.plan[self.index]
        return step if isinstance(step, Space) else None

    @property
    def kind(self) -> Kind:
        step = self.plan[self.index]
        return step.kind if isinstance(step, Space) else step

    def said(self, name: str) -> Any:
        """A remark is no check that was skipped, or a long route would list dozens as unchecked."""
        space = self.space
        return getattr(space, name) if space and mentioned(space, name) else None

    def before(self) -> list["Leg"]:
        return [Leg(self.m, index, self.plan) for index in range(self.index)]

    def after(self) -> Iterator["Leg"]:
        return (Leg(self.m, index, self.plan) for index in range(self.index + 1, len(self.plan)))

    def previous(self) -> "Leg | None":
        return Leg(self.m, self.index - 1, self.plan) if self.index else None

    def next(self) -> "Leg | None":
        return next(self.after(), None)

    def by_elevator(self) -> bool:
        return self.said("reached_by") is Way.SPACE_ELEVATOR

    def is_start(self) -> bool:
        return self.index == 0 and len(self.plan) > 1 and self.kind is Kind.SITE and self.m.starts_on_site

    def lands(self) -> bool:
        return self.kind is Kind.SITE and not self.is_start() and not self.by_elevator()

    def lifts_off(self) -> bool:
        onward = self.next()
        return onward is not None and self.kind is Kind.SITE and not self.lands() and not onward.by_elevator()

    def on_aerobrake_path(self) -> bool:
        if self.said("on_aerobrake_path") or self.kind is Kind.AEROBRAKE:
            return True
        last = self.previous()
        return last is not None and self.kind is Kind.SITE and last.on_aerobrake_path()

    def is_radiation(self) -> bool:
        return self.kind is Kind.RADIATION or bool(self.said("radiation"))

    def is_crash_hazard(self) -> bool:
        return self.kind in (Kind.HAZARD, Kind.AEROBRAKE, Kind.OBERTH_FLYBY) or bool(self.said("hazard"))

    def crashes(self) -> bool:
        """A site's roll is that of a factory's assist."""
        rolled_a_one = self.said("roll") == 1 and not self.said("pays_to_skip")
        return rolled_a_one and (self.is_crash_hazard() or self.kind is Kind.SITE)

    def may_give_burns(self) -> bool:
        return self.kind in FLYBYS or (self.is_radiation() and self.m.sail is Sail.MAG_SAIL)

    def label(self) -> str:
        what = self.kind.replace("-", " ")
        if self.kind is Kind.SITE:
            doing = "land on" if self.lands() else "lift off from" if self.lifts_off() else "elevator at"
            what = f"{doing} {self.said('name') or 'the site'}"
        return f"Step {self.index + 1} ({what})"

    def say(self, sentence: str) -> str:
        """Totals have no order, so their steps are not named."""
        return f"{self.label()}: {sentence}" if self.space else sentence


def by_totals(m: Flight) -> bool:
    return not (mentioned(m, "route") and m.route) and has_totals(m)


def has_totals(m: Flight) -> bool:
    return any(given(m, name) for name in (*TOTALS, "flyby_burns"))


def states_totals(m: Flight) -> bool:
    """A total given as "don't know" is not stated, so it contradicts no route."""
    return mentioned(m, "flyby_burns", *TOTALS)


def legs(m: Flight) -> list[Leg]:
    plan: list[Space | Kind] = []
    if not by_totals(m):
        plan += m.route
    else:
        plan += [Kind.FLYBY] if at_issue(m, "flyby_burns") else []
        told = {kind: getattr(m, name) for name, kind in TOTALS.items() if at_issue(m, name)}
        # All are counted at once, so that an unknown total leaves each of them in doubt.
        plan += [kind for _, kind in zip(range(sum(told.values())), Counter(told).elements(), strict=True)]
    steps = tuple(plan)
    return [Leg(m, index, steps) for index in range(len(steps))]


def blank_legs(m: Flight) -> list[Leg]:
    return [leg for leg in legs(m) if leg.space and not mentioned(leg.space, "kind")]


def described_legs(m: Flight) -> list[Leg]:
    """Trying every kind for every blank space is too much work, so the steps stop at the first."""
    blank = blank_legs(m)
    return blank[0].before() if blank else legs(m)
