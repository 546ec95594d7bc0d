"""Money (B25)."""

from kg.rules import Facts, define, fact


class Purse(Facts):
    wt: int = fact(
        "How many WT do you have?",
        "The disks on your mat, before paying anything.",
        range=(0, 999),
        optional=True,
        words=("have", "has"),
    )
    home_ffts: int = fact(
        "How many water or isotope FFTs are in your home orbit?",
        "Leave out dirt FFTs, FFTs elsewhere and fuel on a fuel strip.",
        range=(0, 99),
        usually=0,
    )


@define("B25 WT")
def funds(m: Purse) -> int:
    """WT on your mat are your money."""
    return m.wt


@funds.plus("B25.1 Spending FFTs as WT")
def ffts_as_wt(m: Purse) -> int:
    """Water and isotope FFTs in your home orbit are spent as WT."""
    return m.home_ffts
