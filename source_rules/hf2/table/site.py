"""A site, and the pieces on it (14.5)."""

from kg.rules import ASK, Facts, Rules, book, fact, governs, mentioned, rare
from kg.rules.facts import Said
from source_rules.hf2.table.player import Players
from source_rules.high_frontier import Owner, Spectral


class SiteType(Facts):
    spectral_type: Spectral = fact("What is the site's spectral type?", "The letter on its hex.")


class SiteHydration(Facts):
    hydration: int = fact(
        "How many water drops has the site?", "On its hex.", range=(0, 4), words=("drops", "hydration")
    )


class SiteFactory(Facts):
    factory: Owner = fact("Whose factory is on the site?", "A cube on a claim, other than a cube that moves.")


def usual_claim(said: Said) -> object:
    """A mobile factory's assist, and its step on the track, turn on whether the site is claimed."""
    move = said.whole_move
    is_mobile = move.craft == "mobile-factory" or move.freighter_promoted
    return ASK if is_mobile and move.method == "factory-assist" else None


class SiteClaim(Facts):
    claim: Owner = fact("Whose claim is on the site?", "The disk, not a cube on it.", follows=usual_claim)


class SiteOnLuna(Facts):
    luna: bool = rare("Is the site on Luna?", "Earth's moon.")


class FactoryOwner(Facts):
    """A move that takes the owner as `site.factory`, or by its older short name."""

    site: SiteFactory
    factory: Owner = fact("Whose factory is it?", "The color of the cube.", instead_of=("site",))

    @property
    def factory_owner(self) -> Owner:
        return self.site.factory if mentioned(self.site, "factory") else self.factory


@governs(FactoryOwner).impossible
def two_factory_owners(m: FactoryOwner) -> bool:
    """The factory is given two different owners."""
    return mentioned(m, "factory") and m.factory is not m.factory_owner


class ClaimOwner(Facts):
    """A move that takes the owner as `site.claim`, or by its older short name."""

    site: SiteClaim
    claim: Owner = fact("Whose claim is it?", "The disk, not a cube on it.", instead_of=("site",))

    @property
    def claim_owner(self) -> Owner:
        return self.site.claim if mentioned(self.site, "claim") else self.claim


@governs(ClaimOwner).impossible
def two_claim_owners(m: ClaimOwner) -> bool:
    """The claim is given two different owners."""
    return mentioned(m, "claim") and m.claim is not m.claim_owner


class OnSite(Facts):
    on_site: bool = fact("Is the stack on a site?", "As opposed to in orbit.")


class InLeo(Facts):
    in_leo: bool = fact("Is the card in LEO?", "A Bernal's start orbit is not LEO.")


lunar_limit: Rules[Players] = Rules()


@lunar_limit.forbid(
    "14.5D Lunar Factory",
    because=lambda m: (
        f"Luna takes a factory only with {book.lunar_factory_players} players, not {m.players}."
    ),
)
def luna_is_closed(m: Players) -> bool:
    """Luna takes a factory only in a game of {lunar_factory_players}."""
    return m.players < book.lunar_factory_players
