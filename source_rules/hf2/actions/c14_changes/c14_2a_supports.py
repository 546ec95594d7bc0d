"""Cards that serve as supports (14.2A, 18.5, 20.3F)."""

from enum import StrEnum

from kg.rules import Action, Facts, Rules, check, define, fact, given, in_play, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.terms import Government
from source_rules.hf2.wording import listed


class Support(StrEnum):
    NEUTRONIC_REACTOR = "neutronic-reactor"
    BURST_PLASMA_REACTOR = "burst-plasma-reactor"
    EXOTIC_REACTOR = "exotic-reactor"
    PULSED_GENERATOR = "pulsed-generator"
    ELECTRIC_GENERATOR = "electric-generator"


class Source(StrEnum):
    FREIGHTER = "freighter"
    BEAM_RIDER = "beam-rider"
    COLONIST = "colonist"
    MARX_CAPACITOR = "marx-capacitor"
    MAGNETOCALORIC_RADIATOR = "magnetocaloric-radiator"
    OTHER = "other"


class Supporting(Facts):
    supplier: Source = fact(
        "Which card serves as the support?",
        "A freighter or colonist with an on-board icon, or a support card.",
    )
    provides: list[Support] = fact(
        "Which on-board types does it show?", "The icons on the freighter or colonist."
    )
    needs: Support = fact("Which type is needed?", "The icon on the card that it supports.", optional=True)
    electric_generator: bool = fact(
        "Is there a working electric generator in the stack?",
        "For the Marx Capacitor Bank or the Magnetocaloric radiator.",
    )
    cools_own_supports: bool = fact(
        "Does the radiator cool its own generator?", "Or that generator's supports.", usually=False
    )
    politics: Government = fact(
        "Where is the political disk?", "Only Anti-Nuke bears on a support.", usually=Government.START
    )
    stated_anti_nuke: bool = stated("Does the card count as a reactor under the Anti-Nuke policy?")


support = Action(
    "use-support",
    "Use a card as a support",
    Supporting,
    "14.2A Four New Support",
    phrases=(
        "use my freighter's on-board reactor",
        "a colonist acts as a reactor support",
        "on-board nuclear generator",
        "the Marx capacitor bank needs a generator",
        "the magnetocaloric refrigerator cools its own supports",
        "does the anti-nuke policy affect this card",
    ),
    examples={
        "The wrong reactor": {
            "supplier": "freighter",
            "provides": ["neutronic-reactor"],
            "needs": "exotic-reactor",
        }
    },
)


@support.forbid("14.2A Four New Support")
def unpowered(m: Supporting) -> bool:
    """The Marx Capacitor Bank and the Magnetocaloric Refrigerator each need an electric generator."""
    return m.supplier in (Source.MARX_CAPACITOR, Source.MAGNETOCALORIC_RADIATOR) and not m.electric_generator


def on_board_rules(*clauses: str) -> Rules[Supporting]:
    """The same rules hold for both kinds of card, and a colonist's cite its own clause too."""
    rules: Rules[Supporting] = Rules()

    @rules.forbid(*clauses, because=lambda m: f"The card serves as {listed(m.provides)}, not as {m.needs}.")
    def wrong_type(m: Supporting) -> bool:
        """An on-board reactor or generator serves only as the type that it shows."""
        return given(m, "needs") and m.needs not in m.provides

    @define(*clauses)
    def nuclear(m: Supporting) -> bool:
        """Anti-Nuke treats a card with an on-board reactor or generator as a reactor,
        unless it is the Beam-Rider.
        """
        return m.supplier is not Source.BEAM_RIDER

    check(rules, "anti_nuke", "Is it a reactor under Anti-Nuke?", nuclear)
    left_to_base(
        rules,
        "The card counts as a reactor under Anti-Nuke, but what that policy does",
        "8.6",
        *clauses,
        when=lambda m: m.politics is Government.ANTI_NUKE and nuclear(m) and not given(m, "stated_anti_nuke"),
    )

    @rules.allow(*clauses)
    def serves_on_board(m: Supporting) -> bool:
        """An on-board reactor or generator serves as a support card of its type."""
        return not wrong_type(m)

    return rules


support.include(
    on_board_rules("18.5 On-Board Nuclear"),
    when=lambda m: m.supplier in (Source.FREIGHTER, Source.BEAM_RIDER),
)
support.include(
    on_board_rules("20.3F On-Board Nuclear", "18.5 On-Board Nuclear"),
    when=lambda m: m.supplier is Source.COLONIST,
)


@support.allow("14.2A Four New Support")
def cools_itself(m: Supporting) -> bool:
    """The Magnetocaloric Refrigerator may cool its own supports."""
    return m.cools_own_supports and m.supplier is Source.MAGNETOCALORIC_RADIATOR


left_to_base(
    support,
    "How ordinary supports are chained and shared",
    "sections 1 to 13",
    "14.2A Four New Support",
    when=lambda m: m.supplier is Source.OTHER,
)


@support.forbid("14.2B Four Colonization")
def source_left_out(m: Supporting) -> bool:
    """Freighter and Colonist Cards exist only with their modules."""
    if m.supplier in (Source.FREIGHTER, Source.BEAM_RIDER):
        return not in_play("freighter")
    return m.supplier is Source.COLONIST and not in_play("colonist")
