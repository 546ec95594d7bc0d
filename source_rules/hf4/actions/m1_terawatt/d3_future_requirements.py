"""What each Future requires (1D3 to 1D5)."""

from collections.abc import Callable

from kg.rules import Rules, at_issue, book, given, in_play
from kg.rules.actions import named
from source_rules.hf4.actions.m1_terawatt.d1_future_facts import Place, Quest
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import Station
from source_rules.hf4.table.futures import Future
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.site import (
    Border,
    Spectral,
)

requirements: Rules[Quest] = Rules()
Test = Callable[[Quest], bool]
_shortfalls: list[Test] = []


def requires(future: Future, clause: str, *gate: str) -> Callable[[Test], Test]:
    """Forbid this Future unless the test holds, and cite the test's docstring either way.

    gate: for a Future of which Module 3 speaks too, the facts that bring its requirement up.
    """

    def attach(met: Test) -> Test:
        def in_question(m: Quest) -> bool:
            return m.future is future and (not gate or at_issue(m, *gate) or not in_play("module-3"))

        _shortfalls.append(lambda m: in_question(m) and not met(m))
        rules, says = requirements.only(in_question), met.__doc__ or ""
        rules.forbid(clause, "1D1 Futures Requirements")(
            named(f"{met.__name__}_unmet", says, lambda m: not met(m))
        )
        rules.explain(met.__name__, met, says, clause)
        return met

    return attach


def unmet(m: Quest) -> bool:
    return any(falls_short(m) for falls_short in _shortfalls)


def at_a_lab(m: Quest) -> bool:
    return m.bernal_there is Station.LAB


def own_factory(m: Quest) -> bool:
    return m.site.factory is Whose.YOU


@requires(Future.SPACEFARING, "1D3a Spacefaring")
def spacefaring(m: Quest) -> bool:
    """Spacefaring needs a single Bernal with a dirtside hydration of {future_needs.spacefaring} or more."""
    return m.dirtside_hydration >= book["future_needs", "spacefaring"]


@requires(Future.MINI_BLACK_HOLE, "1D3b Mini-black Hole")
def mini_black_hole(m: Quest) -> bool:
    """A mini-black hole needs {future_needs.mini_black_hole} isotope FTs, spent at an industrialized
    centaur."""
    industrialized = m.landmark is Place.CENTAUR and m.site.factory is not Whose.NOBODY
    return industrialized and m.isotope >= book["future_needs", "mini_black_hole"]


@requires(Future.MASS_BEAM, "1D3c Mass Beam")
def mass_beam(m: Quest) -> bool:
    """The mass beam needs a promoted Bernal with a Dirtside on Io or Triton."""
    return at_a_lab(m) and m.landmark in (Place.IO, Place.TRITON)


@requires(Future.FUSION_CANDLE, "1D3d Fusion Candle")
def fusion_candle(m: Quest) -> bool:
    """The fusion candle needs a Triton Colony and a promoted Bernal at Neptune's aerostat, and is tried at
    either."""
    return m.triton_colony and m.neptune_lab and m.landmark in (Place.TRITON, Place.NEPTUNE_AEROSTAT)


@requires(Future.PROTIUM_FUSION, "1D3e Protium Fusion")
def protium_fusion(m: Quest) -> bool:
    """Protium fusion needs a promoted Bernal with an H Dirtside."""
    return at_a_lab(m) and m.site.spectral_type is Spectral.H


@requires(Future.ENZMANN, "1D3f Enzmann Starship")
def enzmann(m: Quest) -> bool:
    """The Enzmann starship exits the map with {future_needs.enzmann} promoted Colonists and a Mobile
    Factory."""
    return m.promoted_colonists >= book["future_needs", "enzmann"] and m.mobile_factory_there


@requires(Future.AMMONIA_ICE, "1D3g Lithiated Ammonia")
def ammonia_ice(m: Quest) -> bool:
    """The lithiated ammonia ice starship exits the map with {future_needs.ammonia_ice} isotope fuel."""
    return m.isotope >= book["future_needs", "ammonia_ice"]


@requirements.forbid("1D1b Ad Astra")
def not_ad_astra(m: Quest) -> bool:
    """A starship must take one of the three interstellar exits, and its whole Stack is Decommissioned."""
    return m.future in (Future.ENZMANN, Future.AMMONIA_ICE) and (
        m.stack_kept or m.landmark is not Place.SOL_EXIT
    )


@requirements.allow("1D1b Ad Astra")
def brave_new_world(m: Quest) -> bool:
    """To send Humans to the stars is no Felony, and the Colonists are replaced by exomigration."""
    return m.future in (Future.ENZMANN, Future.AMMONIA_ICE)


@requires(Future.TERRAFORM, "1D4a Terraform")
def terraform(m: Quest) -> bool:
    """Terraforming needs the Freighter at a promoted Bernal with an Atmospheric Dirtside that is not on
    Mars."""
    return at_a_lab(m) and m.landmark is not Place.MARS and m.site.atmospheric


@requires(Future.BEEHIVE_ARK, "1D4b Beehive Ark")
def beehive_ark(m: Quest) -> bool:
    """The beehive ark needs the Freighter at a promoted Bernal that is Anchored at a Synodic Comet."""
    return at_a_lab(m) and m.site.comet_color is not Border.NONE


@requires(Future.EXOPLANET_HUNT, "1D4c Exoplanet Hunt")
def exoplanet_hunt(m: Quest) -> bool:
    """The exoplanet hunt needs your Claim on Sedna."""
    return m.landmark is Place.SEDNA and m.site.claim is Whose.YOU


@requires(Future.BEANSTALK, "1D4d Beanstalk")
def beanstalk(m: Quest) -> bool:
    """The beanstalk needs {future_needs.beanstalk} Space Elevators, anyone's, with your Freighter and a
    Human at one."""
    return m.elevators >= book["future_needs", "beanstalk"] and m.at_elevator


@requires(Future.GOLDEN_APPLES, "1D4e Golden Apples")
def golden_apples(m: Quest) -> bool:
    """Golden apples needs your Factory on the kreutz sungrazer."""
    return m.landmark is Place.KREUTZ and own_factory(m)


@requires(Future.ANTIMATTER, "1D4f Antimatter")
def antimatter(m: Quest) -> bool:
    """Antimatter needs the Freighter at a promoted Bernal with an S Dirtside."""
    return at_a_lab(m) and m.site.spectral_type is Spectral.S


@requires(Future.STAR_WISP, "1D4g Star Wisp")
def star_wisp(m: Quest) -> bool:
    """The star wisp needs a Mobile Factory at the neutrino sunlens or the EM sunlens."""
    return m.landmark in (Place.NEUTRINO_SUNLENS, Place.EM_SUNLENS) and m.mobile_factory_there


def comet_thrown(m: Quest) -> bool:
    if m.stack_kept or m.comet_thrust < book["future_needs", "comet_thrust"]:
        return False
    return own_factory(m) and m.site.comet_color is not Border.NONE


@requires(Future.NEW_VENUS, "1D5a New Venus", "comet_thrust", "site", "stack_kept")
def new_venus(m: Quest) -> bool:
    """New Venus gives up a thruster of net thrust {future_needs.comet_thrust} or more on your
    industrialized Synodic Comet."""
    return comet_thrown(m)


@requires(Future.SUPREME_CULT, "1D5b Supreme Cult")
def supreme_cult(m: Quest) -> bool:
    """The supreme cult needs the Active Law in authority."""
    return m.active_law is Ideology.AUTHORITY


@requires(Future.ARTIFICIAL_CONSCIOUSNESS, "1D5c Artificial Consciousness")
def artificial_consciousness(m: Quest) -> bool:
    """Artificial consciousness needs {future_needs.consciousness} promoted Colonists at an Astrobiology
    Dirtside."""
    return m.promoted_colonists >= book["future_needs", "consciousness"] and m.site.leaf and m.is_dirtside


@requires(Future.SETI, "1D5d Seti")
def seti(m: Quest) -> bool:
    """SETI needs two Factories among Jupiter's trojans, one in the greek camp and one in the trojan camp."""
    return m.greek_camp and m.trojan_camp


@requires(Future.SECESSION, "1D5e Secession", "promoted_colonists", "bernal_there")
def secession(m: Quest) -> bool:
    """Secession needs {future_needs.secession} promoted Human Colonists at a promoted, Anchored Bernal."""
    return m.promoted_colonists >= book["future_needs", "secession"] and at_a_lab(m)


@requires(Future.FOOTFALL, "1D5f Footfall", "comet_thrust", "site", "stack_kept")
def footfall(m: Quest) -> bool:
    """Footfall gives up a thruster of net thrust {future_needs.comet_thrust} or more on your industrialized
    Synodic Comet."""
    return comet_thrown(m)


@requires(Future.ET_LIFE, "1D5g ET Life")
def et_life(m: Quest) -> bool:
    """ET life needs {future_needs.et_life} or more Colonies on Astrobiology Sites."""
    return m.astrobiology_colonies >= book["future_needs", "et_life"]


@requires(Future.AEROSTAT, "1D5h Aerostat")
def aerostat(m: Quest) -> bool:
    """The aerostat Future needs a promoted Bernal with a Dirtside that is an aerostat."""
    return at_a_lab(m) and m.site.aerostat


@requires(Future.PAN_SAPIENS, "1D5i Pan Sapiens", "elevator_factories")
def pan_sapiens(m: Quest) -> bool:
    """Pan sapiens needs {future_needs.pan_sapiens} Factories of yours that Space Elevators connect."""
    return m.elevator_factories >= book["future_needs", "pan_sapiens"]


@requires(Future.DYSON_BUBBLE, "1D5j Dyson Bubble")
def dyson_bubble(m: Quest) -> bool:
    """The Dyson bubble needs both Sites of Mercury industrialized, by any players."""
    return m.mercury_factories == 2


@requires(Future.SUBMARINER, "1D5k Submariner")
def submariner(m: Quest) -> bool:
    """The submariner needs {future_needs.submariner} Submarine Factories or Colonies."""
    return m.submarine_factories >= book["future_needs", "submariner"]


@requires(Future.COLONIST_BEANSTALK, "1D5l Beanstalk")
def colonist_beanstalk(m: Quest) -> bool:
    """The beanstalk needs {future_needs.beanstalk} Space Elevators, whoever built them."""
    return m.elevators >= book["future_needs", "beanstalk"]


@requires(Future.TNO, "1D5m TNO")
def tno(m: Quest) -> bool:
    """The TNO Future needs {future_needs.tno} Factories of yours in the Neptune Zone."""
    return m.neptune_factories >= book["future_needs", "tno"]


@requires(Future.UPLIFT, "1D5n Uplift", "bernal_there", "robots_emancipated", "aqua")
def uplift(m: Quest) -> bool:
    """Uplift takes {future_needs.uplift} Aqua and a Human at a promoted Bernal, before the Robots are
    emancipated."""
    if m.robots_emancipated or (given(m, "aqua") and m.aqua < book["future_needs", "uplift"]):
        return False
    return at_a_lab(m)
