"""Who is in power, when privileges work, and who may commit a felony (14.2E, 14.4, 14.7, 19.3A, 19.5A)."""

from kg.rules import Facts, Rules, define, fact
from source_rules.hf2.gaps import base_gap
from source_rules.hf2.table.terms import Card, Color, Government, Owner

UNREST = (Government.WAR, Government.ANARCHY)


class Politics(Facts):
    player: Color = fact(
        "Which color are you?", "NASA is white, Shimizu orange, ESA green, the PRC red and the UN purple."
    )
    politics: Government = fact(
        "Where is the political disk?",
        "Its polity on the Space Government. Start stands for any peaceful spot with no policy.",
        usually=Government.START,
        words=("politics", "policy"),
    )


class Power(Politics):
    in_power: Owner = fact("Who is in power?", "The player whose color is under the political disk.")


class Privileges(Politics):
    bernal_at_home: bool = fact(
        "Is your Bernal in its start orbit?",
        "Your original Bernal, before this move.",
        usually=True,
        module="bernal",
    )
    bernal_promoted: bool = fact(
        "Is your Bernal promoted?",
        "Your original Bernal's card is purple side up.",
        usually=False,
        module="bernal",
    )
    ersatz_bernal: bool = fact(
        "Do you have an Ersatz-Bernal?",
        "A replacement stands in your start orbit.",
        usually=False,
        module="bernal",
    )


class Robots(Facts):
    emancipator: Owner = fact(
        "Who has emancipated the robots?",
        "Nobody, until a Suffrage Operation succeeds.",
        module="colonist",
    )


@define("14.4 New Space Government")
def is_in_power(m: Power) -> bool:
    """You are in power while the political disk is on your color."""
    return m.in_power is Owner.YOU


@define("16.3 Suffrage", "20.2 Human and Robot")
def robots_are_human(m: Robots) -> bool:
    """Once anyone has emancipated them, all robots count as humans, except for the limit on colonists."""
    return m.emancipator is not Owner.NOBODY


def counts_as_human(card: Card, m: Robots) -> bool:
    return card in (Card.CREW, Card.COLONIST) or (card is Card.ROBOT_COLONIST and robots_are_human(m))


@define("14.2E The Most Important", "14.7 Errata")
def privilege_suspended(m: Politics) -> bool:
    """Faction Privileges lapse in War and Anarchy."""
    return m.politics in UNREST


@privilege_suspended.unless("14.2E The Most Important", "14.7 Errata")
def red_keeps_it(m: Politics) -> bool:
    """Red keeps its Faction Privilege in War and Anarchy."""
    return m.player is Color.RED


@define("19.3A Privilege Loss")
def homeless(m: Privileges) -> bool:
    """A Bernal that leaves its start orbit takes away the Faction Privilege,
    the boost there and the WT depot.
    """
    return not m.bernal_at_home


@homeless.unless("19.3B Ersatz-Bernal")
def ersatz_restores(m: Privileges) -> bool:
    """An Ersatz-Bernal gives back the Faction Privilege, the boost to the start orbit and the WT depot."""
    return m.ersatz_bernal


def privilege_active(m: Privileges) -> bool:
    return not privilege_suspended(m) and not homeless(m)


@define("19.5A Bernal Privilege", "19.3A Privilege Loss")
def has_bernal_privilege(m: Privileges) -> bool:
    """A promoted Bernal, as an Ersatz-Bernal always is, gives its privilege in any orbit and any politics."""
    return m.bernal_promoted or m.ersatz_bernal


class Felon(Facts):
    felony_privilege: bool = fact(
        "Does your faction, or the politics, let you commit felonies now?",
        "Look it up in 2.3B and 8.6 of the base game, or on your crew card.",
    )


class Felony(Felon):
    human_present: bool = fact(
        "Is your crew or a human colonist of yours there?",
        "Emancipated robots count as humans.",
        usually=True,
    )
    opposing_human: bool = fact(
        "Does the owner have a human there?",
        "Crew, a human colonist or an emancipated robot. Other robots do not count.",
    )


who_may_offend = base_gap(
    "Who may commit a felony", "2.3B", "14.7 Errata", "16.2 Promote", "20.6 Colonist Card"
)


def is_felon(m: Felon) -> bool:
    return who_may_offend.chart(lambda: m.felony_privilege)


def felony_rules(deed: str, *clauses: str) -> Rules[Felony]:
    """deed: the start of a sentence, such as "Jumping a claim"."""
    rules: Rules[Felony] = Rules()

    @rules.forbid(
        *clauses,
        "20.2 Human and Robot",
        because=lambda m: f"{deed} is a felony, and the owner's human stops it.",
    )
    def defended(m: Felony) -> bool:
        """A human on the spot prevents a felony."""
        return m.opposing_human

    @rules.forbid(
        "14.7 Errata", *clauses, because=lambda m: f"{deed} is a felony, which needs a human of yours there."
    )
    def no_human_present(m: Felony) -> bool:
        """A felony is a free action done where your crew or a human colonist of yours is."""
        return not m.human_present

    @rules.forbid(*clauses, because=lambda m: f"{deed} is a felony, and nothing allows you felonies now.")
    def felonies_not_allowed(m: Felony) -> bool:
        """A felony is open only to a player who is allowed felonies."""
        return not is_felon(m)

    return rules
