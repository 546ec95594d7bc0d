# Model-written from the rulebook.
- id: sc-end-on-time
  title: The game ends after turn 44
  move: {ruleset: sc, action: end-game, facts: {turn: 44}}
  expect: {verdict: legal, cites: ["2.5.1", "3.1.1"], says: everyone has played}
- id: sc-end-early
  title: Turn 43 is too soon
  move: {ruleset: sc, action: end-game, facts: {turn: 43}}
  expect: {verdict: illegal, cites: ["2.5.1"], figures: {last_turn: 44}}
- id: sc-end-last-player
  title: The last player still has a turn
  move: {ruleset: sc, action: end-game, facts: {turn: 44, everyone_has_played: false}}
  expect: {verdict: illegal, cites: ["3.1.1"]}
- id: sc-control-colony-with-enemies
  title: A colony counts with enemy ships overhead
  move: {ruleset: sc, action: control-planet, facts: {occupant: your-colony, planet: terran, enemy_ships: true}}
  expect: {verdict: legal, cites: ["2.5.2"], figures: {vp: 3}}
- id: sc-control-conquest-guarded
  title: A guarded conquest counts
  move: {ruleset: sc, action: control-planet, facts: {occupant: colony-you-conquered, own_ships: warship, planet: sub-terran, stated_vp: 1}}
  expect: {verdict: legal, cites: ["2.5.2"], says: "Points: 1, as stated"}
- id: sc-control-conquest-scout
  title: A scout holds no conquest
  move: {ruleset: sc, action: control-planet, facts: {occupant: colony-you-conquered, own_ships: scout-or-transport}}
  expect: {verdict: illegal, cites: ["2.5.2"]}
- id: sc-control-empty-scout
  title: A scout holds an empty planet
  move: {ruleset: sc, action: control-planet, facts: {occupant: nobody, own_ships: scout-or-transport}}
  expect: {verdict: legal, cites: ["2.5.2"]}
- id: sc-control-neighbor
  title: A colony holds its empty neighbor
  move: {ruleset: sc, action: control-planet, facts: {occupant: nobody, colony_in_hex: true}}
  expect: {verdict: legal, cites: ["2.5.2"]}
- id: sc-control-neighbor-contested
  title: An enemy ship denies the neighbor
  move: {ruleset: sc, action: control-planet, facts: {occupant: nobody, colony_in_hex: true, enemy_ships: true}}
  expect: {verdict: illegal, cites: ["2.5.2"]}
- id: sc-control-besieger
  title: A warship over an enemy colony controls nothing
  move: {ruleset: sc, action: control-planet, facts: {occupant: enemy-colony, own_ships: warship}}
  expect: {verdict: illegal, cites: ["2.5.2"]}
- id: sc-control-lost
  title: A conquered colony is not its founder's
  move: {ruleset: sc, action: control-planet, facts: {occupant: your-colony-held-by-a-conqueror}}
  expect: {verdict: illegal, cites: ["2.5.2", "4.4.1"]}
- id: sc-control-barren
  title: A barren planet scores nothing
  move: {ruleset: sc, action: control-planet, facts: {occupant: your-colony, planet: barren, stated_vp: 1}}
  expect: {verdict: illegal, cites: ["2.5.3"], figures: {vp: 0}}
- id: sc-score-sum
  title: Three for Terran and one for sub-Terran
  move: {ruleset: sc, action: score, facts: {terran: 3, sub_terran: 2, stated_vp: 11}}
  expect: {verdict: legal, cites: ["2.5.1"], figures: {vp: 11}, says: "11, as stated"}
- id: sc-score-barren-counted
  title: Barren planets add nothing
  move: {ruleset: sc, action: score, facts: {terran: 1, other_planets: 1, stated_vp: 4}}
  expect: {verdict: illegal, cites: ["2.5.1", "2.5.3"], remedy: {stated_vp: 3}}
- id: sc-score-listed
  title: Listed planets are judged one by one
  move: {ruleset: sc, action: score, facts: {terran: 1, planets: [{occupant: nobody, planet: terran, own_ships: warship}, {occupant: enemy-colony, planet: terran}]}}
  expect: {verdict: legal, cites: ["2.5.2"], figures: {vp: 6}, steps: {2: {vp: 0}}, says: "Terran planets at 3 and sub-Terran"}
- id: sc-score-win
  title: One point more wins
  move: {ruleset: sc, action: score, facts: {vp: 10, opponent_terran: 2, opponent_sub_terran: 3, claims_win: true}}
  expect: {verdict: legal, cites: ["2.5.1"], figures: {opponent_vp: 9}, says: "Terran planets at 3 and sub-Terran"}
- id: sc-score-lose
  title: One point fewer loses
  move: {ruleset: sc, action: score, facts: {vp: 8, opponent_vp: 9, claims_win: true}}
  expect: {verdict: illegal, cites: ["2.5.1"]}
- id: sc-score-tie
  title: A tie is left open
  move: {ruleset: sc, action: score, facts: {vp: 9, opponent_vp: 9, claims_win: true}}
  expect: {verdict: undecidable, cites: ["2.5.1"]}
- id: sc-score-unknown
  title: An unknown score is asked for
  move: {ruleset: sc, action: score, facts: {vp: null}}
  expect: {verdict: needs-facts, cites: ["2.5.1"], asks: vp}
- id: sc-scoring-guard-unknown
  title: A conquest's score turns on its guard
  move: {ruleset: sc, action: control-planet, facts: {occupant: colony-you-conquered, planet: terran}}
  expect: {verdict: needs-facts, cites: ["2.5.2"], asks: own_ships}
- id: sc-scoring-ship-unknown
  title: An empty planet's score turns on the ships there
  move: {ruleset: sc, action: control-planet, facts: {occupant: nobody, planet: terran}}
  expect: {verdict: needs-facts, cites: ["2.5.2"], asks: own_ships}
- id: sc-scoring-total-wrong
  title: A total cannot outrun the planets
  move: {ruleset: sc, action: score, facts: {vp: 10, terran: 2, sub_terran: 1}}
  expect: {verdict: illegal, cites: ["2.5.1"], says: "make 7 points, not 10"}
- id: sc-scoring-total-right
  title: A total may be given beside its planets
  move: {ruleset: sc, action: score, facts: {vp: 7, terran: 2, sub_terran: 1}}
  expect: {verdict: legal, cites: ["2.5.1"], figures: {vp: 7}}
- id: sc-control-unguarded-conquest
  title: A colony whose conqueror has only a scout left scores for its founder
  move: {ruleset: sc, action: control-planet, facts: {occupant: your-colony-held-by-a-conqueror, planet: terran, enemy_ships: true, guarded: false}}
  expect: {verdict: legal, cites: ["2.5.2", "4.4.6"], figures: {vp: 3}}
