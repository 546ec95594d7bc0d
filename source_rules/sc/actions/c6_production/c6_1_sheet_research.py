"""The research lines of a production turn's sheet (6.5.4, 6.6)."""

from typing import NamedTuple

from kg.rules import at_issue, given
from source_rules.sc.actions.c6_production.c6_1_sheet import Sheet, owns, sheet
from source_rules.sc.charts import research_row
from source_rules.sc.table.player import Technology
from source_rules.sc.table.research import (
    Project,
    claims_discount,
    level,
    progress,
    project_rules,
    research_levels,
    third_level_is_open,
)
from source_rules.sc.table.totals import worded


class Study(NamedTuple):
    sheet: Sheet
    project: Project


study = sheet.each(
    lambda m: [Study(m, p) for p in m.research], label=lambda s: f"Research: {worded(s.project.technology)}"
)
study.apply(project_rules, lambda s: (s.project,))
study.apply(progress, lambda s: (s.project,) if len(s.sheet.lines_for(s.project)) == 1 else ())


@study.allow("6.5.6 Paying for Technology", "6.5.4 Pooling for Research")
def payments_add_up(s: Study) -> bool:
    """Several payments toward one technology add up, and it can be used as soon as they meet its price."""
    return len(s.sheet.lines_for(s.project)) > 1


def _owns_nothing_else(s: Study) -> bool:
    """Then no chart is needed to know that a lower level or a prerequisite is missing."""
    return (
        at_issue(s.sheet, "technologies")
        and not s.sheet.technologies
        and not s.sheet.completes_another(s.project)
    )


@study.impossible
def unnamed(s: Study) -> bool:
    """On a sheet, each entry under research names its technology."""
    return not given(s.project, "technology")


def _owned_in_class(s: Study, wanted: int) -> int:
    """By our own tables, so it is only a suggestion. A technology paid up on this sheet counts."""
    group = research_row(s.project.technology)["class"]
    rows = ((technology, research_row(technology)) for technology in Technology)
    return sum(owns(s.sheet, t) for t, row in rows if (row["class"], row["level"]) == (group, wanted))


@study.forbid("6.6.2 Second-Level Technology")
def skips_level_one(s: Study) -> bool:
    """Nothing goes into a level 2 technology until you own a level 1 technology of the same class."""
    if level(s.project) != 2:
        return False
    return (
        _owns_nothing_else(s)
        or research_levels.chart(lambda: s.project.level_one_owned, _owned_in_class(s, 1)) == 0
    )


@study.forbid("6.6.2 Second-Level Technology")
def skips_level_two(s: Study) -> bool:
    """A level 3 technology may need a level 2 technology of the same class."""
    if level(s.project) != 3:
        return False
    owned = (
        0
        if _owns_nothing_else(s)
        else research_levels.chart(lambda: s.project.level_two_owned, _owned_in_class(s, 2))
    )
    return owned == 0 and not third_level_is_open()


@study.forbid("6.6.3 Two Prices")
def discount_without_technology(s: Study) -> bool:
    """The lower price is for an owner of the prerequisite, and you own no other technology."""
    return claims_discount(s.project) and s.project.prerequisite_owned and _owns_nothing_else(s)


def _has_prerequisite(s: Study) -> bool:
    return any(
        owns(s.sheet, technology) for technology in research_row(s.project.technology).get("after", ())
    )


@study.allow(
    "6.6.3 Two Prices",
    because=lambda s: (
        f"By our unconfirmed table, what you own lowers the price of {worded(s.project.technology)} "
        f"to {s.project.suggested('lower')} i.p."
    ),
)
def discount_overlooked(s: Study) -> bool:
    """The sheet may earn a lower price that it does not claim."""
    return not claims_discount(s.project) and _has_prerequisite(s)


@sheet.forbid(
    "6.5.4 Pooling for Research",
    because=lambda m: (
        f"The colonies give {sum(c.research_ip for c in m.colonies)} i.p. to research, "
        f"and the technologies are credited with {sum(p.invested for p in m.research)}."
    ),
)
def research_not_paid_for(m: Sheet) -> bool:
    """Colonies may pool their research, and the technologies get no more than they give."""
    return bool(m.research) and sum(p.invested for p in m.research) > sum(c.research_ip for c in m.colonies)
