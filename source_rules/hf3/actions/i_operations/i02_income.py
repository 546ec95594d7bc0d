"""The Income operation (I2)."""

from kg.rules import ASK, Action, Gap, book, change, check, count, define, fact, given, rare, stated
from source_rules.hf3.table.performer import Operation, operation, surcharge
from source_rules.hf3.table.player import Opponent, funds
from source_rules.hf3.table.politics import ignores_policy
from source_rules.high_frontier import Color, Government


class Income(Operation):
    stated_income: int = stated(
        "How many WT are taken?", (0, 99), words=("take", "takes", "receive", "collect")
    )
    factories: int = fact(
        "How many Industrialized Factories do you own?",
        "Count your cubes on claim disks. It matters under Capitalism.",
        range=(0, 7),
        words=("factories", "factory"),
    )
    from_opponent: bool = rare(
        "Do you take the WT from another player?",
        "Otherwise they come from the supply.",
        follows=lambda said: None if said.opponent_wt is None else ASK,
    )
    opponent_wt: int = Opponent.opponent_wt
    opponent_home_ffts: int = count(
        "How many water or isotope FFTs are in that player's home orbit?",
        "Leave out dirt FFTs, FFTs elsewhere and fuel on a fuel strip.",
        99,
    )
    opponent_political_bernal: bool = Opponent.opponent_political_bernal

    def redistributes(self) -> bool:
        return self.from_opponent and self.politics is Government.EGALITARIANISM


income = Action(
    "income",
    "Take Income",
    Income,
    "I2 Income Operation",
    phrases=(
        "take income",
        "collect 2 WT",
        "get water from the bank as my operation",
        "income under capitalism for my factories",
        "take WT from a richer player under egalitarianism",
        "earn money under nationalism",
    ),
    examples={"Income under Capitalism": {"politics": "capitalism", "factories": 3, "stated_income": 2}},
    asks=("politics",),
)


@define("I2 Income Operation")
def earnings(m: Income) -> int:
    """Income brings {income} WT."""
    return book.income


@earnings.instead(
    "I2.1 Capitalism Policy",
    "O3 Map Aids",
    when=lambda m: m.politics is Government.CAPITALISM,
    because=lambda m: (
        f"Under Capitalism, Income is {book.factory_income} WT a factory, which makes "
        f"{book.factory_income * m.factories}."
    ),
)
def capitalist_earnings(m: Income) -> int:
    """Under Capitalism, Income is {factory_income} WT for each of your Industrialized Factories instead."""
    return book.factory_income * m.factories


@capitalist_earnings.unless("Q2.9.4 Multinational Political Bernal")
def capitalism_ignored(m: Income) -> bool:
    """Purple's promoted Bernal may ignore Capitalism and take the usual {income} WT."""
    # The privilege is optional, so it is used when the player says so or would gain by it.
    return ignores_policy(m) and (
        m.stated_income == book.income
        if given(m, "stated_income")
        else book.factory_income * m.factories < book.income
    )


check(income, "income", "Income (WT)", earnings, says="Income brings {} WT", needed=True)


@define("I2.3 Egalitarianism Policy")
def own_wealth(m: Income) -> int:
    """Your wealth is your WT and home FFTs, once an extra operation is paid for."""
    return funds(m) - surcharge(m)


@define("I2.3 Egalitarianism Policy")
def opponent_wealth(m: Income) -> int:
    """Their wealth is their WT and the water and isotope FFTs in their home orbit."""
    return m.opponent_wt + m.opponent_home_ffts


income.show("own_wealth", "Your wealth (WT)", own_wealth, when=Income.redistributes)
income.show("opponent_wealth", "Their wealth (WT)", opponent_wealth, when=Income.redistributes)


@income.forbid("I2.2 Nationalism Policy")
def barred_by_nationalism(m: Income) -> bool:
    """Under Nationalism only white may take Income."""
    return m.politics is Government.NATIONALISM and m.player is not Color.WHITE


@barred_by_nationalism.unless("Q2.9.4 Multinational Political Bernal")
def nationalism_ignored(m: Income) -> bool:
    """Purple's promoted Bernal may ignore Nationalism."""
    return ignores_policy(m)


@income.allow("I2.2 Nationalism Policy")
def white_under_nationalism(m: Income) -> bool:
    """White may still take Income under Nationalism."""
    return m.politics is Government.NATIONALISM and m.player is Color.WHITE


@income.forbid("I2.3 Egalitarianism Policy", "I2 Income Operation")
def taken_from_a_player(m: Income) -> bool:
    """Income comes from the supply, unless the policy is Egalitarianism."""
    return m.from_opponent and not m.redistributes()


@income.forbid(
    "I2.3 Egalitarianism Policy",
    because=lambda m: (
        f"With {opponent_wealth(m)} WT against your {own_wealth(m)}, that player is not richer."
    ),
)
def victim_not_richer(m: Income) -> bool:
    """Income may be taken only from a player with more WT, counting FFTs in home orbits."""
    return m.redistributes() and opponent_wealth(m) <= own_wealth(m)


@income.allow(
    "I2.3 Egalitarianism Policy",
    because=lambda m: f"With {opponent_wealth(m)} WT against your {own_wealth(m)}, that player is richer.",
)
def victim_richer(m: Income) -> bool:
    """Under Egalitarianism the {income} WT may come from a richer player."""
    return m.redistributes() and not victim_not_richer(m)


poor_victim_is_spared = Gap(
    "I2.3 Egalitarianism Policy",
    why="The book does not say what happens when the richer player has only 1 WT.",
    readings=("They cannot be chosen.", "They pay what they have."),
)


@income.forbid("I2.3 Egalitarianism Policy")
def victim_cannot_pay(m: Income) -> bool:
    """The richer player pays {income} WT."""
    return m.redistributes() and 0 < opponent_wealth(m) < book.income and poor_victim_is_spared()


@income.forbid("Q2.9.4 Multinational Political Bernal")
def egalitarianism_refused(m: Income) -> bool:
    """No policy can be used against purple's promoted Bernal."""
    return m.redistributes() and m.opponent_political_bernal


@income.remedy("I2 Income Operation")
def take_from_the_supply(m: Income) -> dict[str, object] | None:
    """Take the WT from the supply."""
    return change(m, from_opponent=False) if m.from_opponent else None


income.include(operation)
