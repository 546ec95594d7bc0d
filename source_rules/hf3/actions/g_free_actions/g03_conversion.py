"""Converting between WT, FFTs and fuel (G3)."""

from fractions import Fraction

from kg.rules import (
    Action,
    Choice,
    at_issue,
    book,
    change,
    check,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    stated,
)
from kg.rules.facts import Said
from kg.rules.values import spoken
from source_rules.hf3.table.fuel_strip import Fuel, Tanks, check_indicators, tanks
from source_rules.hf3.table.home_orbit import Whereabouts, at_home, where_home_is
from source_rules.hf3.table.player import Purse, funds
from source_rules.hf3.table.stack import Exchange
from source_rules.hf3.table.terms import Grade
from source_rules.hf3.table.turn import FreeAction, free_action


class Way(Choice):
    WT_TO_FUEL = option("wt-to-fuel", "WT to fuel")
    FUEL_TO_WT = option("fuel-to-wt", "Fuel to WT")
    WT_TO_FFTS = option("wt-to-ffts", "WT to FFTs")
    FFTS_TO_WT = option("ffts-to-wt", "FFTs to WT")
    FUEL_TO_FFTS = option("fuel-to-ffts", "Fuel to FFTs")
    FFTS_TO_FUEL = option("ffts-to-fuel", "FFTs to fuel")


FROM_WT = (Way.WT_TO_FUEL, Way.WT_TO_FFTS)
TO_WT = (Way.FUEL_TO_WT, Way.FFTS_TO_WT)
FROM_FUEL = (Way.FUEL_TO_WT, Way.FUEL_TO_FFTS)
TO_FUEL = (Way.WT_TO_FUEL, Way.FFTS_TO_FUEL)
WET_STEP = {Way.WT_TO_FUEL: 1, Way.FUEL_TO_WT: -1}
DRY_STEP = {Way.FUEL_TO_FFTS: 1, Way.FFTS_TO_FUEL: -1}
SAYINGS = {
    Way.WT_TO_FUEL: "In your home orbit, each WT buys one red-line step of water fuel.",
    Way.FUEL_TO_WT: "In your home orbit, each red-line step of water or isotope fuel gives 1 WT.",
    Way.WT_TO_FFTS: "Each WT becomes one water FFT, in a new Outpost in your home orbit.",
    Way.FFTS_TO_WT: "In your home orbit, each water or isotope FFT gives 1 WT.",
    Way.FUEL_TO_FFTS: "Anywhere, fuel becomes FFTs of its grade. The dry mass rises and the wet mass stays.",
    Way.FFTS_TO_FUEL: "Anywhere, FFTs aboard become fuel. The dry mass falls and the wet mass stays.",
}
CLAUSES = {
    Way.WT_TO_FUEL: "G3.1 WT to Fuel",
    Way.FUEL_TO_WT: "G3.1.1 Fuel to WT",
    Way.WT_TO_FFTS: "G3.2 WT to FFT",
    Way.FFTS_TO_WT: "G3.2.1 FFT to WT",
    Way.FUEL_TO_FFTS: "G3.3 Fuel to FFT",
    Way.FFTS_TO_FUEL: "G3.3.1 FFT to Fuel",
}


def grade_implied(said: Said) -> object:
    """Fuel that comes off the strip has the grade of the fuel aboard."""
    return said.fuel_grade if said.conversion in FROM_FUEL else None


class Conversion(Whereabouts, Tanks, Purse, FreeAction, Exchange):
    conversion: Way = fact("What is turned into what?", "Fuel is what the fuel strip shows. FFTs are disks.")
    amount: int = fact(
        "How many units are converted?",
        "One WT, one FFT and one red-line step are the same amount.",
        range=(0, 99),
        words=("convert", "converts", "tanks"),
    )
    grade: Grade = fact(
        "Which grade is the fuel or FFT that is given up?", "Black, blue or yellow.", follows=grade_implied
    )
    fuel_grade: Grade = Fuel.fuel_grade
    ffts: int = fact("How many such FFTs are there?", "Before converting.", range=(0, 99), optional=True)
    ffts_aboard: bool = normal(
        "Are the FFTs in the spacecraft's own stack?",
        "Then its dry mass includes them. Say yes if they are transferred in first.",
    )
    stated_gain: int = stated("How many WT, FFTs or red-line steps does the player take for them?", (0, 99))
    stated_grade: Grade = Fuel.stated_grade

    def sells_cargo(self) -> bool:
        """FFTs that are cashed in from a spacecraft whose mass is given come off both indicators."""
        masses = mentioned(self, "dry_mass", "wet_mass", "stated_dry_mass", "stated_wet_mass")
        return self.conversion is Way.FFTS_TO_WT and masses and self.ffts_aboard

    def uses_strip(self) -> bool:
        return self.conversion in (*FROM_FUEL, *TO_FUEL) or self.sells_cargo()

    def dry_gain(self) -> int:
        if self.sells_cargo():
            return -self.amount
        return DRY_STEP[self.conversion] * self.amount if self.conversion in DRY_STEP else 0

    def wet_gain(self) -> int:
        if self.sells_cargo():
            return (
                dry_mass_after(self) - max(self.dry_mass, 1) if mentioned(self, "dry_mass") else -self.amount
            )
        return WET_STEP[self.conversion] * self.amount if self.conversion in WET_STEP else 0

    def amount_is_told(self) -> bool:
        return at_issue(self, "amount")

    def changes_cards(self) -> bool:
        return self.conversion not in WET_STEP

    def sheds_outposts(self) -> bool:
        return self.conversion not in FROM_WT

    def tanks_empty(self) -> bool:
        """The fuel aboard is asked for only where the masses show some and a grade is claimed."""
        if not (given(self, "wet_mass") and given(self, "dry_mass")):
            return not at_issue(self, "fuel_grade")
        return self.wet_mass == max(self.dry_mass, 1) or not at_issue(self, "fuel_grade", "stated_grade")


convert = Action(
    "convert-fuel",
    "Convert WT, FFTs and fuel",
    Conversion,
    "G3 Convert Fuel Actions",
    phrases=(
        "spend WT to fuel my rocket",
        "fill the tanks in LEO",
        "turn leftover fuel back into WT",
        "cash in FFTs for money",
        "make FFTs out of WT",
        "convert fuel into FFTs",
        "pour FFTs into the fuel tank",
        "sell dirt fuel for WT",
        "where is my home orbit",
    ),
    examples={
        "LEO with the Bernal at home": {"conversion": "wt-to-fuel", "place": "leo", "bernal_at_home": True}
    },
    asks=("bernal_at_home",),
    scope="Amounts and masses were checked only where they were given.",
)


@define("G3 Convert Fuel Actions", "E3 WT, FFTs, and Fuel")
def gain(m: Conversion) -> int:
    """WT, FFTs and red-line steps of fuel convert one for one."""
    return m.amount


@define("G3 Convert Fuel Actions")
def wet_mass_after(m: Conversion) -> Fraction:
    """Only what is bought or sold for WT moves the Wet Mass Indicator, along the red line."""
    return m.wet_mass + m.wet_gain()


@define("G3 Convert Fuel Actions", "E1 Dry Mass Adjustment")
def dry_mass_after(m: Conversion) -> int:
    """Only FFTs filled, emptied or sold aboard move the Dry Mass Indicator, along the red line."""
    return max(m.dry_mass + m.dry_gain(), 1)


@define("E5.2 Fuel Mixing", "E5 Fuel Grades")
def grade_after(m: Conversion) -> Grade:
    """WT become water, FFTs keep their fuel's grade, and mixed fuel takes the lower grade."""
    added = Grade.WATER if m.conversion in FROM_WT else m.grade
    mixes = m.conversion in TO_FUEL and not m.tanks_empty()
    return m.fuel_grade if mixes and m.fuel_grade.below(added) else added


def rules_for(way: Way) -> None:
    """What every conversion must keep to, cited under its own clause."""
    rules, clause = convert.only(lambda m: m.conversion is way), CLAUSES[way]

    if way in (*FROM_WT, *TO_WT):

        @rules.forbid(clause, "B11 Home Orbit", because=where_home_is)
        def away_from_home(m: Conversion) -> bool:
            """WT are converted, either way, only in your home orbit."""
            return not at_home(m)

    if way in TO_WT:

        @rules.forbid(clause, "E5 Fuel Grades")
        def dirt_sold(m: Conversion) -> bool:
            """Water and isotope can be turned into WT, but dirt cannot."""
            return m.grade is Grade.DIRT

    if way in FROM_FUEL:

        @rules.forbid(clause, "E2.1 Limits", because=fuel_short)
        def too_little_fuel(m: Conversion) -> bool:
            """The two mass indicators may meet, but never pass each other."""
            told = at_issue(m, "wet_mass", "dry_mass") or m.amount_is_told()
            return told and m.amount > fuel_held(m)

    @rules.allow(clause, because=lambda m: SAYINGS[way])
    def converted(m: Conversion) -> bool:
        """The conversion is a free action, one for one."""
        return True


def fuel_short(m: Conversion) -> str:
    return f"The tanks hold no more than {spoken(fuel_held(m))} in mass, which is less than {m.amount}."


def fuel_held(m: Conversion) -> Fraction:
    """Where only one indicator is given, the most that it leaves room for."""
    wet = m.wet_mass if at_issue(m, "wet_mass") else Fraction(book.max_wet_mass)
    return wet - (max(m.dry_mass, 1) if at_issue(m, "dry_mass") else 1)


for each_way in Way:
    rules_for(each_way)


@convert.forbid(
    "G3 Convert Fuel Actions", because=lambda m: f"That takes {m.amount} WT, and you have {funds(m)}."
)
def too_few_wt(m: Conversion) -> bool:
    """You can convert only WT that you have."""
    return given(m, "wt") and m.conversion in FROM_WT and m.amount > funds(m)


@convert.forbid(
    "G3 Convert Fuel Actions", because=lambda m: f"That takes {m.amount} FFTs, with {m.ffts} there."
)
def too_few_ffts(m: Conversion) -> bool:
    """You can convert only FFTs that you have."""
    return given(m, "ffts") and m.conversion in (Way.FFTS_TO_WT, Way.FFTS_TO_FUEL) and m.amount > m.ffts


@convert.forbid(
    "G3.3.1 FFT to Fuel",
    because=lambda m: f"A dry mass of {spoken(m.most_cargo())} or less cannot hold {m.amount} FFTs.",
)
def more_ffts_than_mass(m: Conversion) -> bool:
    """Each FFT aboard is part of the dry mass, so there cannot be more of them than that."""
    aboard = (m.conversion is Way.FFTS_TO_FUEL and m.ffts_aboard) or m.sells_cargo()
    return aboard and (m.amount_is_told() or at_issue(m, "dry_mass")) and m.amount > m.most_cargo()


@convert.impossible
def two_grades_aboard(m: Conversion) -> bool:
    """A fuel strip holds one grade, so the fuel that is given up has the grade of the fuel aboard."""
    told = mentioned(m, "conversion") and mentioned(m, "grade") and mentioned(m, "fuel_grade")
    return told and m.conversion in FROM_FUEL and m.grade is not m.fuel_grade


@convert.forbid("G3.3.1 FFT to Fuel")
def tanks_not_aboard(m: Conversion) -> bool:
    """FFTs become fuel only from the spacecraft's own stack."""
    return not m.ffts_aboard and m.conversion is Way.FFTS_TO_FUEL


@convert.remedy("G1.1 Cargo Transfer")
def load_them_first(m: Conversion) -> dict[str, object] | None:
    """With the FFTs on the same space, first transfer them aboard and adjust the dry mass."""
    return change(m, ffts_aboard=True) if tanks_not_aboard(m) else None


@define("G3 Convert Fuel Actions")
def wt_after(m: Conversion) -> int:
    """Each unit converted from or to WT changes your WT by 1."""
    return max(m.wt - m.amount, 0) if m.conversion in FROM_WT else m.wt + m.amount


def wt_changes(m: Conversion) -> bool:
    return given(m, "wt") and m.conversion in (*FROM_WT, *TO_WT)


convert.show("wt", "WT afterwards", wt_after, when=wt_changes)
check(convert, "gain", "WT, FFTs or fuel gained", gain, says="The conversion gives {}")
check(
    convert,
    "fuel_grade",
    "Grade afterwards",
    grade_after,
    claim="stated_grade",
    says="The result is {}",
    clauses=("G3 Convert Fuel Actions", "E5.2 Fuel Mixing"),
    when=lambda m: m.conversion not in TO_WT,
)
check_indicators(convert, dry_mass_after, wet_mass_after, when=Conversion.uses_strip)
convert.include(tanks, when=lambda m: m.uses_strip())
convert.include(free_action)
