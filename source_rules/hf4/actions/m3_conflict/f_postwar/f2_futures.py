"""Futures that start the War or need a dropstone (3C2, 3F2g)."""

from kg.rules import Gap, Rules, check, define, fact, normal, on_request, rare, stated
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count
from source_rules.hf4.actions.m3_conflict.c_outbreak.c1_outbreak_roll import war_can_start
from source_rules.hf4.table.bribes import Vendetta, bribe_unpaid
from source_rules.hf4.table.futures import Future
from source_rules.hf4.table.player import Color, Player
from source_rules.hf4.table.politics import Politics, Times


class Completion(Times, Player, Vendetta):
    future: Future = fact(
        "Which Future is it?", "Its name is on the Purple-Side. The last two choices skip its requirements."
    )
    earlier_casus_belli: bool = rare("Has a casus belli been completed before?", "By anyone.")
    comet_dislodged: bool = normal(
        "Is a Synodic Comet dislodged and flown to Venus or Earth?",
        "Only for New Venus and Footfall.",
        module="module-3",
    )
    stated_outbreak: bool = stated("Is War said to break out?")
    stated_scores: bool = stated("Are its points said to count?")
    stated_comet_busted: bool = stated("Is the comet said to be busted?", module="module-3")
    stated_genocide: bool = stated("Is the impact said to be genocide?", module="module-3")
    target_colonized: bool = rare(
        "Is there a Colony on the Site that is hit?", "Only for New Venus.", module="module-3"
    )


claim_future_in_conflict: Rules[Completion] = Rules()
CAUSES = (Future.SECESSION, Future.FOOTFALL, Future.PAN_SAPIENS, Future.UPLIFT, Future.OTHER_CASUS_BELLI)
IMPACTS = (Future.NEW_VENUS, Future.FOOTFALL)

cause_in_truce = Gap(
    "3C2 Casus Belli",
    "3F3 Truce",
    why="3F3 lets the War resume by 3C, but 3C2 starts only a War that has not yet occurred.",
    readings=("A first casus belli breaks the truce.", "Only an outbreak roll breaks it."),
)


@define("3C2 Casus Belli", "3C War Of Independence")
def casus_belli(m: Completion) -> bool:
    """The first casus belli Future starts the War, with no roll."""
    return m.future in CAUSES and war_can_start(m) and (m.politics is not Politics.TRUCE or cause_in_truce())


@casus_belli.unless("3C2a If a 2nd")
def second_cause(m: Completion) -> bool:
    """A second casus belli scores its points, but starts no War."""
    return m.earlier_casus_belli


@define("3C2a If a 2nd")
def scores(m: Completion) -> bool:
    """A casus belli scores its points whether or not it starts a War."""
    return True


check(claim_future_in_conflict, "scores", "Its points count", scores, shown=on_request)


@claim_future_in_conflict.forbid("3F2g New Venus", module="not modified-future-wars")
def no_dropstone(m: Completion) -> bool:
    """New Venus and Footfall are completed, in War or peace, only by dislodging the comet as a dropstone."""
    return m.future in IMPACTS and not m.comet_dislodged and futures_count()


@claim_future_in_conflict.forbid("3F2g New Venus", "3D1e Dropstone", module="not modified-future-wars")
def unbribed_impact(m: Completion) -> bool:
    """The impact is a vendetta, so anyone but Purple pays a bribe."""
    return m.future in IMPACTS and bribe_unpaid(m) and m.player is not Color.PURPLE


@define("3F2g New Venus")
def comet_busted(m: Completion) -> bool:
    """The comet that is dislodged for New Venus or Footfall is busted."""
    return m.future in IMPACTS


@define("3F2g New Venus")
def impact_genocide(m: Completion) -> bool:
    """The impact is genocide if it hits Earth or a Colony."""
    return m.future is Future.FOOTFALL or (m.future is Future.NEW_VENUS and m.target_colonized)


check(claim_future_in_conflict, "comet_busted", "The comet is busted", comet_busted, shown=comet_busted)
check(claim_future_in_conflict, "genocide", "It is genocide", impact_genocide, shown=comet_busted)
