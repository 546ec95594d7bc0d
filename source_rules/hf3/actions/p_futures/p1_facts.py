"""The facts that the conditions of the Futures turn on (P2)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Choice, Facts, at_issue, fact, given, normal, option, rare
from kg.rules.facts import Said
from source_rules.hf3.actions.m_glories.m2_ventures import Venture
from source_rules.hf3.actions.p_futures.p0_names import (
    BY_A_COLONIST,
    COLONIST_FUTURES,
    COMETS,
    EPIC,
    IN_PERSON,
    NAMED_SPECIALTY,
    Future,
)
from source_rules.hf3.actions.p_futures.p1_epic_hazard import EpicHazard
from source_rules.hf3.table.lab import Facility, Lab
from source_rules.hf3.table.performer import Performer
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.site import LetteredSite, Markings, Science, SizedSite
from source_rules.hf3.table.terms import Stack
from source_rules.high_frontier import Owner, Specialty, Zone


class Place(Choice):
    MERCURY = "mercury"
    VENUS = "venus"
    IO = "io"
    TROJAN_CAMP = "trojan-camp"
    GREEK_CAMP = "greek-camp"
    SATURN_AEROSTAT = "saturn-aerostat"
    URANUS_AEROSTAT = "uranus-aerostat"
    PLUTO = "pluto"
    CHARON = "charon"
    SEDNA = "sedna"
    TNO_SCIENCE_SITE = option("tno-science-site", "TNO science site")
    OTHER = "other"


class Venue(SizedSite, LetteredSite):
    factory: Owner = Markings.factory
    science: Science = Markings.science
    synodic_comet: bool = Markings.synodic_comet
    in_space: bool = rare("Is the operation on a space that is no site?", "Sites are hexagons.")


class Stake(Facts):
    size: int = fact("What size is the claimed site?", "The large number on it.", range=(1, 11))
    zone: Zone = Markings.zone


class Skills(StrEnum):
    SCIENCE = "science"
    ENGINEERING = "engineering"
    FINANCE = "finance"
    SCIENCE_ENGINEERING = "science-and-engineering"
    SCIENCE_FINANCE = "science-and-finance"
    ENGINEERING_FINANCE = "engineering-and-finance"
    ALL_THREE = "science-engineering-and-finance"
    NONE = "no-specialty"


class Aerostat(StrEnum):
    URANUS = "uranus-aerostat"
    NEPTUNE = "neptune-aerostat"
    ELSEWHERE = "elsewhere"


def aerostat_implied(said: Said) -> Aerostat | None:
    """The site's name, or its being no site, tells whether it is one of the two."""
    if said.site.name is None:
        return Aerostat.ELSEWHERE if said.site.in_space else None
    name = said.site.name.casefold().replace(" ", "-")
    return next((it for it in Aerostat if it == name), Aerostat.ELSEWHERE)


class Starship(Facts):
    colonists: list[Skills] = fact(
        "Which specialties does each Colonist aboard show?",
        "One entry for each Colonist. Leave out your Crew.",
    )
    isotope_mass: Fraction = fact(
        "What mass of isotope fuel is aboard as it enters the exit?",
        "Wet mass less dry mass, plus 1 for each isotope FFT, after the burns that got it there.",
        range=(0, 32),
    )
    craft: Stack = fact(
        "Which spacecraft makes the move?", "The one with the thruster.", usually=Stack.ROCKET
    )
    enters_exit: bool = normal(
        "Does it enter a Sol exit arrowhead in this move?", "The Oort, Neptune or Jupiter-Sol-Jupiter exit."
    )
    on_this_thruster: bool = normal("Is the card with the Future the activated thruster?", "Not just cargo.")
    colonists_to_deck: bool = rare(
        "Are its Colonists put under their deck afterwards?", "And not into your hand."
    )


class Comet(Facts):
    announcing: bool = fact(
        "Are you only announcing the attempt now?", "Say no if you are taking the Future Star."
    )
    turns_since: int = fact(
        "How many of your turns have begun since the announcement?", "Count the present one.", range=(0, 24)
    )
    tw_thruster: bool = normal(
        "Is a purple GW Thruster decommissioned on the site, with its supports?",
        "Radiators may be kept or absent. Say no if it is black side up, or if another support is kept.",
    )
    moves_to_war: bool = normal("Is the Politics disk moved to a War space?", "On announcing.")
    attempt_under_way: bool = rare("Is an earlier attempt still running?", "For Footfall.")
    factory_removed: bool = rare(
        "Has the comet's factory been removed since the announcement?", "Even if replaced."
    )


class Conditions(Facts):
    factory_sites: list[Place] = fact(
        "Where do you have Industrialized Factories of your own?",
        "List a site under each name that fits. Trojan-camp: Aeneas, Antenor, Glaukos, Laocoon, Menoetius, "
        "Patroclus, Tithonus. Greek-camp: Achilles, Agamemnon, Hektor and their moonlets, Icarion, Nestor, "
        "Philoctetes, Telamon.",
    )
    site: Venue = fact("The site of the operation, or of the comet's factory")
    by_named_card: bool = normal(
        "Is the operation performed by the kind of Colonist that the Future names?",
        "A purple one for Antimatter Creation. An emancipated robot for Beehive Ark and Von Neumann. The "
        "Future's own Colonist for Artificial Consciousness, Pan-Sapiens, Revolution and Time Vault.",
    )
    second_roll: int = fact(
        "What is the second roll?", "For Antimatter Creation.", range=(1, 6), optional=True
    )
    rolls_made: int = fact(
        "How many Epic Hazard rolls are made?", "To be checked.", range=(0, 9), optional=True
    )
    ventures: list[Venture] = fact("Which Ventures have you claimed and paid for?", "For Beanstalk.")
    at_bernal: bool = normal("Is the operation on your Bernal's space?", "For Climate Mirror and Time Vault.")
    humans_at_bernal: int = fact(
        "How many humans of yours are on your Bernal's space, besides the Bernal?",
        "Crew, human Colonists, emancipated robots and Space Colonies.",
        range=(0, 11),
    )
    atmospheric_dirtside: bool = fact(
        "Does your Bernal have a Dirtside on an atmospheric site?",
        "On Venus, Mars or Titan, or the aerostat of Saturn, Uranus or Neptune.",
    )
    neptune_dirtside: bool = fact("Does your Bernal have a Dirtside in the Neptune zone?", "For Time Vault.")
    dirtside_hydration: int = Player.dirtside_hydration
    cube_at_sunlens: bool = fact(
        "Is your Freighter or a Mobile Factory at a Sunlens?", "EM or Neutrino. A Rocket is neither."
    )
    busted_stars: int = fact("How many Future Stars have a blue disk?", "From failures.", range=(0, 4))
    neo_claims: int = fact(
        "How many size 1 sites have you claimed in the Venus, Earth and Mars zones?",
        "Or list your claims.",
        range=(0, 9),
        instead_of=("claims",),
    )
    claims: list[Stake] = fact("Which sites have you claimed?", "For NEO Mines.")
    comet: Comet = fact("For Footfall and New Venus")
    charisma_recruits: int = fact(
        "How many Colonists have the Group Mind Immortalists recruited by Epic Hazard?",
        "In any turns, even if since lost. An ordinary Hostile Recruit does not count.",
        range=(0, 9),
    )
    human_colonists: int = fact(
        "How many human Colonists and emancipated robots do you have in play?",
        "Anywhere, with the Future's own. Leave out Crew, Bernals and Space Colonies.",
        range=(0, 11),
    )
    won_election: bool = normal("Did you win the election?", "On bid plus votes.")
    votes: int = fact("How many Colonist votes did you get?", "Leave out the WT bid.", range=(0, 40))
    opponent_votes: int = fact(
        "What is the most Colonist votes that any one opponent got?", "Leave out WT.", range=(0, 40)
    )
    emancipator: Owner = fact("Who is the Robot Emancipator?", "Nobody, until the robots are freed.")
    lab: Lab = fact("For Uplift, the Lab of the operation")
    emancipated_robots: int = fact(
        "How many emancipated robots of yours are at the factory?", "With the Future's own.", range=(0, 11)
    )
    starship: Starship = fact("For the two starship Futures")
    aerostat: Aerostat = fact(
        "Where is the Fusion Candle's operation?", "A moon counts as elsewhere.", follows=aerostat_implied
    )
    colonies_at_planet: int = fact(
        "How many Space Colonies do you have on that aerostat and its planet's moons?",
        "Leave out those of the other planet.",
        range=(0, 7),
    )
    promoted_scientist: bool = fact(
        "Is a purple Colonist of yours with the science specialty on the site?", "It need not operate."
    )
    promoted_cards: int = fact(
        "How many purple cards of yours are on the site?", "With the Future's own.", range=(0, 11)
    )


class Headline(Facts):
    future: Future = fact(
        "Which Future is it?", "Choose conditions-not-in-dispute to check only the rules for all Futures."
    )
    borrowed: bool = rare(
        "Does an opponent's factory or other piece fill one of its conditions?", "With consent or not."
    )
    postponed: bool = rare("Do you put off or decline scoring it, with its conditions fulfilled?", "At all.")
    highest_star: bool = normal("Does the disk go on the highest free Star?", "By its VP.")
    disk_at_hand: bool = normal(
        "Do you have a claim disk for the Star?", "From your supply, or taken back from a site."
    )
    progress_interrupted: bool = rare(
        "Are you counting progress from before the card left play or your control?",
        "Such as an announcement or an earlier recruit.",
    )
    end_triggered: bool = rare(
        "Has the end of the game been triggered already?", "With its last rounds still to play."
    )
    pieces_kept: bool = rare(
        "After a success, do you keep the factory, card or stack that was used?",
        "Beehive Ark's factory and colony, Fusion Candle's card, or anything of a starship's stack.",
    )


class FutureClaim(Headline, Conditions, EpicHazard):
    def specialty(self) -> Specialty | None:
        return super().specialty() if self.future is Future.UNDISPUTED else NAMED_SPECIALTY.get(self.future)

    def is_epic(self) -> bool:
        """A Future left unnamed has an Epic Hazard if its roll or operation is brought up."""
        unnamed = self.future is Future.UNDISPUTED and (
            self.rolled()
            or self.pays_to_skip
            or self.performer_absent()
            or self.futures_served > 1
            or (at_issue(self, "future_has_skull") and self.future_has_skull)
        )
        return self.future in EPIC or unnamed

    def rolled(self) -> bool:
        return given(self, "roll") or (given(self, "second_roll") and self.future is Future.ANTIMATTER)

    def by_colonist(self) -> bool:
        implied = self.future in BY_A_COLONIST and not at_issue(self, "performer")
        return implied or super().by_colonist()

    def shown(self) -> list[Specialty]:
        return self.colonist_specialties if self.by_colonist() else super().shown()

    def is_on_a_colonist(self) -> bool:
        return self.future in COLONIST_FUTURES or (self.future is Future.UNDISPUTED and self.colonist_future)

    def card_is_absent(self) -> bool:
        """A Colonist that performs its own Future is on the spot, unless the player says otherwise."""
        in_doubt = self.future not in IN_PERSON or at_issue(self, "future_card_there")
        return in_doubt and not self.future_card_there

    def needs_a_free_star(self) -> bool:
        return self.future is not Future.CONSCIOUSNESS

    def rolls_needed(self) -> int:
        return 2 if self.future is Future.ANTIMATTER else 1

    def worst_roll(self) -> int:
        return min(self.roll, self.second_roll) if self.future is Future.ANTIMATTER else self.roll

    def has_tno_lab(self) -> bool:
        """The place of the operation may itself be one."""
        listed = at_issue(self, "factory_sites") and Place.TNO_SCIENCE_SITE in self.factory_sites
        if listed or self.future is Future.CONSCIOUSNESS or self.tno_lab:
            return True
        if self.future is Future.UPLIFT:
            # A Bernal's Dirtside on a TNO science site is a factory there, and so a Lab itself.
            tno = at_issue(self.lab, "science") and self.lab.science is Science.TNO_SCIENCE
            return tno or self.lab.kind is Facility.FACTORY
        on_tno_site = at_issue(self.site, "science") and self.site.science is Science.TNO_SCIENCE
        return on_tno_site and self.site.factory is Owner.YOU

    def by_another_card(self) -> bool:
        by_crew = at_issue(self, "performer") and self.performer in (Performer.CREW, Performer.CREW_IN_HAND)
        return by_crew or not self.by_named_card

    def robots_are_unfree(self) -> bool:
        return at_issue(self, "emancipator") and self.emancipator is Owner.NOBODY

    def lacks(self, *places: Place) -> bool:
        return any(place not in self.factory_sites for place in places)

    def comet_lost_its_factory(self) -> bool:
        gone = at_issue(self.site, "factory") and self.site.factory is not Owner.YOU
        return not self.comet.announcing and (gone or self.comet.factory_removed)

    def only_announces(self) -> bool:
        return self.future in COMETS and self.comet.announcing
