"""Enforcing a policy, and immunity from it (14.4, 19.5A)."""

from kg.rules import Action, at_issue, book, check, define, given, mentioned, normal, rare, stated
from source_rules.hf2.gaps import left_to_base, left_to_chart
from source_rules.hf2.table.politics import Power, Victim, has_bernal_privilege, is_in_power
from source_rules.high_frontier import Color, Government


class Policy(Power, Victim):
    enforced: bool = normal(
        "Is the policy being enforced?",
        "No means that it is waived.",
        follows=lambda said: False if said.stated_levy == 0 else None,
    )
    stated_levy: int = stated("How many WT does Egalitarianism take?", (0, 99))
    color_disputed: bool = rare(
        "Is the dispute about which color or policy a polity has?", "As opposed to what follows from it."
    )
    effect_disputed: bool = rare(
        "Is the dispute about what the policy does?",
        "As opposed to whether it is enforced, who is immune, or Egalitarianism's amount.",
    )


policy = Action(
    "enforce-policy",
    "Enforce or waive a policy",
    Policy,
    "14.4 New Space Government",
    phrases=(
        "enforce the policy while in power",
        "waive the policy",
        "take WT under egalitarianism",
        "ignore the anti-nuke policy",
        "Purple claims diplomatic immunity",
        "apply nationalism or capitalism",
    ),
    examples={"Green waives its policy": {"player": "green", "in_power": "you", "enforced": False}},
)


def has_immunity(m: Policy) -> bool:
    return has_bernal_privilege(m) and m.player is Color.PURPLE and not is_in_power(m)


@policy.forbid("14.4 New Space Government")
def waived(m: Policy) -> bool:
    """The player in power must enforce the policy."""
    return not m.enforced and is_in_power(m)


@waived.unless("14.4 New Space Government")
def purple_chooses(m: Policy) -> bool:
    """Purple alone need not enforce a policy while in power."""
    return m.player is Color.PURPLE


@waived.unless("19.5A Bernal Privilege")
def spares_the_immune(m: Policy) -> bool:
    """The policy passes over an opponent with Diplomatic Immunity."""
    return m.opponent_political_bernal


@policy.forbid("19.5A Bernal Privilege")
def victim_is_immune(m: Policy) -> bool:
    """With a promoted Bernal, Purple ignores the policies of opponents."""
    return m.enforced and (m.opponent_political_bernal or (given(m, "stated_levy") and has_immunity(m)))


@define("14.7 Errata")
def levy(m: Policy) -> int:
    """Egalitarianism takes {egalitarian_levy} WT when it is enforced."""
    return book.egalitarian_levy if m.enforced else 0


@policy.forbid("14.7 Errata", "14.4 New Space Government")
def levy_under_another_policy(m: Policy) -> bool:
    """Egalitarianism's levy is taken only while the political disk is on that polity."""
    is_elsewhere = mentioned(m, "politics") and m.politics is not Government.EGALITARIANISM
    return given(m, "stated_levy") and is_elsewhere and m.stated_levy > 0


def only_the_amount_matters(m: Policy) -> bool:
    return given(m, "stated_levy") and m.enforced and not at_issue(m, "in_power")


check(policy, "levy", "The levy in WT", levy, shown=lambda m: m.politics is Government.EGALITARIANISM)


@policy.allow("19.5A Bernal Privilege")
def immune(m: Policy) -> bool:
    """Purple's promoted Bernal lets it ignore an opponent's policy."""
    return not m.enforced and has_immunity(m)


@policy.allow("14.4 New Space Government")
def enforcing(m: Policy) -> bool:
    """The player in power enforces the policy of that polity."""
    return m.enforced and is_in_power(m)


left_to_base(
    policy,
    "What each policy does, and to whom,",
    "8.6",
    "14.4 New Space Government",
    when=lambda m: (
        (m.effect_disputed or not (only_the_amount_matters(m) or is_in_power(m))) and not immune(m)
    ),
)


left_to_chart(
    policy,
    "Each polity's color and policy",
    "end page",
    "14.4 New Space Government",
    when=lambda m: m.color_disputed,
)
