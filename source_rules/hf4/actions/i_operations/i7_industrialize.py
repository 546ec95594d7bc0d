"""Building a Factory (I7)."""

from kg.rules import Action, change, check, define, fact, mentioned, normal, rare, stated
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import (
    Industrializing,
    industrialize_in_conflict,
)
from source_rules.hf4.actions.n_negotiation.n6_borrowing import Borrowing, borrowing, no_consent
from source_rules.hf4.table.card import Cooled, OnBoard, is_supported, overheats
from source_rules.hf4.table.colonists import Profession, Staffed
from source_rules.hf4.table.cubes import PlacesCube
from source_rules.hf4.table.factory import Exploited, price_on_track
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.site import Claimed, Icons, Industrialized, Lettered, Spectral


class FactorySite(Claimed, Industrialized, Lettered, Icons):
    """The Site as it is before the Operation."""


class Industrialize(
    Industrializing, Lettered, Cooled, PlacesCube, Exploited, Triggering, Staffed, Borrowing, OnBoard
):
    specialty_of = Profession.INDUSTRIALIST

    refinery: bool = fact("Is a refinery at the Site Decommissioned for it?", "With the robonaut.")
    site: FactorySite = fact("The Site")
    cards_on_site: bool = normal("Are those cards on the Site?", "Not in orbit, or in your Hand.")
    keeps_supports: bool = rare("Is a generator or reactor of theirs kept?", "One in their support chains.")
    shared_support: bool = rare("Do the robonaut and the refinery share a support?", "One card for both.")
    keeps_radiators: bool = rare("Are their radiators kept, or missing?", "Those that would cool them.")
    stated_factory_type: Spectral = stated("Which Spectral Type is the Factory said to have?")
    stated_track: int = stated("Which stock price is the track said to show afterwards?", (0, 10))
    stated_colony: bool = stated("Is that card said to found a Colony?", module="module-2")

    def uses_their_claim(self) -> bool:
        return self.site.claim is Whose.OPPONENT


industrialize = Action(
    "industrialize",
    "Industrialize: build or repair a Factory",
    Industrialize,
    "I7 Industrialize Operation",
    phrases=(
        "industrialize a site",
        "build a factory on my claim",
        "do I need radiators to build a factory",
        "share one generator between the robonaut and the refinery",
        "build a factory when I have no cubes left",
        "repair my damaged factory",
        "remove the damage chit",
        "fix a factory with a robonaut and no refinery",
        "does a repair need a refinery",
    ),
    examples={
        "No refinery": {"robonaut": True, "refinery": False, "site": {"claim": "you"}},
        "A repair": {"repair": True, "robonaut": True},
    },
    assumes={"politics": Politics.PEACE},
)
building = industrialize.only(lambda m: not m.repair)


@building.forbid("I7 Industrialize Operation")
def no_claim(m: Industrialize) -> bool:
    """A Factory is built on a Site where you already have a Claim."""
    return m.site.claim is Whose.NOBODY


@building.forbid("I7 Industrialize Operation")
def anothers_claim(m: Industrialize) -> bool:
    """The Claim must be yours, unless its owner lends it or you take it by a Felony."""
    return no_consent(m)


building.include(borrowing)


@building.forbid("I7 Industrialize Operation", "I7e Colonies")
def cards_missing(m: Industrialize) -> bool:
    """You Decommission both a robonaut and a refinery at the Site, and no Crew or Colonist can stand in."""
    return not (m.robonaut and m.refinery and m.cards_on_site)


@building.forbid("I7 Industrialize Operation", "J2d Industrialize")
def cards_idle(m: Industrialize) -> bool:
    """The robonaut and the refinery must be Operational, with all their supports but radiators."""
    return not is_supported(m)


@building.forbid("I7 Industrialize Operation")
def supports_kept(m: Industrialize) -> bool:
    """The support chains of the robonaut and the refinery are Decommissioned with them."""
    return m.keeps_supports


@building.remedy("I7 Industrialize Operation")
def give_up_supports(m: Industrialize) -> dict[str, object] | None:
    """Decommission their generators and reactors too."""
    return change(m, keeps_supports=False) if m.keeps_supports else None


@building.allow("I7 Industrialize Operation")
def factory_built(m: Industrialize) -> bool:
    """An Operational robonaut and refinery, Decommissioned on a Claim with their supports, make a Factory."""
    return not cards_missing(m)


@building.allow("I7 Industrialize Operation", "B7a Sites")
def push_factory(m: Industrialize) -> bool:
    """A Factory on a Push Site gives you the Powersat Ability."""
    return m.site.push


@building.allow("I7a Overlapping Support")
def support_shared(m: Industrialize) -> bool:
    """The Decommissioned cards may share a support."""
    return m.shared_support


@building.forbid("I7b Stacking Limit")
def second_factory(m: Industrialize) -> bool:
    """A Site holds only one Factory."""
    return m.site.factory is not Whose.NOBODY


@building.allow("I7c Spectral Type")
def any_letters(m: Industrialize) -> bool:
    """The Spectral Types of the Decommissioned cards do not matter."""
    return mentioned(m, "spectral_type")


@define("I7c Spectral Type")
def factory_type(m: Industrialize) -> Spectral:
    """A Factory has the Spectral Type of its Site."""
    return m.site.spectral_type


@define("I7d Exploitation Track")
def track(m: Industrialize) -> int:
    """With the new Factory counted, the stock price is {stock_price.one} for one of a type,
    {stock_price.two} for two and {stock_price.more} for more."""
    return price_on_track(m)


check(building, "factory_type", "The Factory's Spectral Type", factory_type)
check(building, "track", "Stock price afterwards", track)


@building.allow("I7g Radiator & Cooling")
def cooled_by_the_night(m: Industrialize) -> bool:
    """Industrializing needs no cooling, so no radiator has to be there or be Decommissioned."""
    return m.keeps_radiators or (mentioned(m, "therms_needed") and mentioned(m, "therms") and overheats(m))


industrialize.include(industrialize_in_conflict)
