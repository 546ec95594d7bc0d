"""Cards that serve as supports (14.2A, 18.5, 20.3F)."""

from kg.rules import Action, Choice, Rules, check, define, fact, given, option, rare, stated
from kg.rules.values import spoken
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.modules import COLONISTS, FREIGHTERS
from source_rules.hf2.table.politics import Politics
from source_rules.hf2.table.supports import Support
from source_rules.hf2.wording import listed
from source_rules.high_frontier import Government


class Supplier(Choice):
    FREIGHTER = option("freighter", module=FREIGHTERS)
    BEAM_RIDER = option("beam-rider", "Beam-Rider", module=FREIGHTERS)
    COLONIST = option("colonist", module=COLONISTS)
    MARX_CAPACITOR = "marx-capacitor"
    MAGNETOCALORIC_RADIATOR = "magnetocaloric-radiator"
    OTHER = "other"


class Supporting(Politics):
    supplier: Supplier = fact(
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
    cools_own_supports: bool = rare(
        "Does the radiator cool its own generator?", "Or that generator's supports."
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
    return (
        m.supplier in (Supplier.MARX_CAPACITOR, Supplier.MAGNETOCALORIC_RADIATOR) and not m.electric_generator
    )


def on_board_rules(*clauses: str) -> Rules[Supporting]:
    """The same rules hold for both kinds of card, and a colonist's cite its own clause too."""
    rules: Rules[Supporting] = Rules()

    @rules.forbid(
        *clauses, because=lambda m: f"The card serves as {listed(m.provides)}, not as {spoken(m.needs)}."
    )
    def wrong_type(m: Supporting) -> bool:
        """An on-board reactor or generator serves only as the type that it shows."""
        return given(m, "needs") and m.needs not in m.provides

    @define(*clauses)
    def nuclear(m: Supporting) -> bool:
        """Anti-Nuke treats a card with an on-board reactor or generator as a reactor,
        unless it is the Beam-Rider.
        """
        return m.supplier is not Supplier.BEAM_RIDER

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
    when=lambda m: m.supplier in (Supplier.FREIGHTER, Supplier.BEAM_RIDER),
)
support.include(
    on_board_rules("20.3F On-Board Nuclear", "18.5 On-Board Nuclear"),
    when=lambda m: m.supplier is Supplier.COLONIST,
)


@support.allow("14.2A Four New Support")
def cools_itself(m: Supporting) -> bool:
    """The Magnetocaloric Refrigerator may cool its own supports."""
    return m.cools_own_supports and m.supplier is Supplier.MAGNETOCALORIC_RADIATOR


left_to_base(
    support,
    "How ordinary supports are chained and shared",
    "sections 1 to 13",
    "14.2A Four New Support",
    when=lambda m: m.supplier is Supplier.OTHER,
)
