"""What each Future requires (18.6B, 20.5A, 21.4A)."""

from collections.abc import Callable

from kg.rules import Rules, at_issue, define, given, in_play
from source_rules.hf2.actions.c22_endgame.c22_0a_futures import Claim, Future, Landmark, Scene, claim
from source_rules.hf2.table.terms import Government, Owner, Specialty
from source_rules.hf2.wording import compared, spelled

FREIGHTER, COLONIST, THRUSTER = "18.6B Freighter Futures", "20.5A Colonist Futures", "21.4A Futures"
MODULES = {FREIGHTER: "freighter", COLONIST: "colonist", THRUSTER: "gw-thruster"}
PUSH_SITES = (Landmark.MERCURY, Landmark.VENUS, Landmark.IO)
FACTORIES = (Scene.TNO_LAB, Scene.SIZE_ONE_S_FACTORY, Scene.OTHER_FACTORY)
COMET_CRASHES = (Future.NEW_VENUS, Future.FOOTFALL)

COUNTS = (
    "colonists_in_space",
    "human_colonists",
    "humans_at_bernal",
    "sunlens_cubes",
    "hostile_recruits",
    "human_votes",
    "promoted_cards",
)

Test = Callable[[Claim], bool]


def goal(future: Future, clause: str, needs: str, *tests: Test) -> None:
    """Each test is a ban of its own, so that one failed requirement settles the matter."""
    says = f"The {future.replace('-', ' ').title()} Future needs {needs}."
    rules: Rules[Claim] = Rules()
    claim.include(rules, when=lambda m: m.future is future)
    for test in tests:

        def unmet(m: Claim, test: Test = test) -> bool:
            return not test(m)

        unmet.__doc__ = says
        ban = rules.forbid(clause, "22.0A Futures", because=lambda m: says + counts_told(m))(unmet)
    compared(rules, ban, *COUNTS)
    CLAUSES[future] = clause


def counts_told(m: Claim) -> str:
    told = ", ".join(f"{spelled(name)} {getattr(m, name)}" for name in COUNTS if given(m, name))
    return f" You have: {told}." if told else ""


CLAUSES: dict[Future, str] = {}


def emancipated(m: Claim) -> bool:
    return m.emancipator is Owner.YOU


def scientist(m: Claim) -> bool:
    return Specialty.SCIENCE in m.colonist_specialties


def full_team(m: Claim) -> bool:
    too_few = at_issue(m, "colonists_in_space") and m.colonists_in_space < len(Specialty)
    return not too_few and all(specialty in m.colonist_specialties for specialty in Specialty)


def named_card(m: Claim) -> bool:
    return m.by_named_card


@define(COLONIST)
def votes(m: Claim) -> int:
    """Every ballot box of your color in space counts, and your own robots' if you are the Emancipator."""
    return m.human_votes + (m.robot_votes if m.robot_votes and emancipated(m) else 0)


@define(COLONIST)
def years_waited(m: Claim) -> int:
    """A comet strikes 12 years after the announcement."""
    return m.comet.turns_since


def factories_on(*sites: Landmark) -> Test:
    return lambda m: all(site in m.factory_sites for site in sites)


def any_factory_on(*sites: Landmark) -> Test:
    return lambda m: any(site in m.factory_sites for site in sites)


goal(Future.PLANET_HUNT, FREIGHTER, "a factory of yours on Sedna", factories_on(Landmark.SEDNA))
goal(
    Future.BEEHIVE_ARK,
    FREIGHTER,
    "you to be the Emancipator, with a factory on a D site",
    emancipated,
    factories_on(Landmark.D_SITE),
)
goal(Future.SPACEFARING, FREIGHTER, "five colonists of yours in space", lambda m: m.colonists_in_space >= 5)
goal(
    Future.ANTIMATTER_CREATION,
    FREIGHTER,
    "an epic hazard op by a promoted engineer at a TNO Lab",
    lambda m: m.scene is Scene.TNO_LAB,
    lambda m: m.colonist_promoted,
    lambda m: Specialty.ENGINEERING in m.colonist_specialties,
)
goal(
    Future.CLIMATE_MIRROR_TERRAFORM,
    FREIGHTER,
    "an epic hazard op at a promoted Bernal with two humans and an atmospheric dirtside",
    lambda m: m.scene in (Scene.PROMOTED_BERNAL, Scene.BERNAL_LAB),
    lambda m: m.humans_at_bernal >= 2,
    lambda m: m.atmospheric_dirtside,
)
goal(
    Future.STAR_WISP,
    FREIGHTER,
    "a cube on each sunlens point, a Push Factory and a TNO factory",
    lambda m: m.sunlens_cubes == 2,
    any_factory_on(*PUSH_SITES, Landmark.GREEN_BERNAL),
    any_factory_on(Landmark.TNO_SITE, Landmark.SEDNA),
)
goal(
    Future.REVOLUTIONARY,
    COLONIST,
    "an epic hazard op in War, with three human colonists of yours in space",
    lambda m: m.politics is Government.WAR,
    lambda m: m.human_colonists >= 3,
)
goal(
    Future.PAN_SAPIENS,
    COLONIST,
    "two hostile recruits by the Group Mind Immortalists, each an epic hazard op",
    named_card,
    lambda m: m.hostile_recruits >= 2,
)
for comet_crash in COMET_CRASHES:
    goal(
        comet_crash,
        COLONIST,
        "a factory and a TW thruster to last on a synodic comet for 12 years from the announcement",
        factories_on(Landmark.SYNODIC_COMET),
        lambda m: m.comet.tw_thruster,
        lambda m: m.comet.announcing or m.comet.turns_since >= 12,
    )
claim.show(
    "turns_since", "Years since the announcement", years_waited, when=lambda m: m.future in COMET_CRASHES
)
goal(
    Future.UPLIFT,
    COLONIST,
    "you to be the Emancipator, and an epic hazard op by your scientist at a Lab",
    emancipated,
    scientist,
    lambda m: m.scene in (Scene.TNO_LAB, Scene.BERNAL_LAB),
)
goal(
    Future.VON_NEUMANN,
    COLONIST,
    "you to be the Emancipator, and an epic hazard op by the Neumann Turing colonists at your factory",
    emancipated,
    named_card,
    lambda m: m.scene in FACTORIES,
)
goal(
    Future.SUPREME_CULT_LEADER,
    COLONIST,
    "six votes of your color in space, with your own robots' if you are the Emancipator",
    lambda m: votes(m) >= 6,
)
claim.show("votes", "Votes of your color", votes, when=lambda m: m.future is Future.SUPREME_CULT_LEADER)
goal(
    Future.MINI_BLACK_HOLE_CREATION,
    THRUSTER,
    "an epic hazard op with a scientist at a factory on a size 1 S site",
    scientist,
    lambda m: m.scene is Scene.SIZE_ONE_S_FACTORY,
)
goal(
    Future.PROTIUM_FUSION,
    THRUSTER,
    "an epic hazard op on a site that has four promoted cards, a scientist among them",
    scientist,
    lambda m: m.scene in (*FACTORIES, Scene.OTHER_SITE),
    lambda m: m.promoted_cards >= 4,
    lambda m: not at_issue(m, "colonist_promoted") or m.colonist_promoted,
)
goal(
    Future.LITHIUM_AMMONIA_STARSHIP,
    THRUSTER,
    "a rocket with the Solem Medusa and three colonists, one for each specialty",
    named_card,
    full_team,
)
goal(
    Future.ENZMANN_STARSHIP,
    THRUSTER,
    "a fully fueled rocket with the Colliding FRC and three colonists, one for each specialty",
    named_card,
    full_team,
    lambda m: m.fully_fueled,
)
goal(
    Future.MASS_BEAM,
    THRUSTER,
    "factories of yours on all of Mercury, Venus and Io",
    factories_on(*PUSH_SITES),
)
goal(
    Future.DAEDALUS,
    THRUSTER,
    "factories of yours on the Saturn and Uranus aerostats",
    factories_on(Landmark.SATURN_AEROSTAT, Landmark.URANUS_AEROSTAT),
)


@claim.forbid(
    "14.2B Four Colonization", because=lambda m: f"That Future needs the {MODULES[CLAUSES[m.future]]} module."
)
def future_left_out(m: Claim) -> bool:
    """A Future exists only with the module of its card."""
    return not in_play(MODULES[CLAUSES[m.future]])
