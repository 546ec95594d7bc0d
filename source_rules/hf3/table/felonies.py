"""Who may commit a felony, and who can stop one (B6)."""

from enum import StrEnum

from kg.rules import ASK, Rules, define, fact, governs, mentioned, normal, rare, total
from kg.rules.facts import Said
from source_rules.hf3.table.card import Card
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.politics import Privileges, privilege_active
from source_rules.high_frontier import Color, Government, Owner


class CrewPrivilege(StrEnum):
    FELONIES = "allows-felonies"
    POWERSAT = "powersat"
    SKUNKWORKS = "skunkworks"
    OTHER = "other"


class Felon(Privileges):
    """Enough for Murder, which needs no other human and cannot be stopped."""

    felony_privilege: bool = rare(
        "Does your Crew card allow felonies?",
        "Some red and green Crew cards say so in their colored band.",
        instead_of=("crew_privileges",),
    )
    crew_privileges: list[CrewPrivilege] = fact(
        "Which privileges are printed on your Crew card?", "In its colored band."
    )
    felony_card: bool = rare(
        "Does a Colonist's text allow you felonies here?",
        "Read the card, for example the Botany Bay Convicts.",
        module=COLONIST_MODULE,
    )


def human_implied(said: Said) -> bool | None:
    """A Bernal that refuels on the site is human, and so is a Colonist that is promoted there."""
    bernal = said.stack == "bernal" and said.on_site is not False
    return True if bernal or (said.card is Card.COLONIST and said.at_lab is not False) else None


def defender_implied(said: Said) -> object:
    """Only a human can object, and the dome on an opponent's factory is one."""
    dome = said.colony_on_factory and said.site is not None and said.site.factory is Owner.OPPONENT
    return ASK if dome or said.opponent_objects else None


class Felony(Felon):
    """A Claim Jump or a Hijack."""

    human_present: bool = fact(
        "Do you have a human on that space?",
        "Crew, a human Colonist, an emancipated robot, a Bernal or a Space Colony.",
        follows=human_implied,
    )
    opposing_human: bool = rare(
        "Does any opponent have a human on that space?",
        "Crew, a human Colonist, an emancipated robot, a Bernal or a Space Colony.",
        follows=defender_implied,
    )
    opponent_objects: bool = normal(
        "Does the owner of that human choose to stop you?", "They may let it pass."
    )


@define("B6 Felony", "Q2.2 Crew Cards")
def printed_on_the_crew(m: Felon) -> bool:
    """A Crew card allows felonies if its colored band says so."""
    return CrewPrivilege.FELONIES in m.crew_privileges


crew_allows_felonies = total(
    governs(Felon), "felony_privilege", "Whether your Crew allows felonies", printed_on_the_crew
)


@governs(Felon).impossible
def privilege_of_another_color(m: Felon) -> bool:
    """Only red and green have a Crew card that allows felonies."""
    told = mentioned(m, "player") and mentioned(m, "felony_privilege", "crew_privileges")
    return told and crew_allows_felonies(m) and m.player not in (Color.RED, Color.GREEN)


felony_grounds: Rules[Felon] = Rules()
"""What allows a felony, cited wherever a move relies on one."""


@felony_grounds.allow("B19.2 Anarchy")
def anarchy_allows_felonies(m: Felon) -> bool:
    """In Anarchy every player may commit felonies."""
    return m.politics is Government.ANARCHY


@felony_grounds.allow("B19.3 War", "O1 Felonies in War")
def war_allows_felonies(m: Felon) -> bool:
    """In War every player may commit felonies, though the chart does not say so."""
    return m.politics is Government.WAR


@felony_grounds.allow("Q2.11.4 Botany Bay Convicts")
def colonist_allows_felonies(m: Felon) -> bool:
    """A Colonist's own text may allow felonies."""
    return m.felony_card


@define("B6 Felony")
def allows_felonies(m: Felon) -> bool:
    """Felonies are open to all in Anarchy and War, and otherwise only by a card that allows them."""
    return (
        anarchy_allows_felonies(m)
        or war_allows_felonies(m)
        or (crew_allows_felonies(m) and privilege_active(m))
        or colonist_allows_felonies(m)
    )


def felony_rules(deed: str, *clauses: str) -> Rules[Felony]:
    """The conditions of B6 for one Claim Jump or Hijack, cited under its own clauses too.

    deed: the start of a sentence, such as "Using an opponent's factory without consent".
    """
    rules: Rules[Felony] = Rules()

    @rules.forbid(
        *clauses, "B6 Felony", because=lambda m: f"{deed} is a felony, and nothing allows you felonies now."
    )
    def felonies_not_allowed(m: Felony) -> bool:
        """A felony needs Anarchy, War or a working ability that allows felonies."""
        return not allows_felonies(m)

    @rules.forbid(
        "B6.1 Humans Required",
        *clauses,
        because=lambda m: f"{deed} is a felony, which needs a human of yours on the space.",
    )
    def no_human_present(m: Felony) -> bool:
        """A felony needs a human of yours on the space."""
        return not m.human_present

    @rules.forbid("B6.2 Humans Prevent", *clauses)
    def stopped_by_a_human(m: Felony) -> bool:
        """Any opponent with a human on the space may stop the felony, which then costs you nothing."""
        return m.opposing_human and m.opponent_objects

    @rules.allow(
        *clauses,
        "B6 Felony",
        because=lambda m: f"{deed} is a felony that you may commit: your human is there and nobody stops it.",
    )
    def felony_committed(m: Felony) -> bool:
        """A felon with a human on the space may act unless an opposing human stops it."""
        return allows_felonies(m) and not no_human_present(m) and not stopped_by_a_human(m)

    rules.include(felony_grounds, when=felony_committed)
    return rules
