"""Holding a conquered colony, and destroying its people (4.3.1, 4.4)."""

from enum import StrEnum

from kg.judge import Action, Facts, at_issue, change, define, fact, given
from source_rules.sc.actions.claims import check_claim, stated
from source_rules.sc.actions.terms import Ship, Watched, besieged, counted, siege

KILL_RATES = {Ship.CORVETTE: 1, Ship.FIGHTER: 3, Ship.DEATH_STAR: 5}


class Blockade(Watched):
    stated_besieged: bool = fact("Is the colony said to be under siege?", "No, for the opposite claim.")
    already_conquered: bool = fact("Has it been conquered?", "By those warships' owner.", usually=False)

    @property
    def conquered(self) -> bool:
        return self.already_conquered


claim_siege = Action(
    "claim-siege",
    "Say whether a colony is besieged",
    Blockade,
    "4.3.1 Siege",
    phrases=(
        "is my colony under siege",
        "besiege a colony with a scout",
        "blockade a shielded planet",
        "keep a warship over an enemy colony",
        "the siege is lifted",
        "does one corvette make a siege",
    ),
    examples={"A scout overhead": {"stated_besieged": True, "enemy_warships": 0, "enemy_unarmed": True}},
    asks=("enemy_warships",),
)
claim_siege.include(siege)
claim_siege.show("besieged", "Besieged", besieged)


@claim_siege.forbid("4.3.1 Siege")
def wrong_about_the_siege(m: Blockade) -> bool:
    """An unconquered colony is besieged exactly when an enemy warship is in its star hex."""
    return m.stated_besieged != besieged(m)


class Master(StrEnum):
    CONQUEROR = "conqueror"
    FOUNDER = "original-owner"
    NEWCOMER = "third-player"
    NOBODY = "nobody"


class Occupation(Facts):
    guards: int = fact(
        "How many of the conqueror's warships are in the hex now?",
        "Scouts and transports are not warships.",
        range=(0, 99),
        words=("warships",),
    )
    stated_controller: Master = fact(
        "Who is said to control it?", "Give it to have it checked.", optional=True
    )
    newcomer_warships: int = fact(
        "How many warships of a third player have taken the hex?",
        "Neither the conqueror's nor the original owner's.",
        range=(0, 99),
        usually=0,
    )
    in_transports: bool = fact(
        "Are the conquered people aboard colony transports?", "No, for a colony on a planet.", usually=False
    )
    emptied: bool = fact("Has the colony lost all of its people?", "By any means.", usually=False)
    stated_factories: int = stated("How many factories are said to remain on the emptied planet?")


hold_conquest = Action(
    "hold-conquest",
    "Say who controls a conquered colony or transports",
    Occupation,
    "4.4.6 Liberation",
    phrases=(
        "keep a conquered colony after my warships leave",
        "guard a conquest with only a scout",
        "my colony reverts to me",
        "take over a colony that another player conquered",
        "capture conquered colony transports",
        "move conquered transports without an escort",
        "what happens to an emptied colony",
    ),
    examples={"The guard has left": {"guards": 0, "stated_controller": "conqueror"}},
)


@define("4.4.1 Taking Control", "4.2.6 Taking and Holding")
def controller(m: Occupation) -> Master:
    """A conqueror is in control for as long as one of their warships stays."""
    return Master.CONQUEROR


def _unguarded(m: Occupation) -> bool:
    return m.guards == 0 and not m.emptied


def _newcomer_holds_it(m: Occupation) -> bool:
    return m.newcomer_warships > 0 and not m.in_transports


@controller.instead(
    "4.4.6 Liberation", "4.2.6 Taking and Holding", when=lambda m: _unguarded(m) and not _newcomer_holds_it(m)
)
def liberated(m: Occupation) -> Master:
    """With the conqueror's last warship gone, control goes back to the original owner."""
    return Master.FOUNDER


@controller.instead("4.4.7 A New Conqueror", when=lambda m: _unguarded(m) and _newcomer_holds_it(m))
def taken_over(m: Occupation) -> Master:
    """A player whose warship displaces the guards becomes the colony's new conqueror."""
    return Master.NEWCOMER


@controller.instead("4.4.8 Abandoned Colonies", when=lambda m: m.emptied)
def abandoned(m: Occupation) -> Master:
    """A colony with no people is abandoned, and anyone may settle the planet."""
    return Master.NOBODY


hold_conquest.show("controller", "Controlled by", controller, needed=True)


@hold_conquest.allow("4.4.3 Moving Conquered")
def escorted_transports(m: Occupation) -> bool:
    """Conquered transports obey the conqueror only while a warship is with them."""
    return m.in_transports


@hold_conquest.forbid("4.4.7 A New Conqueror")
def transports_seized(m: Occupation) -> bool:
    """Enemy transports can be attacked, but never taken over."""
    return m.in_transports and given(m, "stated_controller") and m.stated_controller is Master.NEWCOMER


@hold_conquest.forbid(
    "4.4.6 Liberation",
    "4.2.6 Taking and Holding",
    because=lambda m: (
        f"Control goes to {'nobody' if m.emptied else 'the ' + controller(m).replace('-', ' ')}. "
        f"The conqueror has {counted(m.guards, 'warship')} there."
    ),
)
def wrong_controller(m: Occupation) -> bool:
    """A conquest lasts only while a warship guards it."""
    return given(m, "stated_controller") and m.stated_controller is not controller(m)


@hold_conquest.forbid("4.4.8 Abandoned Colonies")
def factories_outlast_it(m: Occupation) -> bool:
    """The factories of an abandoned colony are destroyed."""
    return m.emptied and given(m, "stated_factories") and m.stated_factories > 0


class Purge(Facts):
    destroyed: int = fact(
        "How many million are destroyed this turn?", "In all.", range=(0, 999), words=("million",)
    )
    ships: list[Ship] = fact(
        "Which of your ships are in the star hex?", "List each one, as in corvette, corvette, fighter."
    )
    population: int = fact("How many million live there?", "Beforehand.", range=(0, 999))
    conquered: bool = fact("Have you conquered the colony?", "This very turn counts.", usually=True)
    in_attack_step: bool = fact(
        "Is it the colony attack step of your own turn?", "After ship combat, before debarking.", usually=True
    )
    stated_limit: int = stated("How many million are the ships said to be able to destroy?")


destroy_population = Action(
    "destroy-population",
    "Destroy conquered population",
    Purge,
    "4.4.10 Destroying Conquered",
    phrases=(
        "kill the population of a conquered colony",
        "bombard the colonists with my death star",
        "how many million can my warships destroy",
        "wipe out a captured colony",
        "exterminate people on the turn of conquest",
        "bomb a besieged colony's population",
    ),
    examples={"A fighter and a corvette": {"destroyed": 5, "ships": ["fighter", "corvette"]}},
)


@define("4.4.10 Destroying Conquered")
def limit(m: Purge) -> int:
    """Each turn a corvette can destroy 1 million, a fighter 3 million and a death star 5 million."""
    return sum(KILL_RATES.get(ship, 0) for ship in m.ships)


@define("4.4.10 Destroying Conquered")
def population_left(m: Purge) -> int:
    """The rest of the people remain conquered."""
    return max(0, m.population - m.destroyed)


destroy_population.show("limit", "Most that can be destroyed", limit)
destroy_population.show("population", "Population left", population_left)
check_claim(destroy_population, "stated_limit", "the most that can be destroyed", limit)


@destroy_population.forbid("4.4.10 Destroying Conquered")
def not_at_their_mercy(m: Purge) -> bool:
    """Only a conquered population can be destroyed, and only in the conqueror's colony attack step."""
    return not (m.conquered and m.in_attack_step)


@destroy_population.forbid(
    "4.4.10 Destroying Conquered",
    because=lambda m: f"These ships can destroy {limit(m)} million a turn, not {m.destroyed}.",
)
def beyond_their_guns(m: Purge) -> bool:
    """Each warship destroys no more than its rate."""
    return m.destroyed > limit(m)


@destroy_population.forbid(
    "4.4.10 Destroying Conquered",
    because=lambda m: f"The colony has {m.population} million, so {m.destroyed} million cannot die.",
)
def more_than_live_there(m: Purge) -> bool:
    """No more are destroyed than live in the colony."""
    return at_issue(m, "population") and m.destroyed > m.population


@destroy_population.remedy("4.4.10 Destroying Conquered", because=lambda m: f"Destroy {limit(m)} million.")
def destroy_fewer(m: Purge) -> dict[str, object] | None:
    """Destroy fewer."""
    return change(m, destroyed=limit(m)) if limit(m) else None


@destroy_population.allow("4.4.8 Abandoned Colonies")
def wiped_out(m: Purge) -> bool:
    """With its last people gone the colony is abandoned, and its factories are destroyed."""
    return at_issue(m, "population") and population_left(m) == 0
