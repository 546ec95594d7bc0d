"""What a player holds at the end of the game, as the facts of a score (M2, 3G)."""

from kg.rules import Choice, count, fact, option, rare, stated
from source_rules.hf4.table.assembly import ActiveLaw, Module0, OwnDelegates
from source_rules.hf4.table.bernal import DirtsideHydration
from source_rules.hf4.table.bribes import Bribes
from source_rules.hf4.table.factory import Damageable, Exploited
from source_rules.hf4.table.modules import INTRIGUE, MODULE_1, MODULE_2, MODULE_3, WARS


class Result(Choice):
    LOYALIST = option("loyalist", module=MODULE_3)
    INDEPENDENCE = option("independence", module=MODULE_3)
    TRUCE = option("truce", module=MODULE_3)
    WAR = option("war", module=WARS)
    NO_WAR = "no-war"


class Maverick(Choice):
    NONE = "none"
    YOUR_CUBE = option("your-cube", module=MODULE_3)
    ANOTHERS_CUBE = option("anothers-cube", "Another's cube", module=MODULE_3)


class Factory(Exploited, Damageable):
    elevator: bool = rare(
        "Is it linked to a Space Elevator?", "That doubles its price.", module="module-1 or module-2"
    )
    maverick: Maverick = fact(
        "Do its cube and Claim differ in color?",
        "Your cube on another's Claim, or another's on yours. Count the Claim and any dome apart.",
        usually=Maverick.NONE,
    )


class Location(Choice):
    PLAIN = "plain"
    ASTROBIOLOGY = "astrobiology"
    SUBMARINE = "submarine"
    BERNAL = option("bernal", module=MODULE_2)


class Colony(Damageable):
    location: Location = fact(
        "Where is the dome?", "The Site's icon, or on a Bernal.", usually=Location.PLAIN
    )
    stand_in: bool = rare("Is it a stand-in for a dome?", "Used when all of yours were out.")


class Score(ActiveLaw, Module0, OwnDelegates, DirtsideHydration, Bribes):
    result: Result = fact(
        "How did the War stand at the end?",
        "The bloc that won, a truce, still at war, or none.",
        follows=lambda said: None if said.module_on("module-3 and not age-of-piracy") else Result.NO_WAR,
    )
    factories: list[Factory] = fact("Which Factories are scored?", "One entry for each cube.", usually=[])
    colonies: list[Colony] = fact(
        "Which Colony domes are scored?", "One entry for each of yours.", usually=[]
    )
    claim_disks: int = count("How many Claims do you have?", "Those under Factories too.")
    corrupt_delegates: int = count("How many of those are corrupt?", "With a bribe beneath.", module=INTRIGUE)
    other_tokens: int = count(
        "How many other Tokens of yours are on the map?", "Wood or plastic: Rockets, say.", 40
    )
    hazardous_tokens: int = count(
        "How many of all your Tokens are on Hazardous Sites?",
        "Sites with a Hazardous lander burn. Not damaged Tokens.",
    )
    printed_glory: int = count(
        "How many VP do your glory chits show?",
        "Add them up.",
        60,
    )
    high_side_vp: int = fact(
        "How many VP do the chits that you brought home show?", "Add up their high sides.", range=(0, 60)
    )
    low_side_chits: int = count(
        "How many more glory chits have you, low side up?", "Never brought home. Leave out any counted above."
    )
    glory_chits: int = fact("How many glory chits is that?", "Scores under the honor Law.", range=(0, 20))
    ideologies_held: int = fact(
        "In how many Ideologies have you a delegate?", "Scores under the unity Law.", range=(0, 7)
    )
    ends_in_anarchy: bool = rare("Does the game end in Anarchy?", "It began in this season blue.")
    home_bernal: bool = rare("Do you have a terrestrial Home Bernal?", "Anchored.", module="module-2")
    future_vp: int = count("How many VP are your Future Stars worth?", "Add them up.", 99, module="futures")
    promoted_cancer_hospital: bool = rare(
        "Is your promoted Cancer Hospital Anchored?", "Purple side.", module="module-2"
    )
    climate_dirtsides: int = count(
        "How many Dirtsides has your promoted Climate Control Bernal?", "If Anchored.", module="module-2"
    )
    cycler_dirtsides: int = count(
        "How many Dirtsides has your promoted Tourism Cycler?", "If Anchored.", module="module-2"
    )
    sso_delegates: int = count(
        "With an Anchored SSO Diplomatic Bernal, how many delegates are in your color's Ideology?",
        "0 without that Bernal.",
        module="module-2",
    )
    diplomatic_bernal: bool = rare(
        "Is your promoted Diplomatic Bernal Anchored?", "Purple side.", module="module-2"
    )
    stated_vp: int = stated("What is the total said to be?", (0, 400))
    stated_token_vp: int = stated("How many Token VP, before politics?", (0, 200))
    stated_stock_vp: int = stated("How many VP for stock prices?", (0, 200))
    stated_colony_vp: int = stated("How many VP for Colony locations?", (0, 200))
    stated_glory_vp: int = stated("How many VP for glory?", (0, 200))
    stated_hydration_vp: int = stated("How many VP for dirtside hydration and a Home Bernal?", (0, 200))
    stated_politics_vp: int = stated("How many VP from the Active Law?", (0, 200))
    stated_bribe_vp: int = stated(
        "How many VP for bribes, before the Active Law?", (0, 200), module="module-3"
    )
    stated_bribe_total: int = stated(
        "How many VP for bribes, with the Active Law's bonus?", (0, 200), module="module-3"
    )
    stated_bernal_vp: int = stated("How many VP from particular Bernals?", (0, 200))
    loose_cubes: int = count(
        "How many of your Freighter and Mobile Factory cubes are not Factories?",
        "Those off your Claims. Leave them out of the other Tokens.",
        8,
        module=MODULE_1,
    )
