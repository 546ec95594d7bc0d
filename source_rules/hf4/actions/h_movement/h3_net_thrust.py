"""Working out net thrust (H3). The modifiers themselves are in table/thrust.py."""

from kg.rules import Action, check, rare, stated
from source_rules.hf4.actions.h_movement.h2_activation import Activation, activation
from source_rules.hf4.table.craft import Craft
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.thrust import afterburn_steps, modified_thrust, weight_class


class Reckoning(Activation):
    stated_net_thrust: int = stated("What is the net thrust said to be?", (-20, 40))
    stated_afterburn_steps: int = stated("How many steps is the afterburn said to take?", (0, 20))
    recalculated: bool = rare("Is it worked out again during the move?", "As Fuel or Cargo is shed.")


work_out = Action(
    "net-thrust",
    "Work out net thrust",
    Reckoning,
    "H3 Calculating Net Thrust",
    phrases=(
        "what is my net thrust",
        "how much thrust does afterburning add",
        "which weight class is my rocket",
        "solar thruster in the ceres zone",
        "does the powersat push add thrust",
        "does my generator change my thrust",
    ),
    examples={"A transport afterburns": {"base_thrust": 4, "mass_modifier": -1, "afterburn": True}},
    assumes={"politics": Politics.PEACE},
)
work_out.include(activation)
check(work_out, "net_thrust", "Net thrust", modified_thrust, says="The net thrust is {}", needed=True)
check(work_out, "afterburn_steps", "Steps to afterburn", afterburn_steps, shown=lambda m: m.afterburn)
work_out.show("mass_modifier", "Weight class modifier", weight_class)


@work_out.forbid("H3 Calculating Net Thrust")
def reckoned_again(m: Reckoning) -> bool:
    """Net thrust is worked out before the move, and does not change during it."""
    return m.recalculated


@work_out.allow("H3b Weight Class Modifier")
def scout_class(m: Reckoning) -> bool:
    """The scout class leaves thrust as it is."""
    return m.craft is Craft.ROCKET and weight_class(m) == 0


@work_out.allow("H2b Coasting", "H3 Calculating Net Thrust")
def can_only_coast(m: Reckoning) -> bool:
    """With a net thrust of 0 or less, the Spacecraft can only coast."""
    return modified_thrust(m) <= 0
