"""The Abilities of promoted Colonists, as exceptions to other moves (2C4)."""

from kg.rules import book
from source_rules.hf4.actions.h_movement.h4_route import Leg
from source_rules.hf4.actions.h_movement.h6_sites import no_permission
from source_rules.hf4.actions.i_operations.i2_research import Research, not_the_top_card
from source_rules.hf4.actions.i_operations.i3_free_market import MarketSale, free_market, proceeds, takings
from source_rules.hf4.actions.i_operations.i4_boost import Boosting, boost_cost
from source_rules.hf4.actions.i_operations.i6_prospect import Attempt, roll_reduction
from source_rules.hf4.actions.i_operations.i8_et_produce import EtProduction, wrong_letter
from source_rules.hf4.actions.k_events.k2b_glitch import GlitchEvent, glitch_proof
from source_rules.hf4.actions.m2_colonization.a7_operations import home_surcharge
from source_rules.hf4.actions.n_negotiation.n6_borrowing import no_consent
from source_rules.hf4.table.colonists import Colonist, employs
from source_rules.hf4.table.finao import FinaoPayer, finao_price, price_paid
from source_rules.hf4.table.humans import Felony, defended, law_abiding
from source_rules.hf4.table.site import Border, Spectral


def on_a_comet(a: Attempt, colonist: Colonist) -> bool:
    return employs(a.move, colonist) and a.site.comet_color is not Border.NONE


@roll_reduction.plus("2C4a Calypso 2")
def seed_sail(a: Attempt) -> int:
    """The Wet-Nano Seed Sail takes {size_roll_bonus.seed_sail} off a Colocated size roll on a Synodic
    Comet."""
    return book["size_roll_bonus", "seed_sail"] if on_a_comet(a, Colonist.WET_NANO_SEED_SAIL) else 0


@roll_reduction.plus("2C4g Vatican Observers")
def pilgrims(a: Attempt) -> int:
    """The Eugenic Pilgrims take {size_roll_bonus.pilgrims} off a Colocated size roll on a Synodic Comet."""
    return book["size_roll_bonus", "pilgrims"] if on_a_comet(a, Colonist.EUGENIC_PILGRIMS) else 0


@roll_reduction.plus("2C4h Juiced Cosmonauts")
def body_guild(a: Attempt) -> int:
    """The Rental Body Guild takes {size_roll_bonus.body_guild} off a Colocated size roll."""
    return book["size_roll_bonus", "body_guild"] if employs(a.move, Colonist.RENTAL_BODY_GUILD) else 0


@roll_reduction.plus("2C4k Lloyd's Salvage")
def caretakers(a: Attempt) -> int:
    """The Svalbard Caretakers take {size_roll_bonus.caretakers} off a Colocated size roll on a Synodic
    Comet."""
    return book["size_roll_bonus", "caretakers"] if on_a_comet(a, Colonist.SVALBARD_CARETAKERS) else 0


HAGGLERS = (Colonist.JOSEPHSON_IMPLANTS, Colonist.FRANKENSTEIN_NAVIGATOR)


@price_paid.instead("2C4b Siren Cybernautics", "2C4p Security System", when=lambda m: employs(m, *HAGGLERS))
def half_price(m: FinaoPayer) -> int:
    """Josephson Implants and the Frankenstein Navigator each halve FINAO, with fractions dropped."""
    return finao_price(m) // (4 if all(employs(m, colonist) for colonist in HAGGLERS) else 2)


@boost_cost.plus("2C4c Heavy Water Survivalists")
def secessionist_toll(m: Boosting) -> int:
    """An opponent's New Attica Secessionists double your boost costs."""
    return book.boost_price * m.mass + home_surcharge(m) if m.rival_secessionists else 0


@not_the_top_card.unless("2C4d Malcolm")
def renaissance_man(m: Research) -> bool:
    """With Renaissance Man, you may search a deck for the card that you put up for auction."""
    return m.initiates and employs(m, Colonist.RENAISSANCE_MAN)


@wrong_letter.unless("2C4e Microgravity Pantrophists")
def blue_goo(m: EtProduction) -> bool:
    """The Blue Goo Sybonts make C cards at a Colocated Factory of any type."""
    return employs(m, Colonist.BLUE_GOO_SYBONTS) and m.spectral_type is Spectral.C


@law_abiding.unless("2C4f Botany Bay Convicts")
def soldier_caste(m: Felony) -> bool:
    """With the Soldier Caste, all your Humans may commit Felonies, even against defending Humans."""
    return employs(m, Colonist.SOLDIER_CASTE)


defended.yields_to(soldier_caste)


@no_consent.unless("2C4f Botany Bay Convicts")
def soldiers_take_over(m: Felony) -> bool:
    """With the Soldier Caste, a Human of yours takes over a Factory even from a Colony."""
    return soldier_caste(m) and m.human_present


@no_permission.unless("2C4f Botany Bay Convicts")
def soldiers_take_the_assist(leg: Leg) -> bool:
    """With the Soldier Caste, a Human of yours takes a Factory's assist even from a Colony."""
    return soldier_caste(leg.m) and leg.m.human_present


@takings.plus("2C4n Kaluga Naniteers")
def railworkers(m: MarketSale) -> int:
    """The Transorbital Railworkers double your Aqua from a free market operation."""
    return proceeds(m) if employs(m, Colonist.TRANSORBITAL_RAILWORKERS) else 0


free_market.explain(
    "doubled_sale",
    lambda m: employs(m, Colonist.TRANSORBITAL_RAILWORKERS),
    "The Transorbital Railworkers double your Aqua from a free market operation.",
    "2C4n Kaluga Naniteers",
)


@glitch_proof.instead(
    "2C4o Babbage Halbonauts",
    "2C4q Smart Pets",
    "2C4r Programmable Matter",
    when=lambda m: employs(
        m, Colonist.UTILITY_FOG_HALBONAUT, Colonist.CREEPER_NEOGEN, Colonist.NEUMANN_MATTER
    ),
)
def glitch_free(m: GlitchEvent) -> bool:
    """The Utility Fog Halbonaut, Creeper Neogen and Neumann Matter each keep all your Stacks Glitch-free."""
    return True
