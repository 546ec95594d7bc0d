"""The Futures, and those that a player has completed (1D)."""

from kg.rules import Choice, Facts, fact, in_play, option


class Future(Choice):
    SPACEFARING = "spacefaring"
    MINI_BLACK_HOLE = option("mini-black-hole", "Mini-black Hole")
    MASS_BEAM = "mass-beam"
    FUSION_CANDLE = "fusion-candle"
    PROTIUM_FUSION = "protium-fusion"
    ENZMANN = option("enzmann-starship", "Enzmann Starship")
    AMMONIA_ICE = option("ammonia-ice-starship", "Lithiated Ammonia Ice Starship")
    TERRAFORM = "terraform"
    BEEHIVE_ARK = "beehive-ark"
    EXOPLANET_HUNT = "exoplanet-hunt"
    BEANSTALK = option("beanstalk", "Beanstalk, on a Freighter")
    GOLDEN_APPLES = "golden-apples"
    ANTIMATTER = "antimatter"
    STAR_WISP = "star-wisp"
    NEW_VENUS = option("new-venus", "New Venus")
    SUPREME_CULT = "supreme-cult"
    ARTIFICIAL_CONSCIOUSNESS = "artificial-consciousness"
    SETI = option("seti", "SETI")
    SECESSION = "secession"
    FOOTFALL = "footfall"
    ET_LIFE = option("et-life", "ET Life")
    AEROSTAT = "aerostat"
    PAN_SAPIENS = "pan-sapiens"
    DYSON_BUBBLE = "dyson-bubble"
    SUBMARINER = "submariner"
    COLONIST_BEANSTALK = option("colonist-beanstalk", "Beanstalk, on a Colonist")
    TNO = option("tno", "TNO")
    UPLIFT = "uplift"
    OTHER_CASUS_BELLI = "other-casus-belli"
    OTHER = "other"


class Starred(Facts):
    futures_completed: list[Future] = fact(
        "Which Futures have you completed?", "Those whose orange star you took.", usually=[], module="futures"
    )


def has_completed(m: Starred, *futures: Future) -> bool:
    """The player has completed any of these."""
    return in_play("futures") and any(future in m.futures_completed for future in futures)
