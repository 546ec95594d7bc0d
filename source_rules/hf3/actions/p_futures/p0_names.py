"""The Futures, in the order of P2, and their kinds."""

from kg.rules import Choice, option
from source_rules.high_frontier import Specialty


class Future(Choice):
    ANTIMATTER = "antimatter-creation"
    BEANSTALK = "beanstalk"
    BEEHIVE_ARK = "beehive-ark"
    CLIMATE_MIRROR = "climate-mirror-terraform"
    PLANET_HUNT = "planet-hunt"
    SPACEFARING = "spacefaring"
    STAR_WISP = "star-wisp"
    CONSCIOUSNESS = "artificial-consciousness"
    FOOTFALL = "footfall"
    NEO_MINES = option("neo-mines", "NEO mines")
    NEW_VENUS = "new-venus"
    PAN_SAPIENS = "pan-sapiens"
    REVOLUTION = "revolution"
    SETI = option("seti", "SETI")
    CULT_LEADER = "supreme-cult-leader"
    TIME_VAULT = "time-vault"
    UPLIFT = "uplift"
    VON_NEUMANN = "von-neumann"
    DAEDALUS = "daedalus"
    ENZMANN = "enzmann-starship"
    FUSION_CANDLE = "fusion-candle"
    AMMONIA_STARSHIP = "lithiated-ammonia-ice-starship"
    MASS_BEAM = "mass-beam"
    BLACK_HOLE = "mini-black-hole-creation"
    PROTIUM = "protium-fusion"
    UNDISPUTED = "conditions-not-in-dispute"


FREIGHTER_FUTURES, COLONIST_FUTURES, GW_FUTURES = list(Future)[:7], list(Future)[7:18], list(Future)[18:25]
EPIC = (
    Future.ANTIMATTER,
    Future.BEEHIVE_ARK,
    Future.CLIMATE_MIRROR,
    Future.CONSCIOUSNESS,
    Future.PAN_SAPIENS,
    Future.REVOLUTION,
    Future.TIME_VAULT,
    Future.UPLIFT,
    Future.VON_NEUMANN,
    Future.FUSION_CANDLE,
    Future.BLACK_HOLE,
    Future.PROTIUM,
)
IN_PERSON = (Future.CONSCIOUSNESS, Future.PAN_SAPIENS, Future.REVOLUTION, Future.TIME_VAULT)
BY_A_COLONIST = (*IN_PERSON, Future.ANTIMATTER, Future.BEEHIVE_ARK, Future.VON_NEUMANN)
COMETS = (Future.FOOTFALL, Future.NEW_VENUS)
STARSHIPS = (Future.ENZMANN, Future.AMMONIA_STARSHIP)
NAMED_SPECIALTY = {Future.ANTIMATTER: Specialty.ENGINEERING, Future.UPLIFT: Specialty.SCIENCE}
