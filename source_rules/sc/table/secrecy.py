"""What is done in the open, and what in private (3.10.4, 3.10.5)."""

from kg.rules import Facts, Rules, rare


class Witnessed(Facts):
    in_private: bool = rare(
        "Is it done out of the other players' sight or hearing?", "In writing, say, or away from the table."
    )


openness: Rules[Witnessed] = Rules()


@openness.forbid("3.10.4 Battles and Demands Are Public", "3.10.5 Tournament Secrecy")
def behind_closed_doors(m: Witnessed) -> bool:
    """Battles and demands to see ships are public, unless tournament secrecy was agreed beforehand."""
    return m.in_private


@behind_closed_doors.unless("3.10.5 Tournament Secrecy")
def tournament_secrecy(m: Witnessed) -> bool:
    """A tournament may agree on written messages, and on private battles and exploration rolls."""
    return True
