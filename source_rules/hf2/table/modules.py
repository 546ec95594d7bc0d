"""What exists only with a card module (14.2B)."""

from kg.rules import Needs

ADDED = "14.2B Four Colonization"
FREIGHTERS = Needs(
    "freighter", ADDED, says="Without the Freighter Module there is no Freighter Card or mobile factory."
)
BERNALS = Needs("bernal", ADDED, says="Without the Bernal Module there are no Bernals.")
COLONISTS = Needs("colonist", ADDED, says="Without the Colonist Module there are no colonists.")
GW_THRUSTERS = Needs("gw-thruster", ADDED, says="Without their module there are no GW or TW thrusters.")
CARD_MODULES = "freighter and bernal and colonist and gw-thruster"

FOOTFALLS = Needs(
    "colonist and gw-thruster and endgame",
    ADDED,
    "22.0 Endgame",
    says="A Footfall takes the Colonist, GW Thruster and Endgame Modules.",
)
