"""A site, and the pieces on it (14.5)."""

from kg.rules import ASK, Facts, Rules, book, fact, mentioned, rare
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
    factory: Owner = fact("Whose factory is it?", "The color of the cube.", instead_of=("site",))


class ClaimOwner(Facts):
    claim: Owner = fact("Whose claim is it?", "The disk, not a cube on it.", instead_of=("site",))


def owner_of(piece: str, m: Facts, site: Facts) -> Owner:
    """A factory's or claim's owner, which a move may give under `site` or by the short name alone."""
    owner: Owner = getattr(site if mentioned(site, piece) and not mentioned(m, piece) else m, piece)
    return owner


def has_two_owners(piece: str, m: Facts, site: Facts) -> bool:
    return mentioned(m, piece) and mentioned(site, piece) and getattr(m, piece) is not getattr(site, piece)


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
