"""Humans, and the Felonies that they commit and prevent (B6, G4, K2e)."""

from kg.rules import Choice, Facts, Rules, book, count, fact, given, mentioned, option, rare
from source_rules.hf4.table.blocs import Rivals
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.politics import UNREST


class Occupant(Choice):
    CREW = "crew"
    COLONY = "colony"
    COLONIST = option("colonist", "Human or emancipated Colonist", module=MODULE_2)
    ROBOT_COLONIST = option("robot-colonist", "Robot Colonist", module=MODULE_2)
    ANCHORED_BERNAL = option("anchored-bernal", module=MODULE_2)
    OTHER = option("other", "Any other card or Token")

    @property
    def is_human(self) -> bool:
        return self not in (Occupant.ROBOT_COLONIST, Occupant.OTHER)


class Manned(Facts):
    humans_aboard: bool = rare(
        "Are Humans aboard?",
        "A Crew or a Human Colonist.",
        follows=lambda said: said.component in ("crew", "colonist") or said.card in ("crew", "colonist"),
    )


class Attended(Facts):
    human_present: bool = fact(
        "Do you have a Human in that Space?",
        "A Crew, Human Colonist, Colony or Anchored Bernal.",
        optional=True,
    )


class Felony(Rivals, Privileged, Attended):
    felony_privilege: bool = rare(
        "Does a privilege or a card make you Felonious in peacetime?",
        "It says so, and is not locked. Or name your privilege.",
        instead_of=("privilege",),
    )
    opposing_human: bool = fact(
        "Does an opponent's Human in that Space oppose you?", "A Colony counts as one.", optional=True
    )
    felony_lent: bool = rare("Does the Felonious player let you commit Felonies?", "By a deal, in your Turn.")

    def needs_a_human(self) -> bool:
        return True

    def asks_for_humans(self) -> bool:
        """Whether the Felony is the point of the move, so that who is there must be known."""
        return False


class Killing(Felony):
    murders: int = count("How many Humans have you already given up by Felony?", "In this Turn.", 9)


felonies: Rules[Felony] = Rules()
"""Include these `when` the deed is a Felony. Module 3 adds its own to them."""


def is_felonious(m: Felony) -> bool:
    """A card can make a player Felonious whatever their Crew lists, so the two facts never clash."""
    by_privilege = mentioned(m, "privilege") and has_privilege(m, Privilege.FELONIOUS)
    return by_privilege or (given(m, "felony_privilege") and m.felony_privilege)


@felonies.forbid("B6a Faction Privilege", "3A3a Felonious", "3Da Combat & Felonies")
def law_abiding(m: Felony) -> bool:
    """Outside Anarchy and War, a Felony needs the Felonious privilege, and it must not be locked."""
    return not is_felonious(m)


@law_abiding.unless("K2e Anarchy Event", module="not module-3")
def all_felonious(m: Felony) -> bool:
    """In Anarchy, as in War, every player is Felonious."""
    return m.politics in UNREST


@law_abiding.unless("N4b Felonious")
def felonies_lent(m: Felony) -> bool:
    """The player with the Felonious privilege may let an opponent commit Felonies."""
    return m.felony_lent


felonies.explain(
    "felonious", is_felonious, "The Felonious privilege allows a Felony.", "B6a Faction Privilege"
)


@felonies.forbid("G4 Claim Jump")
def no_felon(m: Felony) -> bool:
    """A Felony needs a Human of yours in that Space."""
    return m.needs_a_human() and (m.asks_for_humans() or given(m, "human_present")) and not m.human_present


@felonies.forbid("G4 Claim Jump")
def defended(m: Felony) -> bool:
    """An opposing Human in that Space prevents a Felony."""
    return given(m, "opposing_human") and m.opposing_human


def may_kill(m: Killing) -> bool:
    """Murder/Suicide is a Felony, and is limited in a Turn."""
    return m.murders < book.murders_per_turn and not law_abiding(m)
