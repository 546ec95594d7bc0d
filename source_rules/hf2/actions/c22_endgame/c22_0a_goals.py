"""What each Future requires (18.6B, 20.5A, 21.4A)."""

from collections.abc import Callable

from kg.rules import at_issue, book, define, mentioned
from source_rules.hf2.actions.c22_endgame.c22_0a_futures import (
    COLONIST,
    FREIGHTER,
    THRUSTER,
    Claim,
    Future,
    Landmark,
    Scene,
    claim,
)
from source_rules.high_frontier import Color, Government, Owner, Specialty

PUSH_SITES = (Landmark.MERCURY, Landmark.VENUS, Landmark.IO)
FACTORIES = (Scene.TNO_LAB, Scene.SIZE_ONE_S_FACTORY, Scene.OTHER_FACTORY)
COMET_CRASHES = (Future.NEW_VENUS, Future.FOOTFALL)
COUNTS = {
    "colonists_in_space": "Colonists in space",
    "human_colonists": "Human colonists",
    "humans_at_bernal": "Humans at the Bernal",
    "sunlens_cubes": "Cubes on sunlens points",
    "hostile_recruits": "Hostile recruits",
    "human_votes": "Human votes",
    "promoted_cards": "Promoted cards",
}
Test = Callable[[Claim], bool]


def goal(future: Future, clause: str, needs: str, **tests: Test) -> None:
    """Each test is a ban of its own, named as in `uplift-needs-scientist`, so one failure settles it."""
    says = f"The {future.replace('-', ' ').title()} Future needs {needs}."
    rules = claim.only(lambda m: m.future is future)
    for name, test in tests.items():

        def unmet(m: Claim, test: Test = test) -> bool:
            return not test(m)

        unmet.__name__, unmet.__doc__ = f"{future.name.lower()}_needs_{name}", says
        ban = rules.forbid(clause, "22.0A Futures", because=lambda m: says + counts_told(m))(unmet)
    rules.show_compared(ban, **COUNTS)


def counts_told(m: Claim) -> str:
    return "".join(f" {label}: {getattr(m, name)}." for name, label in COUNTS.items() if mentioned(m, name))


def emancipated(m: Claim) -> bool:
    return m.emancipator is Owner.YOU


def scientist(m: Claim) -> bool:
    return Specialty.SCIENCE in m.colonist_specialties


def full_team(m: Claim) -> bool:
    too_few = at_issue(m, "colonists_in_space") and m.colonists_in_space < len(Specialty)
    return not too_few and all(specialty in m.colonist_specialties for specialty in Specialty)


def is_spacefaring(m: Claim) -> bool:
    enough_humans = mentioned(m, "human_colonists") and m.human_colonists >= book.spacefaring_colonists
    return enough_humans or m.colonists_in_space >= book.spacefaring_colonists


def only_announces(m: Claim) -> bool:
    """A crash that was announced years ago is not being announced now."""
    return m.comet.announcing and not (mentioned(m.comet, "turns_since") and m.comet.turns_since > 0)


def named_card(m: Claim) -> bool:
    return m.by_named_card


def factories_on(*sites: Landmark) -> Test:
    return lambda m: all(site in m.factory_sites for site in sites)


def has_push_factory(m: Claim) -> bool:
    if any(site in m.factory_sites for site in PUSH_SITES):
        return True
    return Landmark.GREEN_BERNAL in m.factory_sites and (not at_issue(m, "player") or m.player is Color.GREEN)


@define(COLONIST)
def votes(m: Claim) -> int:
    """Every ballot box of your color in space counts, and your own robots' if you are the Emancipator."""
    return m.human_votes + (m.robot_votes if m.robot_votes and emancipated(m) else 0)


@define(COLONIST)
def years_waited(m: Claim) -> int:
    """A comet strikes {comet_years} years after the announcement."""
    return m.comet.turns_since


goal(Future.PLANET_HUNT, FREIGHTER, "a factory of yours on Sedna", factory=factories_on(Landmark.SEDNA))
goal(
    Future.BEEHIVE_ARK,
    FREIGHTER,
    "you to be the Emancipator, with a factory on a D site",
    emancipation=emancipated,
    factory=factories_on(Landmark.D_SITE),
)
goal(
    Future.SPACEFARING,
    FREIGHTER,
    "{spacefaring_colonists} colonists of yours in space",
    colonists=is_spacefaring,
)
goal(
    Future.ANTIMATTER_CREATION,
    FREIGHTER,
    "an epic hazard op by a promoted engineer at a TNO Lab",
    lab=lambda m: m.scene is Scene.TNO_LAB,
    promotion=lambda m: m.colonist_promoted,
    engineer=lambda m: Specialty.ENGINEERING in m.colonist_specialties,
)
goal(
    Future.CLIMATE_MIRROR_TERRAFORM,
    FREIGHTER,
    "an epic hazard op at a promoted Bernal with {terraform_humans} humans and an atmospheric dirtside",
    bernal=lambda m: m.scene in (Scene.PROMOTED_BERNAL, Scene.BERNAL_LAB),
    humans=lambda m: m.humans_at_bernal >= book.terraform_humans,
    atmosphere=lambda m: m.atmospheric_dirtside,
)
goal(
    Future.STAR_WISP,
    FREIGHTER,
    "a cube on each sunlens point, a Push Factory and a TNO factory",
    cubes=lambda m: m.sunlens_cubes == 2,
    push_factory=has_push_factory,
    tno_factory=lambda m: Landmark.TNO_SITE in m.factory_sites or Landmark.SEDNA in m.factory_sites,
)
goal(
    Future.REVOLUTIONARY,
    COLONIST,
    "an epic hazard op in War, with {revolutionary_humans} human colonists of yours in space",
    war=lambda m: m.politics is Government.WAR,
    humans=lambda m: m.human_colonists >= book.revolutionary_humans,
    colonists=lambda m: (
        not mentioned(m, "colonists_in_space") or m.colonists_in_space >= book.revolutionary_humans
    ),
)
goal(
    Future.PAN_SAPIENS,
    COLONIST,
    "{pan_sapiens_recruits} hostile recruits by the Group Mind Immortalists, each an epic hazard op",
    immortalists=named_card,
    recruits=lambda m: m.hostile_recruits >= book.pan_sapiens_recruits,
)
for comet_crash in COMET_CRASHES:
    goal(
        comet_crash,
        COLONIST,
        "a factory and a TW thruster to last {comet_years} years on a synodic comet, once announced",
        factory=factories_on(Landmark.SYNODIC_COMET),
        thruster=lambda m: m.comet.tw_thruster,
        years=lambda m: only_announces(m) or m.comet.turns_since >= book.comet_years,
    )
claim.show(
    "turns_since", "Years since the announcement", years_waited, when=lambda m: m.future in COMET_CRASHES
)
goal(
    Future.UPLIFT,
    COLONIST,
    "you to be the Emancipator, and an epic hazard op by your scientist at a Lab",
    emancipation=emancipated,
    scientist=scientist,
    lab=lambda m: m.scene in (Scene.TNO_LAB, Scene.BERNAL_LAB),
)
goal(
    Future.VON_NEUMANN,
    COLONIST,
    "you to be the Emancipator, and an epic hazard op by the Neumann Turing colonists at your factory",
    emancipation=emancipated,
    colonists=named_card,
    factory=lambda m: m.scene in FACTORIES,
)
goal(
    Future.SUPREME_CULT_LEADER,
    COLONIST,
    "{cult_leader_votes} votes of your color in space, with your own robots' if you are the Emancipator",
    votes=lambda m: votes(m) >= book.cult_leader_votes,
)
claim.show("votes", "Votes of your color", votes, when=lambda m: m.future is Future.SUPREME_CULT_LEADER)
goal(
    Future.MINI_BLACK_HOLE_CREATION,
    THRUSTER,
    "an epic hazard op with a scientist at a factory on a size 1 S site",
    scientist=scientist,
    factory=lambda m: m.scene is Scene.SIZE_ONE_S_FACTORY,
)
goal(
    Future.PROTIUM_FUSION,
    THRUSTER,
    "an epic hazard op on a site that has {protium_cards} promoted cards, a scientist among them",
    scientist=scientist,
    site=lambda m: m.scene in (*FACTORIES, Scene.OTHER_SITE),
    cards=lambda m: m.promoted_cards >= book.protium_cards,
    promotion=lambda m: not at_issue(m, "colonist_promoted") or m.colonist_promoted,
)
goal(
    Future.LITHIUM_AMMONIA_STARSHIP,
    THRUSTER,
    "a rocket with the Solem Medusa and three colonists, one for each specialty",
    thruster=named_card,
    team=full_team,
)
goal(
    Future.ENZMANN_STARSHIP,
    THRUSTER,
    "a fully fueled rocket with the Colliding FRC and three colonists, one for each specialty",
    thruster=named_card,
    team=full_team,
    fuel=lambda m: m.fully_fueled,
)
goal(
    Future.MASS_BEAM,
    THRUSTER,
    "factories of yours on Mercury, Venus and Io",
    factories=factories_on(*PUSH_SITES),
)
goal(
    Future.DAEDALUS,
    THRUSTER,
    "factories of yours on the Saturn and Uranus aerostats",
    factories=factories_on(Landmark.SATURN_AEROSTAT, Landmark.URANUS_AEROSTAT),
)


@claim.allow(COLONIST)
def announces_a_crash(m: Claim) -> bool:
    """You may announce the crash now; the star comes after {comet_years} years, if all goes well."""
    return m.future in COMET_CRASHES and only_announces(m)
