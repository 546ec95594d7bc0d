"""Victory points (N3)."""

from kg.rules import Action, Facts, Gap, at_issue, book, check, count, define, fact, given, mentioned, stated
from source_rules.hf3.table.exploitation import track_value
from source_rules.hf3.table.modules import ENDGAME_MODULE
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.politics import Bernals, Power, is_in_power
from source_rules.hf3.table.site import Markings, Science

OTHER_SOURCES = (
    *("claim_disks", "other_cubes", "domes", "disks_off_the_map", "in_power", "politics"),
    *("ersatz_bernal", "bernal_promoted", "has_dirtside"),
    *("award_cards", "award_vp", "futures", "future_vp", "busted_stars"),
)


class Factory(Facts):
    same_letter: int = fact(
        "How many Industrialized Factories of its letter are in play?",
        "Everyone's, this one included. Or give what the exploitation track shows.",
        range=(1, 35),
        instead_of=("track",),
    )
    track: int = fact("What does its exploitation track show?", "10, 8 or 6.", range=(6, 10))
    science: Science = Markings.science


class Holdings(Power, Bernals):
    factories: list[Factory] = fact(
        "Which Industrialized Factories do you have?", "One entry for each cube on a claim. It may be empty."
    )
    claim_disks: int = fact(
        "How many claim disks do you have on sites?",
        "Count those under factories too. If left out, there is one for each factory.",
        range=(0, 9),
        optional=True,
        words=("claims",),
    )
    other_cubes: int = count(
        "How many of your cubes are in play off a claim disk?",
        "The Freighter and Mobile Factories, towed or not.",
        7,
    )
    domes: int = count("How many Space Colonies do you have?", "Domes in play.", 7)
    disks_off_the_map: int = count(
        "How many of your disks are on Future Stars or mark your isotope type?",
        "Leave them out of the claim disks.",
        4,
    )
    has_dirtside: bool = Player.has_dirtside
    award_cards: int = count(
        "How many Glories and Ventures have you claimed?",
        "Leave out a Venture that is not paid for. Needless if you give their VP.",
        10,
    )
    award_vp: int = fact("How many VP are printed on those Glories and Ventures?", "In all.", range=(0, 99))
    futures: int = count(
        "How many Future Stars have your disk?", "Needless if you give their VP.", 3, module=ENDGAME_MODULE
    )
    future_vp: int = fact(
        "How many VP are printed on the Future Stars with your disk?",
        "In all.",
        range=(0, 99),
        module="endgame",
    )
    busted_stars: int = count(
        "How many Future Stars did you bust?", "They have a blue disk.", 4, module=ENDGAME_MODULE
    )
    stated_vp: int = stated(
        "How many VP are claimed for everything given here?", (0, 999), words=("vp", "points")
    )
    stated_factory_vp: int = stated(
        "How many VP are claimed for the factories, with their cubes and disks?", (0, 999)
    )
    stated_exploitation_vp: int = stated(
        "How many VP are claimed from the exploitation track alone?", (0, 99)
    )
    stated_science_vp: int = stated("How many VP are claimed for science sites alone?", (0, 99))

    def factories_held(self) -> list[Factory]:
        """A dispute over other points alone leaves the factories out."""
        if mentioned(self, "factories"):
            return self.factories
        aside = about_the_total(self) and any(at_issue(self, name) for name in OTHER_SOURCES)
        return [] if aside and not at_issue(self, "factories") else self.factories


score = Action(
    "score",
    "Count victory points",
    Holdings,
    "N3 Scoring",
    phrases=(
        "count my victory points",
        "final scoring",
        "how many VP is a factory worth",
        "points for a factory on a TNO science site",
        "do my Bernal and Ersatz-Bernal score",
        "VP for colonies, claims and cubes",
        "five points for being in power",
        "does a busted future star give points",
    ),
    examples={
        "A lone factory with a colony": {"factories": [{"same_letter": 1}], "domes": 1, "stated_vp": 13}
    },
    asks=("bernal_promoted",),
    scope="Whatever you did not mention, such as being in power, was left out of the score.",
    assumes={"factories.science": Science.NONE},
)


@score.impossible
def odd_track(m: Holdings) -> bool:
    """An exploitation track shows 10, 8 or 6."""
    return any(not given(it, "same_letter") and it.track % 2 == 1 for it in m.factories_held())


@score.impossible
def factories_without_disks(m: Holdings) -> bool:
    """Each factory stands on a claim disk, so count those disks among your claim disks."""
    return given(m, "claim_disks") and m.claim_disks < len(m.factories_held())


@score.impossible
def track_at_odds(m: Holdings) -> bool:
    """A factory's track must be the one for the number of its letter in play."""
    told = (it for it in m.factories_held() if mentioned(it, "same_letter") and mentioned(it, "track"))
    return any(it.track != track_value(it.same_letter) for it in told)


@score.impossible
def points_without_cards(m: Holdings) -> bool:
    """VP from Glories, Ventures or Future Stars need at least one of them."""
    cards = mentioned(m, "award_cards") and mentioned(m, "award_vp") and m.award_cards == 0 < m.award_vp
    return cards or (mentioned(m, "futures") and mentioned(m, "future_vp") and m.futures == 0 < m.future_vp)


@score.forbid(
    "A4 Reserves",
    because=lambda m: f"That is {len(m.factories_held()) + m.other_cubes} cubes, more than a player has.",
)
def too_many_cubes(m: Holdings) -> bool:
    """A player scores no more cubes than their reserves hold."""
    return (
        len(m.factories_held()) + m.other_cubes
        > book["reserves", "small-cube"] + book["reserves", "large-cube"]
    )


def disks_in_use(m: Holdings) -> int:
    on_sites = m.claim_disks if given(m, "claim_disks") else len(m.factories_held())
    return on_sites + max(m.disks_off_the_map, m.futures)


@score.forbid(
    "A4 Reserves",
    "I9.2 Disk Limit",
    because=lambda m: f"That is {disks_in_use(m)} disks, more than a player has.",
)
def too_many_disks(m: Holdings) -> bool:
    """Claims, Future Stars and the isotope marker share one supply of disks."""
    return disks_in_use(m) > book["reserves", "claim-disk"]


@define("N3 Scoring")
def vp(m: Holdings) -> int:
    """Each claim disk on a site is worth {vp.disk} VP, and each cube in play {vp.cube}."""
    factories = len(m.factories_held())
    disks = m.claim_disks if given(m, "claim_disks") else factories
    return book["vp", "disk"] * disks + book["vp", "cube"] * (factories + m.other_cubes)


@vp.plus("N3 Scoring")
def dome_vp(m: Holdings) -> int:
    """Each Space Colony is worth {vp.dome} VP."""
    return book["vp", "dome"] * m.domes


@vp.plus("N3 Scoring", module="bernal")
def ersatz_vp(m: Holdings) -> int:
    """An Ersatz-Bernal in play is worth {vp.ersatz-bernal} VP."""
    return book["vp", "ersatz-bernal"] * m.ersatz_bernal


@vp.plus("N3 Scoring", module="bernal")
def bernal_vp(m: Holdings) -> int:
    """A Bernal is worth {vp.bernal} VP only if it is promoted and has a Dirtside."""
    raised = at_issue(m, "bernal_promoted") or at_issue(m, "has_dirtside")
    return book["vp", "bernal"] * (raised and m.bernal_promoted and m.has_dirtside)


@vp.plus("N3 Scoring", "I10.3 Exploitation Track")
def exploitation_vp(m: Holdings) -> int:
    """A factory adds the VP that the exploitation track of its letter shows."""
    return sum(
        track_value(it.same_letter) if given(it, "same_letter") else it.track for it in m.factories_held()
    )


@vp.plus("N3 Scoring")
def science_vp(m: Holdings) -> int:
    """A factory adds {vp.science} VP on a science site, or {vp.tno-science} on a TNO science site."""
    return sum(book["vp", it.science] for it in m.factories_held() if it.science is not Science.NONE)


card_values = Gap(
    "N3 Scoring", why="The VP of Glories and Ventures are printed only on the cards.", external="the cards"
)
star_values = Gap(
    "N3 Scoring", why="The VP of the Future Stars are printed only on the board.", external="the map"
)


@vp.plus("N3 Scoring")
def award_vp(m: Holdings) -> int:
    """Each claimed Glory and Venture is worth the VP printed on it."""
    return card_values.chart(lambda: m.award_vp) if given(m, "award_vp") or m.award_cards > 0 else 0


@vp.plus("N3 Scoring", "B19.1 Colored Space")
def power_vp(m: Holdings) -> int:
    """Being in power after the last election is worth {vp.power} VP."""
    return (
        book["vp", "power"] if (at_issue(m, "in_power") or at_issue(m, "politics")) and is_in_power(m) else 0
    )


@vp.plus("N3 Scoring", module="endgame")
def future_vp(m: Holdings) -> int:
    """Each Future Star with your disk is worth the VP printed on it."""
    return star_values.chart(lambda: m.future_vp) if given(m, "future_vp") or m.futures > 0 else 0


@define("N3 Scoring")
def factory_vp(m: Holdings) -> int:
    """A factory scores for its cube and its disk, besides its track and its science site."""
    return (
        (book["vp", "cube"] + book["vp", "disk"]) * len(m.factories_held())
        + exploitation_vp(m)
        + science_vp(m)
    )


def tell(m: Holdings) -> str:
    aside = " Disks on Stars or on the isotope track score nothing as disks." if m.disks_off_the_map else ""
    return f"That comes to {vp(m)} VP.{aside}"


@score.allow("N3 Scoring", because=tell)
def counted(m: Holdings) -> bool:
    """Your score is the sum of what you have in play and on cards and Stars."""
    return True


@score.allow("O3 Map Aids", module="endgame")
def busted_stars_score_nothing(m: Holdings) -> bool:
    """A busted Future Star gives no VP, whatever the map's aid says."""
    return m.busted_stars > 0


def about_the_total(m: Holdings) -> bool:
    return not any(given(m, f"stated_{part}_vp") for part in ("factory", "exploitation", "science"))


check(score, "vp", "Victory points", vp, says="That comes to {} VP", needed=about_the_total)
check(score, "factory_vp", "VP for factories in all", factory_vp, says="The factories are worth {} VP in all")
check(
    score, "exploitation_vp", "VP from the track", exploitation_vp, says="The exploitation track gives {} VP"
)
check(score, "science_vp", "VP for science sites", science_vp, says="Science sites give {} VP")
