"""What is being moved, and whether its thruster works (B23, H2, K4)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import (
    ASK,
    Choice,
    Facts,
    Rules,
    at_issue,
    define,
    fact,
    given,
    governs,
    in_play,
    mentioned,
    normal,
    option,
    rare,
)
from kg.rules.facts import Said
from source_rules.hf3.table.card import NEPTUNE_MODIFIER, Patent
from source_rules.hf3.table.modules import BERNAL_MODULE, GW_MODULE, SUPPORT_MODULE
from source_rules.hf3.table.politics import Privileges, privilege_suspended
from source_rules.hf3.table.site import Sunlit
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.supports import Lack, Machine, is_operational, support_lacking
from source_rules.hf3.table.terms import CUBES, FUELED, Grade, Stack
from source_rules.high_frontier import Color, Owner, Zone


class ThrusterCard(Choice):
    USUAL = "usual"
    BERNAL_CARD = option("bernal-card", module=BERNAL_MODULE)
    CARGO_CARD = "cargo-card"
    SUPPORT_CARD = option("support-card", module=SUPPORT_MODULE)
    ANOTHER_STACK = "another-stack"
    NONE = "none"


class Role(StrEnum):
    IN_CHAIN = "in-chain"
    SPARE = "spare"
    REFRIGERATOR_ONLY = "refrigerator-only"


class Support(Facts):
    thrust: int = fact(
        "What thrust modifier does it show?", "The number in its red triangle.", range=(-9, 9), usually=0
    )
    fuel: Fraction = fact(
        "What does it multiply fuel consumption by?", "For example 1/2 or 1/4.", range=(0, 9), usually=1
    )
    role: Role = fact(
        "Is it in the thruster's support chain?",
        "In-chain if the thruster, or one of its supports, needs it. Spare if it is only carried, or doubles "
        "a support already counted. Refrigerator-only for a generator that powers nothing but the "
        "Magnetocaloric Refrigerator.",
        usually=Role.IN_CHAIN,
    )


def push_implied(said: Said) -> object:
    """A Freighter with no card has more than its base thrust only by a push."""
    cardless = said.craft is Stack.FREIGHTER and not said.module_on("freighter")
    return ASK if cardless and said.powersat is None and (said.net_thrust or 0) > 1 else None


def gw_implied(said: Said) -> object:
    """Only a GW Thruster has a yellow triangle, a letter for its fuel, or an afterburn of its own size."""
    if said.thruster_grade is not None:
        return said.thruster_grade is Grade.ISOTOPE
    if said.thruster_type and said.isotope_type:
        return True
    return ASK if said.thruster_type or said.isotope_type or said.afterburn_gain else None


class Borrower(Privileges):
    lender_at_home: bool = normal(
        "Has that opponent a Bernal or Ersatz-Bernal in their starting orbit?",
        "For a faction privilege that an opponent lends you.",
        module="bernal",
    )

    def lent_privilege_works(self) -> bool:
        return not privilege_suspended(self) and (self.lender_at_home or not in_play("bernal"))


class Spacecraft(Borrower, Machine, Sunlit):
    craft: Stack = Contents.craft
    one_therm_short: bool = rare(
        "Is one therm of cooling all that the thruster lacks?",
        "Count its whole support chain, and leave out the therm from an afterburn.",
        follows=lambda said: (
            said.radiator_therms is not None and said.therms_needed == said.radiator_therms + 1
        ),
        module="support",
    )
    afterburn: bool = rare(
        "Do you afterburn?",
        "That spends fuel steps for extra thrust.",
        follows=lambda said: True if said.second_afterburn or said.stated_afterburn_steps else None,
        words=("afterburn",),
    )
    thruster_on: ThrusterCard = fact(
        "Which card has the triangle that you activate?",
        "Usual is any thruster in a Rocket's or Bernal's stack, or a Freighter's own. Bernal-card is the "
        "Bernal's own, cargo-card one that a Freighter carries, support-card the red triangle of a generator "
        "or reactor, and another-stack a card that is not aboard.",
        usually=ThrusterCard.USUAL,
    )
    gw_thruster: bool = rare(
        "Is your thruster a GW or TW Thruster?",
        ("Its triangle is yellow. For a change of isotope, say yes if you have one in play beforehand."),
        follows=gw_implied,
        module=GW_MODULE,
    )
    thruster_grade: Grade = fact(
        "Which fuel does the thruster's triangle show?", "Black is dirt, blue water and yellow isotope."
    )
    supports: list[Support] = fact(
        "Which supports aboard modify thrust or fuel?",
        "One entry for each generator or reactor with a red triangle.",
        usually=(),
        module="support",
    )
    solar_powered: bool = Patent.solar_powered
    works_in_neptune: bool = rare(
        "Does a card's text keep that solar power working in the Neptune zone?", "Few do."
    )
    push_factory: Owner = fact(
        "Whose factory on Mercury, Venus or Io beams power to it?",
        "An Industrialized Factory on a site with the push icon.",
        follows=push_implied,
        usually=Owner.NOBODY,
    )
    push_agreed: bool = normal(
        "Did that opponent agree to the push before net thrust was worked out?",
        "For an opponent's push factory or Powersat.",
    )

    def is_cube(self) -> bool:
        return self.craft in CUBES

    def borrows_a_triangle(self) -> bool:
        """Whether the activated triangle is one that no Freighter card has."""
        return self.thruster_on in (ThrusterCard.CARGO_CARD, ThrusterCard.BERNAL_CARD) or self.gw_thruster

    def is_gw(self) -> bool:
        return self.gw_thruster or (at_issue(self, "thruster_grade") and self.thruster_grade is Grade.ISOTOPE)

    def in_neptune_zone(self) -> bool:
        hinted = at_issue(self, "solar_modifier") and self.solar_modifier == NEPTUNE_MODIFIER
        return (
            at_issue(self, "zone") or hinted or not mentioned(self, "solar_modifier", "base_thrust")
        ) and self.zone is Zone.NEPTUNE

    def has_push_factory(self) -> bool:
        return self.push_factory is Owner.YOU or (self.push_factory is Owner.OPPONENT and self.push_agreed)

    def chain(self) -> list[Support]:
        return [support for support in self.supports if support.role is Role.IN_CHAIN]


@define("K4 Operational Cards")
def unsupported(m: Spacecraft) -> bool:
    """A thruster that lacks a support or cooling is not operational."""
    return not is_operational(m) or m.one_therm_short


@unsupported.unless("K5.5 Afterburner Cooling", "H3.1.1 Afterburn")
def cooled_by_afterburn(m: Spacecraft) -> bool:
    """An afterburn gives one therm, which is enough for a thruster that is just one short."""
    return (
        m.one_therm_short and m.afterburn and (given(m, "operational") or support_lacking(m) is Lack.COOLING)
    )


@unsupported.unless("R1 Support Module")
def thruster_needs_no_supports(m: Spacecraft) -> bool:
    """Without the Support module, a thruster needs no supports."""
    return True


@define("H3.1.4 Solar-Power Modifier", "K4 Operational Cards")
def in_the_dark(m: Spacecraft) -> bool:
    """Solar power fails in the Neptune zone, so a thruster that relies on it is not operational there."""
    return m.solar_powered and m.in_neptune_zone()


@in_the_dark.unless("H3.1.4 Solar-Power Modifier")
def card_works_in_the_dark(m: Spacecraft) -> bool:
    """A few cards keep their solar power in the Neptune zone, at -6 thrust."""
    return m.works_in_neptune


@define("I13.2.2 Hampered Solar Supports")
def bernal_too_far_out(m: Spacecraft) -> bool:
    """Beyond the Mars zone, solar supports cannot run a Bernal's own thruster."""
    own = m.thruster_on is ThrusterCard.BERNAL_CARD
    return own and m.solar_powered and m.zone.beyond(Zone.MARS)


@bernal_too_far_out.unless("I13.2.2.1 Push Factory Exception", "D7 Push Factory")
def bernal_is_beamed_power(m: Spacecraft) -> bool:
    """A push factory keeps a solar-powered Bernal working as far as the Saturn zone."""
    return m.has_push_factory() and not m.zone.beyond(Zone.SATURN)


@bernal_too_far_out.unless("Q2.9.2 Unionist People's Bernal")
def green_bernal(m: Spacecraft) -> bool:
    """The green Bernal runs on solar supports in every zone."""
    return m.thruster_on is ThrusterCard.BERNAL_CARD and m.player is Color.GREEN


in_the_dark.yields_to(green_bernal)


def thruster_works(m: Spacecraft) -> bool:
    return not (unsupported(m) or in_the_dark(m) or bernal_too_far_out(m))


aboard = governs(Spacecraft)
spacecraft: Rules[Spacecraft] = Rules()
"""What a move needs besides, since a stack with no thruster may still be nominated in a combat."""


@spacecraft.forbid("B23 Spacecraft", "H Movement")
def not_a_spacecraft(m: Spacecraft) -> bool:
    """An Outpost, an Ersatz-Bernal and the LEO stack are no spacecraft, and never move."""
    return m.craft not in (*FUELED, *CUBES)


@aboard.forbid("H1.5 Freighter/Mobile Factory Restrictions", "H2.4 Freighter/Mobile Factory Thruster")
def cube_borrows_a_thruster(m: Spacecraft) -> bool:
    """A Freighter or Mobile Factory moves on the Freighter card's own triangle, never on cargo."""
    return m.borrows_a_triangle() and m.is_cube()


@spacecraft.forbid("H2.1 Thruster Triangles", "H2.6 Operational Thruster Requirement")
def no_thruster(m: Spacecraft) -> bool:
    """Every move starts by activating a thruster in the stack, even a fall or a factory's launch."""
    if m.thruster_on is ThrusterCard.BERNAL_CARD:
        return at_issue(m, "craft") and m.craft is Stack.ROCKET
    return m.thruster_on in (ThrusterCard.NONE, ThrusterCard.ANOTHER_STACK)


@aboard.forbid("H2.1 Thruster Triangles", "K6 Movement-Modifying Supports")
def support_is_no_thruster(m: Spacecraft) -> bool:
    """The red triangle of a generator or reactor modifies a thruster, and cannot be activated as one."""
    return m.thruster_on is ThrusterCard.SUPPORT_CARD


@aboard.forbid("H2.2 Rocket & Bernal Thruster Choice", module="bernal")
def bernal_not_promoted(m: Spacecraft) -> bool:
    """A Bernal has a triangle of its own only once promoted. Until then it needs a thruster aboard."""
    own = m.thruster_on is ThrusterCard.BERNAL_CARD
    return own and not m.bernal_promoted


@aboard.impossible
def two_colors_of_triangle(m: Spacecraft) -> bool:
    """A thruster's triangle is yellow just when it is a GW Thruster."""
    told = mentioned(m, "gw_thruster") and mentioned(m, "thruster_grade")
    return told and m.gw_thruster != (m.thruster_grade is Grade.ISOTOPE)
