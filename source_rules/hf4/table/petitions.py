"""Evading a war restriction by petitioning a delegate (3D3)."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from kg.rules import (
    Choice,
    Facts,
    Rule,
    Rules,
    at_issue,
    change,
    define,
    fact,
    given,
    governs,
    in_play,
    mentioned,
    normal,
    rare,
)
from source_rules.hf4.table.assembly import (
    IDEOLOGY_OF,
    Colored,
    Corruptible,
    Ideology,
    InIdeology,
    OnChit,
    OwnExtremist,
)
from source_rules.hf4.table.blocs import LOYALIST_COLORS, Defection, Situation, own_bloc, side
from source_rules.hf4.table.player import Color, Consent


class Owner(Choice):
    YOU = "you"
    ALLY = "ally"
    ENEMY = "enemy"


class Held(Colored):
    owner: Owner = fact("Whose delegate is it?", "Or give its color and your own.", instead_of=("color",))
    defected: bool = rare("Has its owner changed blocs?", "Matters only if you gave its color.")


class Delegate(InIdeology, Held, Consent, OnChit, Corruptible):
    """A delegate that might be petitioned."""


@governs(Delegate).forbid("3D6c Player White", module="not module-2")
def corrupt_white(delegate: Delegate) -> bool:
    """White's delegates cannot be corrupted."""
    return delegate.corrupt and given(delegate, "color") and delegate.color is Color.WHITE


bought = governs(Delegate).only(lambda delegate: delegate.corrupt)


@bought.forbid("3B2e Immunity")
def corrupt_extremist(delegate: Delegate) -> bool:
    """An extremist cannot be corrupted."""
    return delegate.extremist


@governs(Delegate).forbid("3A2f Propaganda Chits")
def centrist_extremist(delegate: Delegate) -> bool:
    """Centrist has no propaganda chit for an extremist to stand on."""
    return delegate.extremist and at_issue(delegate, "ideology") and delegate.ideology is Ideology.CENTRIST


class Envoy(Facts):
    honor_petition: bool = fact(
        "Has a delegate in honor been petitioned to allow the deal with an enemy?",
        "For a trade, a sale, a truce, or an enemy's extremist or Bernal. "
        "Either side's petition, or White's leave, will do.",
        module="module-3",
    )


class Petitioner(Situation, OwnExtremist, Envoy):
    delegates: list[Delegate] = fact(
        "Which delegates are there to petition?",
        "List those that might help, whoever owns them, your own extremist included; an empty list if none. "
        "Freedom covers sales and exomigration; unity boosts and homesteads; authority LEO and Home Bernals; "
        "equality auctions; individuality promotions and FINAO; honor enemy deals and enemy Colonists.",
        module="module-3",
    )
    petitions: bool = normal(
        "Do you petition in this Turn, if you can?",
        "A petition made in an earlier Turn does not last.",
        module="module-3",
    )
    petitioned_in: list[Ideology] = fact(
        "In which Ideologies have you already petitioned in this Turn?",
        "Give it in place of the delegates, where nobody disputes the petition itself.",
        optional=True,
        module="module-3",
    )


def listed(m: Petitioner) -> list[Delegate]:
    return m.delegates if mentioned(m, "delegates") and mentioned(m, "player") else []


@governs(Petitioner).impossible
def owner_against_color(m: Petitioner) -> bool:
    """A delegate is your own just when it is of your color."""
    both = (d for d in listed(m) if mentioned(d, "owner") and mentioned(d, "color"))
    return any((d.owner is Owner.YOU) != (d.color is m.player) for d in both)


def stray_extremist(m: Petitioner, d: Delegate) -> bool:
    own = d.owner is Owner.YOU if mentioned(d, "owner") else mentioned(d, "color") and d.color is m.player
    if not (own and mentioned(d, "extremist") and d.extremist):
        return False
    if mentioned(d, "ideology") and d.ideology is not IDEOLOGY_OF[m.player]:
        return True
    if mentioned(m, "has_extremist") and not m.has_extremist:
        return True
    return mentioned(m, "defection") and m.defection is not Defection.NEVER


@governs(Petitioner).impossible
def no_such_extremist(m: Petitioner) -> bool:
    """Your one extremist stands in the Ideology of your color, and is gone once its chit is flipped."""
    return any(stray_extremist(m, delegate) for delegate in listed(m))


class Plea(NamedTuple):
    move: Petitioner
    ideology: Ideology


P = TypeVar("P", bound=Petitioner)


def seat(delegate: Delegate) -> Ideology:
    return (
        IDEOLOGY_OF[delegate.color] if delegate.extremist and given(delegate, "color") else delegate.ideology
    )


def unpetitioned(plea: Plea) -> bool:
    """The player says that nobody has petitioned honor, and brings up no delegates."""
    m = plea.move
    said = plea.ideology is Ideology.HONOR and at_issue(m, "honor_petition") and not at_issue(m, "delegates")
    return said and not m.honor_petition


def seated(plea: Plea) -> list[Delegate]:
    if unpetitioned(plea):
        return []
    return [delegate for delegate in plea.move.delegates if seat(delegate) is plea.ideology]


def owner(m: Petitioner, delegate: Delegate) -> Owner:
    if given(delegate, "owner"):
        return delegate.owner
    if delegate.color is m.player:
        return Owner.YOU
    allied = side(delegate.color in LOYALIST_COLORS, delegate.defected) is own_bloc(m)
    return Owner.ALLY if allied else Owner.ENEMY


def starting_extremist(plea: Plea) -> bool:
    m = plea.move
    if given(m, "delegates") and not given(m, "has_extremist"):
        return False
    if unpetitioned(plea) and not at_issue(m, "player"):
        return False
    return m.has_extremist and m.defection is Defection.NEVER and IDEOLOGY_OF[m.player] is plea.ideology


@define("3D5c No Enemy Negotiation")
def may_deal(m: Petitioner) -> bool:
    """A deal with an enemy needs a petition in honor."""
    honor = Plea(m, Ideology.HONOR)
    return evaded(honor) or (not (given(m, "delegates") and seated(honor)) and m.honor_petition)


def struck_deal(plea: Plea, extremist: Delegate) -> bool:
    m = plea.move
    if owner(m, extremist) is not Owner.ENEMY or plea.ideology is Ideology.HONOR:
        return True
    if given(extremist, "color"):
        theirs = (d for d in seated(Plea(m, Ideology.HONOR)) if given(d, "color"))
        if any(delegate.color is extremist.color for delegate in theirs):
            return True
    return may_deal(m)


@define("3D3a An Extremist Delegate")
def by_extremist(plea: Plea) -> bool:
    """You may petition your own extremist, or another player's after a successful negotiation."""
    return starting_extremist(plea) or any(
        d.extremist and (owner(plea.move, d) is Owner.YOU or (d.permission and struck_deal(plea, d)))
        for d in seated(plea)
    )


@define("3D3b Your Own Delegate")
def by_own(plea: Plea) -> bool:
    """You may petition a delegate of your own color."""
    return any(owner(plea.move, d) is Owner.YOU for d in seated(plea))


@define("3D3c An Ally's Delegate")
def by_ally(plea: Plea) -> bool:
    """You may petition an ally's delegate if the ally agrees."""
    return any(owner(plea.move, d) is Owner.ALLY and d.permission for d in seated(plea))


@define("3D3d A Corrupt Delegate", "3D2f Evasion")
def by_corrupt(plea: Plea) -> bool:
    """Anyone may petition a corrupt delegate, whatever its color."""
    return any(d.corrupt for d in seated(plea))


@by_extremist.unless("3Ae Modified Future Wars")
def future_wars(plea: Plea) -> bool:
    """This variant has no extremists or corruption: only your own or a willing ally's delegate will do."""
    return True


def evaded(plea: Plea) -> bool:
    m = plea.move
    if given(m, "petitioned_in") and plea.ideology in m.petitioned_in:
        return True
    return m.petitions and (by_corrupt(plea) or by_extremist(plea) or by_own(plea) or by_ally(plea))


def own_extremist(plea: Plea) -> bool:
    """The player's extremist is there, for the two restrictions that it lifts with no petition."""
    m = plea.move
    if in_play("modified-future-wars"):
        return False
    return starting_extremist(plea) or any(d.extremist and owner(m, d) is Owner.YOU for d in seated(plea))


def honor_petitioned(m: Petitioner) -> bool:
    return at_issue(m, "honor_petition") and may_deal(m)


# Why the delegates that were listed are no help. These apply only while a restriction stands.

refusals: Rules[Plea] = Rules()


@refusals.forbid("3D3 Petition", because=lambda plea: f"No delegate in {plea.ideology} is petitioned.")
def no_petition(plea: Plea) -> bool:
    """Only a petition in the restriction's own Ideology lifts it."""
    return True


@refusals.forbid("3D3a An Extremist Delegate")
def enemy_unmoved(plea: Plea) -> bool:
    """Of an enemy's uncorrupted delegates only the extremist can be petitioned, and only by a deal."""
    return any(owner(plea.move, d) is Owner.ENEMY for d in seated(plea))


@refusals.forbid("3D3c An Ally's Delegate")
def ally_unwilling(plea: Plea) -> bool:
    """An ally's uncorrupted delegate helps only if the ally agrees."""
    return any(owner(plea.move, d) is Owner.ALLY and not d.permission for d in seated(plea))


@refusals.forbid("3D5c No Enemy Negotiation")
def deal_barred(plea: Plea) -> bool:
    """The deal for an enemy's extremist itself needs a petition in honor."""
    return any(d.extremist and d.permission and not struck_deal(plea, d) for d in seated(plea))


@refusals.remedy("3D3c An Ally's Delegate")
def ask_the_owner(plea: Plea) -> dict[str, object] | None:
    """Get the owner's permission."""
    return next((change(d, permission=True) for d in seated(plea) if not d.permission), None)


@refusals.remedy("3D3b Your Own Delegate", because=lambda plea: f"Get a delegate into {plea.ideology}.")
def send_a_delegate(plea: Plea) -> dict[str, object] | None:
    """Get a delegate of yours into that Ideology."""
    mine = {"ideology": plea.ideology, "owner": Owner.YOU, "extremist": False}
    return change(plea.move, delegates=[mine], petitions=True)


@refusals.remedy("3D2b Suborn")
def suborn_one(plea: Plea) -> dict[str, object] | None:
    """Suborn the delegate there, for a bribe and {suborn_price} Aqua."""
    open_to_it = (
        d for d in seated(plea) if not (d.extremist or (given(d, "color") and d.color is Color.WHITE))
    )
    return next((change(d, corrupt=True) for d in open_to_it), None)


def lifted_by_petition(rule: Rule[P, bool], ideology: Callable[[P], Ideology]) -> None:
    @rule.unless("3D3 Petition", because=lambda m: f"A petition in {ideology(m)} lifts the restriction.")
    def petitioned(m: P) -> bool:
        """A petition in the restriction's Ideology lifts it."""
        return evaded(Plea(m, ideology(m)))


def restrict(
    action: Rules[P], ideology: Ideology, *clauses: str, module: str | None = None
) -> Callable[[Callable[[P], bool]], Rule[P, bool]]:
    """A ban that a petition in this Ideology lifts."""

    def attach(fn: Callable[[P], bool]) -> Rule[P, bool]:
        ban = action.forbid(*clauses, module=module)(fn)
        lifted_by_petition(ban, lambda _: ideology)
        action.apply(refusals, lambda m: [Plea(m, ideology)] if ban(m) else [])
        return ban

    return attach
