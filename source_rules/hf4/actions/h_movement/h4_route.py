"""A move as a row of Spaces (B7, H4). A flight, a landing and a lift-off are all ruled leg by leg."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from kg.rules import ASK, Choice, at_issue, count, fact, given, mentioned, option, rare, stated
from source_rules.hf4.actions.h_movement.h2_activation import Activation
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Crime
from source_rules.hf4.table.craft import Glitchable
from source_rules.hf4.table.factory import Damageable
from source_rules.hf4.table.finao import FinaoPayer
from source_rules.hf4.table.freighter import Fleet, Laden, Uprooting
from source_rules.hf4.table.laws import Laws
from source_rules.hf4.table.player import Consent
from source_rules.hf4.table.politics import Season
from source_rules.hf4.table.site import Assisting, Atmosphere, Bordered, Claimed, Industrialized, Sized
from source_rules.hf4.table.thrust import ACTIVE_SAILS, Consuming, NetThrust


class Kind(Choice):
    BURN = option("burn", "Burn Space")
    PIVOT = option("pivot", "Pivot")
    LAGRANGE = option("lagrange", "Lagrange Point")
    STRAIGHT = option("straight", "Hohmann, with no turn")
    LANDER_BURN = option("lander-burn", "Lander burn")
    HALF_LANDER_BURN = option("half-lander-burn", "Half lander burn")
    FLYBY = option("flyby", "Flyby")
    VENUS_FLYBY = option("venus-flyby", "Venus flyby")
    OBERTH_FLYBY = option("oberth-flyby", "Solar oberth")
    HAZARD = option("hazard", "Crash Hazard")
    RADIATION = option("radiation", "Radiation Belt")
    AEROBRAKE = option("aerobrake", "Aerobrake Hazard")
    SITE = option("site", "Site")


FLYBYS = (Kind.FLYBY, Kind.VENUS_FLYBY, Kind.OBERTH_FLYBY)
LANDERS = (Kind.LANDER_BURN, Kind.HALF_LANDER_BURN, Kind.OBERTH_FLYBY)


class Way(Choice):
    LINE = "line"
    U_TURN = option("u-turn", "U-turn")
    AGAINST_ARROWHEAD = "against-arrowhead"
    BUGGY_ROAD = "buggy-road"
    NO_LINE = "no-line"


class Burns(Choice):
    BONUS = option("free-burns", "Bonus Burns")
    OWN = option("own-burns", "Your own Burns")


class Failure(Choice):
    NON_OPERATIONAL = option("non-operational", "Non-operational")
    LOST = "lost"
    UNLIT = option("unlit", "Without solar power, in the Neptune zone")


class LandingSite(Sized, Assisting, Industrialized, Consent, Atmosphere, Bordered, Claimed):
    """What a landing or lift-off needs to know of its Site."""


class Step(LandingSite, Damageable):
    kind: Kind = fact("What kind of Space is it?", "A Pivot is a Hohmann where you turn and fly on.")
    bonus: int = fact("What number is on the flyby?", "The Bonus Burns that it gives.", range=(0, 11))
    hazard: bool = fact("Is it a Crash Hazard too?", "It shows a skull.", optional=True)
    radiation: bool = fact("Is it a Radiation Belt too?", "It shows the radiation icon.", optional=True)
    on_aerobrake_path: bool = fact(
        "Do you reach it along an aerobrake path?",
        "A dashed brown line. Taken as yes for a Site straight after an Aerobrake Hazard.",
        optional=True,
    )
    reached_by: Way = fact("How do you get there?", "Leave it out for an ordinary line.", optional=True)
    repeat: bool = fact("Have you already been there in this move?", "After a loop.", optional=True)
    paid_with: Burns = fact(
        "Which Burns pay for it?", "Leave it out to spend Bonus Burns as soon as you can.", optional=True
    )
    pays_to_skip: bool = fact("Do you pay FINAO there?", "Before rolling.", optional=True)
    roll: int = fact("What was its Hazard Roll?", "The die as it fell.", range=(1, 6), optional=True)
    thruster_becomes: Failure = fact(
        "Does your thruster fail there?", "Such as by a Belt Roll.", optional=True
    )


@dataclass(frozen=True)
class Stop:
    """A Space of the move. One that is known only from totals has no facts."""

    kind: Kind
    facts: LandingSite | None = None


LANDER_SIZE = 6
"""Every Site of this Size or more has a lander burn (1B6b)."""


def passes_a_lander(said: Any) -> bool:
    """Whether what was said of a landing or lift-off implies a lander burn."""
    if said.site is None or said.approach is not None:
        return bool(said.approach == "lander-burn")
    named = said.lander_burns or said.half_lander_burns or said.rocketplane or said.bonus_for_lander
    return bool(named) or (said.site.size or 0) >= LANDER_SIZE


class Trip(
    NetThrust, Consuming, Activation, Season, Glitchable, FinaoPayer, Crime, Laden, Uprooting, Fleet, Laws
):
    lander_burns: int = count(
        "How many whole lander burns do you enter?",
        "They show a lander.",
        15,
        follows=lambda said: 1 if passes_a_lander(said) and not said.half_lander_burns else None,
    )
    half_lander_burns: int = count("How many half lander burns do you enter?", "They show half a lander.", 15)
    bonus_for_lander: bool = rare("Is a lander burn paid with a Bonus Burn?", "One from a flyby.")
    free_pivots: int = count(
        "How many Bonus Pivots have you?",
        "Count the ballerinas.",
        9,
        follows=lambda said: 1 if said.sail in ACTIVE_SAILS else None,
    )
    rocketplane: bool = rare(
        "Do you use an acetylene rocketplane?",
        "Factory-assist into a lander burn, paid for with water.",
        follows=lambda said: ASK if said.water_at_site or said.stated_rocketplane_water else None,
    )
    water_at_site: int = fact(
        "How many blue FTs have you at the Site?", "For the rocketplane.", range=(0, 99), optional=True
    )
    stays_by_comet: bool = rare(
        "Does the whole move stay on a Synodic Comet and the Spaces of its color?", "It begins there too."
    )
    pays_to_skip: bool = rare(
        "Do you pay FINAO for every Hazard Roll?",
        "Before rolling.",
        follows=lambda said: bool(said.paid) and not any(s.pays_to_skip for s in said.route or ()),
    )
    magnetoshell: bool = rare("Is an Operational magnetoshell aboard?", "Or a card with the same Ability.")
    keeps_sail: bool = rare("Is a Sail kept through an Aerobrake Hazard?", "Activated or not.")
    wet_mass_after: Fraction = fact(
        "Where on your Fuel Strip do those steps put the Wet Mass Chit?",
        "Count them along the black line.",
        range=(1, 32),
        optional=True,
    )
    stated_burns: int = stated("How many Burns is the move said to take?", (0, 99))
    stated_fuel_steps: int = stated("How many fuel steps is it said to take?", (0, 999))
    stated_wet_mass: Fraction = stated("What is the Wet Mass said to be afterwards?", (0, 99))
    stated_crash_rolls: int = stated("How many Hazard Rolls is it said to take?", (0, 40))
    stated_rocketplane_water: int = stated("How many FTs is the rocketplane said to take?", (0, 99))

    def plan(self) -> tuple[Stop, ...]:
        """The Spaces of the move, in order."""
        raise NotImplementedError

    def starts_on_a_site(self) -> bool:
        return False

    def is_whole_move(self) -> bool:
        """Whether the plan is known to end where the move does."""
        return False

    def bonus_in_hand(self) -> int:
        """Bonus Burns from flybys that are not in the plan."""
        return 0

    def thruster_failed(self) -> bool:
        """Whether the thruster failed earlier in the move than the plan begins."""
        return False

    def counts_thrust(self) -> bool:
        """The gate of the check of thrust against a Site's Size."""
        return True

    def counts_fuel(self) -> bool:
        only_a_sum = mentioned(self, "stated_fuel_steps", "stated_wet_mass")
        return super().counts_fuel() or (not only_a_sum and at_issue(self, "fuel_consumption"))

    def landers(self) -> tuple[Stop, ...]:
        halves = repeated(Kind.HALF_LANDER_BURN, self.half_lander_burns)
        return repeated(Kind.LANDER_BURN, self.lander_burns) + halves


def repeated(kind: Kind, times: int) -> tuple[Stop, ...]:
    return tuple(Stop(kind) for _ in range(times))


@dataclass(frozen=True)
class Leg:
    """One Space of a move, with those around it."""

    m: Trip
    plan: tuple[Stop, ...]
    index: int

    def __hash__(self) -> int:
        return hash((self.m, len(self.plan), self.index))

    @property
    def kind(self) -> Kind:
        return self.plan[self.index].kind

    @property
    def site(self) -> LandingSite:
        facts = self.plan[self.index].facts
        assert facts is not None
        return facts

    def said(self, name: str) -> Any:
        """An optional fact of a step of a route, or None."""
        step = self.plan[self.index].facts
        return getattr(step, name) if isinstance(step, Step) and given(step, name) else None

    def before(self) -> list["Leg"]:
        return [Leg(self.m, self.plan, index) for index in range(self.index)]

    def previous(self) -> "Leg | None":
        return Leg(self.m, self.plan, self.index - 1) if self.index else None

    def next(self) -> "Leg | None":
        return Leg(self.m, self.plan, self.index + 1) if self.index + 1 < len(self.plan) else None

    def lifts_off(self) -> bool:
        return self.kind is Kind.SITE and self.index == 0 and self.m.starts_on_a_site()

    def lands(self) -> bool:
        return self.kind is Kind.SITE and not self.lifts_off()

    def on_aerobrake_path(self) -> bool:
        if (said := self.said("on_aerobrake_path")) is not None:
            return bool(said)
        last = self.previous()
        return self.kind is Kind.AEROBRAKE or (self.lands() and last is not None and last.on_aerobrake_path())

    def is_belt(self) -> bool:
        return self.kind is Kind.RADIATION or bool(self.said("radiation"))

    def label(self) -> str:
        if self.kind is Kind.SITE:
            return "Lift off" if self.lifts_off() else "Land"
        return self.kind.label


def legs(m: Trip) -> list[Leg]:
    plan = m.plan()
    return [Leg(m, plan, index) for index in range(len(plan))]
