"""One request from the table's script: the file that it sent, and the page that it came from."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl

from flask import g, render_template
from werkzeug.datastructures import MultiDict

from kg.library import shelf_of
from kg.library.pages import is_packed
from kg.library.tables import Key, Table, kept_by, read_table
from web.current import library
from web.pages.answers import Answers, Sentence
from web.pages.game import Game
from web.pages.table.things import Describer

Reply = dict[str, str]


def arguments(query: str) -> "MultiDict[str, str]":
    return MultiDict(parse_qsl(query, keep_blank_values=True))


def game_of(table: Table) -> Game:
    setup = {"with": ",".join(table.with_), "without": ",".join(table.without)}
    return Game.of(table.ruleset, MultiDict({key: names for key, names in setup.items() if names}))


class Visit:
    def __init__(self, ruleset: str, form: Mapping[str, str]) -> None:
        self.form, self.args = form, arguments(form.get("query", ""))
        self.addressed = g.game = Game.of(ruleset, self.args)
        """The game that the page's address names."""
        self.judge = shelf_of(library()).judge(self.addressed.id)
        self.kept = kept_by(self.judge.package)

    @cached_property
    def table(self) -> Table:
        return (
            read_table(self.form["table"], self.addressed.id) if self.form.get("table") else self.new_table()
        )

    def new_table(self) -> Table:
        """House rules that an address carries are kept only when the players ask."""
        modules = self.addressed.modules
        named = [name for name in modules["with_"] if not is_packed(name)]
        return Table(self.addressed.id, named, modules["without"])

    @cached_property
    def game(self) -> Game:
        """An address that names no modules means the table's."""
        return self.addressed if self.addressed.setup else game_of(self.table)

    @cached_property
    def answers(self) -> Answers:
        answers = Answers.read(self.addressed, self.form.get("action", ""), self.args).checked()
        return replace(answers, sentence=Sentence.read(self.args)) if "q" in self.args else answers

    @cached_property
    def describer(self) -> Describer:
        return Describer(self.judge, self.game, self.table)

    @property
    def key(self) -> Key:
        """The thing that the request is about."""
        return Key(*(self.form.get(part, "") for part in Key._fields))

    def html(self, template: str, **context: Any) -> Reply:
        return {"html": render_template(f"table/{template}.html", game=self.addressed, **context)}

    def saved(self) -> Reply:
        return {"table": self.table.text()}
