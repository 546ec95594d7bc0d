"""Mistakes in a game's words that would otherwise go unnoticed."""

import pytest

from benchmarks.cases import GAMES
from kg.disputes.words.vocabulary import OPTIONS, Vocabulary, value_named, words_files
from kg.library import shelf_of


@pytest.mark.parametrize("game", GAMES)
def test_words_name_facts_values_actions_and_modules_that_exist(library, game):
    judge = shelf_of(library).judge(game)
    vocabulary, problems = Vocabulary(words_files(judge.package)), []
    for action in judge.by_id.values():
        vocabulary.of(action)
    for entry in vocabulary.entries:
        having = [
            (a, p) for a in judge.by_id.values() for p in entry.paths if p in a.specs and entry.applies(a.id)
        ]
        problems += [f"{entry.heading}: no action {id}" for id in entry.actions - judge.by_id.keys()]
        problems += [f"{entry.heading}: no fact {p}" for p in set(entry.paths) - {p for _, p in having}]
        for key in entry.rows.keys() - set(OPTIONS):
            if all(value_named(action, path, key) is None for action, path in having):
                problems.append(f"{entry.heading}: no value {key}")
    problems += [f"no action {id}" for id in vocabulary.sections["actions"].keys() - judge.by_id.keys()]
    modules = {module.id for module in judge.index.manifest.modules}
    problems += [
        f"no module {id}" for id in {*vocabulary.sections["with"], *vocabulary.sections["without"]} - modules
    ]
    assert problems == []


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_and_action_has_words(library, game):
    judge = shelf_of(library).judge(game)
    vocabulary = Vocabulary(words_files(judge.package))
    spoken_of = {path for entry in vocabulary.entries for path in entry.paths}
    facts = {p for a in judge.by_id.values() for p, spec in a.specs.items() if spec.shape != "group"}
    assert sorted(facts - spoken_of) == []
    assert sorted(judge.by_id.keys() - vocabulary.sections["actions"].keys()) == []
