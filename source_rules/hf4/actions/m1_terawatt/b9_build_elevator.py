"""Building a Space Elevator (1B9)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.f_postwar.f1g_elevators import Elevator, build_elevator_in_conflict


class ElevatorBuilding(Elevator):
    """So far, only the facts that Module 3 reads."""


build_elevator = Action(
    "build-elevator",
    "Build a Space Elevator from an ET Home Bernal",
    ElevatorBuilding,
    "3F1g Building Space Elevators",
    phrases=(
        "build a space elevator",
        "drop an elevator from my lofstrom loop bernal",
        "epic hazard to build an elevator over a lander burn",
        "a second elevator on the same site",
        "build an elevator at mars during the war",
        "is my bernal lost if the elevator roll fails",
    ),
    examples={"Over Ganymede": {"builder": "lofstrom-loop", "zone": "jupiter"}},
    assumes={"et_home": True},
)
build_elevator.include(build_elevator_in_conflict)
