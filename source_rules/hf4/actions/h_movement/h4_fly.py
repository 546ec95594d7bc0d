"""A whole flight, by its route or by its totals (H1, H2, H4)."""

from kg.rules import (
    Action,
    Choice,
    at_issue,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf4.actions.h_movement.h4_route import Kind, Leg, Step, Stop, Way, legs, repeated
from source_rules.hf4.actions.h_movement.h5_burns import burns, takes_burns
from source_rules.hf4.actions.h_movement.h8_flybys import bonus_burns, gives_bonus
from source_rules.hf4.actions.h_movement.h_any_move import Movement, each_leg, movement
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Flight, fly_in_conflict
from source_rules.hf4.table.blocs import Relation

TOTALS = ("burn_spaces", "pivots", "lander_burns", "half_lander_burns")
NEED_A_COURSE = (
    *TOTALS,
    "route",
    "net_thrust",
    "base_thrust",
    "fuel_consumption",
    "fuel_aboard",
    "flyby_burns",
)
CLAIMS = ("stated_burns", "stated_free_burns", "stated_fuel_steps", "stated_wet_mass", "stated_crash_rolls")
NEED_NO_COURSE = (
    *(
        "earlier",
        "during_move",
        "free_action",
        "new_heading",
        "dry_mass",
        "card_mass",
        "wet_mass",
        "operational",
    ),
    *("space", "politics", "began_this_turn", "moves_on", "kamikaze", "player", "relation", "delegates"),
)


class Interruption(Choice):
    NOTHING = "nothing"
    JETTISON = "jettison"
    FREE_ACTION = "free-action"
    OPERATION = "operation"
    SWITCH_THRUSTER = "switch-thruster"
    SWITCH_SUPPORT = "switch-support"
    RECALCULATE = option("recalculate", "Work out thrust or Dry Mass again")


class Course(Movement):
    route: list[Step] = fact(
        "Which Spaces do you enter, in order?",
        "Begin with the Site if you lift off from one. Or give only the totals.",
        optional=True,
    )
    burn_spaces: int = fact(
        "How many Burn Spaces do you enter?",
        "The magenta ones, not counting lander burns. Or list the route.",
        range=(0, 30),
        follows=lambda said: 0 if said.pivots or said.lander_burns or said.half_lander_burns else None,
        words=("burns",),
    )
    pivots: int = count("How many Pivots do you make?", "Turns at a Hohmann.", 15, words=("pivots",))
    flyby_burns: int = count(
        "How many Bonus Burns do flybys give you?",
        "They are taken to come first. If the order matters, list the route.",
    )
    starts_on_site: bool = normal("Does a route that begins with a Site lift off from it?", "No if it lands.")
    new_heading: bool = rare("Do you set off in a new direction?", "From where you stopped last Turn.")
    during_move: Interruption = fact(
        "What else do you do in the middle of the move?",
        "Not before or after it.",
        usually=Interruption.NOTHING,
    )
    free_action: bool = rare(
        "Is a free action taken during the move or its combat?", "Such as a jettison or a parade."
    )
    stated_free_burns: int = stated("How many Bonus Burns is the move said to gain?", (0, 99))

    def by_route(self) -> bool:
        return mentioned(self, "route") and len(self.route) > 0

    def blank_steps(self) -> list[Step]:
        return [step for step in self.route if not mentioned(step, "kind")] if self.by_route() else []

    def plan(self) -> tuple[Stop, ...]:
        if self.by_route():
            return () if self.blank_steps() else tuple(Stop(step.kind, step) for step in self.route)
        if not self.needs_a_course():
            return ()
        return repeated(Kind.PIVOT, self.pivots) + repeated(Kind.BURN, self.burn_spaces) + self.landers()

    def needs_a_course(self) -> bool:
        """A dispute over one point, such as an interception, is ruled on without the route."""
        if mentioned(self, *NEED_A_COURSE, *CLAIMS) or not mentioned(self, *NEED_NO_COURSE):
            return True
        return at_issue(self, *NEED_A_COURSE) or given(self, *CLAIMS)

    def starts_on_a_site(self) -> bool:
        return (
            self.by_route()
            and len(self.route) > 1
            and self.route[0].kind is Kind.SITE
            and self.starts_on_site
        )

    def is_whole_move(self) -> bool:
        """A route that is given only to count its Bonus Burns may break off at the solar oberth."""
        about_the_oberth = mentioned(self, "stated_free_burns") and self.ends_at(Kind.OBERTH_FLYBY)
        return self.by_route() and not about_the_oberth

    def ends_at(self, kind: Kind) -> bool:
        return any(stop.kind is kind for stop in self.plan()[-1:])

    def bonus_in_hand(self) -> int:
        return self.flyby_burns


class Fly(Course, Flight):
    """A flight, with what Module 3 adds to it."""

    def is_whole_move(self) -> bool:
        if mentioned(self, "moves_on") and not mentioned(self, "space"):
            return not self.moves_on
        return super().is_whole_move()


fly = Action(
    "fly",
    "Fly a route",
    Fly,
    "H4 Movement Procedure",
    phrases=(
        "fly my rocket along this route",
        "make 4 burns with thrust 3",
        "pivot at a hohmann",
        "how much fuel does this move use",
        "slingshot past a planet for bonus burns",
        "coast after using all my burns",
        "stop on a lander burn",
        "make a U-turn",
        "move the same cargo twice in a turn",
        "fly my rocket into LEO during the war",
        "move through a space with an enemy rocket",
        "do I have to stop when intercepted",
        "fly past an enemy outpost",
        "keep moving after attacking",
        "jettison cargo in the middle of combat",
        "return to low earth orbit in anarchy",
    ),
    examples={
        "A Burn, a flyby, a Pivot and a landing": {
            "net_thrust": 3,
            "fuel_consumption": 2,
            "fuel_aboard": 9,
            "route": [
                {"kind": "burn"},
                {"kind": "flyby", "bonus": 1},
                {"kind": "pivot"},
                {"kind": "site", "size": 2},
            ],
        },
        "Three Burns at half a step each": {
            "net_thrust": 3,
            "burn_spaces": 3,
            "fuel_consumption": "1/2",
            "fuel_aboard": 2,
        },
        "Intercepted": {"politics": "war", "space": "freighter"},
    },
    assumes={"relation": Relation.ENEMY},
)


@fly.impossible
def route_and_totals(m: Fly) -> bool:
    """Give the route or its totals, not both. A move to or from a Site needs the route."""
    return mentioned(m, *TOTALS) and mentioned(m, "route") and len(m.route) > 0


@fly.forbid("H1c No Interruptions", "3D8a Combat Sequence")
def interrupted(m: Fly) -> bool:
    """Free actions and operations come before or after a move, never during it or its combat."""
    breaks = (Interruption.JETTISON, Interruption.FREE_ACTION, Interruption.OPERATION)
    return m.free_action or m.during_move in breaks


@fly.forbid("H2 Thrust Triangle Activation", "J1c Support Chains")
def changes_thruster(m: Fly) -> bool:
    """The thruster and its support chain are chosen at the start, and kept for the whole move."""
    return m.during_move in (Interruption.SWITCH_THRUSTER, Interruption.SWITCH_SUPPORT)


@fly.forbid("H3 Calculating Net Thrust", "H5b Fractional Fuel Use")
def recalculates(m: Fly) -> bool:
    """Net thrust and the Dry Mass Chit stay as they were until the move is over."""
    return m.during_move is Interruption.RECALCULATE


missiles = fly.only(lambda m: m.kamikaze)


@missiles.forbid("3E5a Kamikaze Stack")
def kamikaze_steers(m: Fly) -> bool:
    """A kamikaze Stack enters no Burn and makes no Pivot."""
    return any(stop.kind in (Kind.BURN, Kind.PIVOT) for stop in m.plan())


fly.include(movement)
fly.include(fly_in_conflict)
fly.explain(
    "loitered",
    lambda m: m.new_heading,
    "A move may begin in any direction: after a halt, that is neither a Pivot nor a U-turn.",
    "H4a Directional Freedom",
    "H4c Pivot",
    "H4e No U-Turn",
)
fly.explain(
    "coasts",
    lambda m: bool(legs(m)) and (burns(m) == 0 or not (takes_burns(legs(m)[-1]) or legs(m)[-1].lands())),
    "A Spacecraft with an activated thruster may coast through any Spaces that take no Burn.",
    "H2b Coasting",
    "H4g Coasting",
)
each_leg.explain(
    "turns_freely",
    lambda leg: leg.kind is Kind.LAGRANGE,
    "A turn is free at any intersection that has an icon.",
    "H4d Free Turns",
)


each_leg.explain(
    "flies_straight",
    lambda leg: leg.kind is Kind.STRAIGHT,
    "To pass straight through a Hohmann is no Pivot.",
    "H4c Pivot",
)


@each_leg.forbid("H4e No U-Turn")
def u_turn(leg: Leg) -> bool:
    """Within a move, you cannot leave a Space by the route that you entered it."""
    return leg.index > 0 and leg.said("reached_by") is Way.U_TURN


@each_leg.forbid("H4f Aerobrake Arrow", "B7e Aerobrake Path")
def against_the_arrow(leg: Leg) -> bool:
    """An aerobrake path is never followed against its arrow."""
    return leg.said("reached_by") is Way.AGAINST_ARROWHEAD


@each_leg.forbid("H4 Movement Procedure", "B7b Intersections", "B7f Buggy Road")
def off_the_lines(leg: Leg) -> bool:
    """A Spacecraft follows the routes: not a buggy road, nor a turn where two lines only bridge."""
    return leg.said("reached_by") in (Way.BUGGY_ROAD, Way.NO_LINE)


@define("H4 Movement Procedure")
def kind_of_space(step: Step) -> Kind:
    """What a step takes depends on the kind of Space that is entered."""
    return step.kind


fly.each(Course.blank_steps).show("kind", "Kind of Space", kind_of_space, needed=True)
check(
    fly,
    "free_burns",
    "Bonus Burns gained",
    bonus_burns,
    shown=lambda m: mentioned(m, "flyby_burns") or any(map(gives_bonus, legs(m))),
)
