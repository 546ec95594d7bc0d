"""Invented books and games for the tests of the library, the command line and the API."""

import shutil
from pathlib import Path

FERRY = Path(__file__).resolve().parents[2] / "examples" / "ferry" / "ferry_rules"

KITES = """\
Kites

1. Setting Up
1.1 Strings. Each flyer takes one string and three kites.
1.2 Wind. Roll a die for the wind, as 2.1 describes.

2. Flying
2.1 Launching. A kite rises one space for each point of wind.
2.2 Tangles. Two kites in one space are tangled and both fall.
2.3 Box Kites. A box kite never falls. This is an exception to 2.2.

3. Scoring
3.1 Height. The highest kite at dusk wins the round.
"""

MOLES = """\
Moles

1. Digging
1.1 Tunnels. Every mole digs through soft earth only.
1.2 Stones. Hard ground stops all digging until spring.

2. Eating
2.1 Worms. Whoever reaches a worm first must swallow it whole.
2.2 Beetles. Nobody likes these, so leave them alone.
"""

CORE = """\
Core Rules

H. Voyages
H1. Departure. A voyage opens when the harbour bell rings.
H2. Cargo. A hull holds two crates and no more.
H3. Crew. Every hull needs one sailor aboard.
H4. Speed. A hull moves as far as its sails allow.
H5. Turning. Coming about costs one space of speed.
H6. Landfall. A hull that reaches a shore stops there.
a. Beaches. Any hull may stop on a beach.
b. Cliffs. No hull may stop beneath a cliff.
c. Jetties. A jetty welcomes a hull of any tonnage.
"""

OFFICIAL_FERRY = """\
Ferry

A. Crossing
The boat goes over the water reach by reach.
A1. Capacity. Six cubes fill the boat.
A2. Rafts. Towing lifts the limit of A1.
A3. Storms. Foul weather parts the tow.
A4. Fare. Hand over 1 coin a reach.
A5. Heavy Loads. Beyond four cubes, hand over half as much again.
A6. Guild Ferries. Members hand over a single coin.
A7. Shoals. Consult the tide table before you try one.
A8. Night. Stay ashore after dark; lanterns are for the dark.
"""


def add(library, text, name="kites.txt", **options):
    return library.add(name, data=text.encode(), **options)


def install(site, name, package):
    """Make `site` a folder in which a game's entry point is installed."""
    info = site / f"{package}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[tablejudge.games]\n{name} = {package}\n")


def install_ferry(site, package):
    """A copy of the manual's game that a test may change. Python caches packages, so name each anew."""
    install(site, "ferry", package)
    folder = Path(shutil.copytree(FERRY, site / package, ignore=shutil.ignore_patterns("__pycache__")))
    for module in folder.rglob("*.py"):
        module.write_text(module.read_text("utf-8").replace(f"from {FERRY.name}", f"from {package}"), "utf-8")
    return folder


def ids(library):
    return [ruleset["id"] for ruleset in library.rulesets()["rulesets"]]
