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
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-01
  title: Enemy ships cost the empty planet beside a colony, not the colony
  move:
    ruleset: sc
    action: score
    facts: {planets: [{occupant: your-colony, planet: terran}, {occupant: your-colony, planet: terran, enemy_ships: true}, {occupant: your-colony, planet: minimal-terran}, {occupant: nobody, planet: sub-terran, own_ships: none, colony_in_hex: true, enemy_ships: true}], stated_vp: 7}
  expect: {verdict: illegal, cites: ["2.5.2"], figures: {vp: 6}}
- id: sc-r1-02
  title: One transport holds two empty planets
  move:
    ruleset: sc
    action: score
    facts: {planets: [{occupant: nobody, planet: terran, own_ships: scout-or-transport}, {occupant: nobody, planet: sub-terran, own_ships: scout-or-transport}, {occupant: colony-you-conquered, planet: sub-terran, own_ships: warship}], stated_vp: 5}
  expect: {verdict: legal, cites: ["2.5.2"], figures: {vp: 5}}
- id: sc-r2-01
  title: Five planets, each controlled or not for its own reason
  move: {ruleset: sc, action: score, facts: {planets: [{occupant: your-colony, planet: terran, enemy_ships: true}, {occupant: nobody, planet: terran, own_ships: none, colony_in_hex: true, enemy_ships: true}, {occupant: colony-you-conquered, planet: terran, own_ships: warship}, {occupant: nobody, planet: sub-terran, own_ships: scout-or-transport}, {occupant: nobody, planet: sub-terran, own_ships: none, colony_in_hex: true, enemy_ships: false}], other_planets: 1, stated_vp: 8}}
  expect: {verdict: legal, cites: [2.5.1, 2.5.2], figures: {vp: 8}}
- id: sc-r2-02
  title: A conquest watched by a scout scores nothing
  move: {ruleset: sc, action: score, facts: {sub_terran: 2, other_planets: 1, planets: [{occupant: colony-you-conquered, planet: terran, own_ships: scout-or-transport}], stated_vp: 5}}
  expect: {verdict: illegal, cites: [2.5.2|4.4.6], figures: {vp: 2}}
- id: sc-r3-01
  title: Three kinds of control add up, and a barren planet adds nothing
  move:
    ruleset: sc
    action: score
    facts: {planets: [{occupant: your-colony, planet: terran, enemy_ships: true}, {occupant: colony-you-conquered,
          planet: sub-terran, own_ships: warship}, {occupant: nobody, planet: terran, own_ships: scout-or-transport},
        {occupant: your-colony, planet: barren}], stated_vp: 7}
  expect: {verdict: legal, cites: [2.5.1, 2.5.2], figures: {vp: 7}}
- id: sc-r3-02
  title: An enemy scout denies the empty planet beside a colony
  move:
    ruleset: sc
    action: control-planet
    facts: {occupant: nobody, planet: terran, own_ships: none, colony_in_hex: true, enemy_ships: true, stated_vp: 3}
  expect: {verdict: illegal, cites: [2.5.2], figures: {vp: 0}}
- id: sc-r3-03
  title: The book breaks no tie
  move:
    ruleset: sc
    action: score
    facts: {vp: 19, opponent_vp: 19, claims_win: true}
  expect: {verdict: undecidable, cites: [2.5.1]}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-score-with-barren-planets
  title: Barren planets beside a given score change nothing
  move: {ruleset: sc, action: score, facts: {vp: 12, other_planets: 2}}
  expect: {verdict: legal, cites: [2.5.1, 2.5.3], figures: {vp: 12}}
- id: sc-score-total-and-terran
  title: A total may include sub-Terran planets
  move: {ruleset: sc, action: score, facts: {vp: 12, terran: 3}}
  expect: {verdict: needs-facts, cites: ["2.5.1"], asks: sub_terran}
- id: sc-score-total-too-low
  title: A total is at least its Terran planets
  move: {ruleset: sc, action: score, facts: {vp: 5, terran: 3}}
  expect: {verdict: illegal, cites: ["2.5.1"]}
- id: sc-score-total-and-list
  title: A total is checked against listed planets
  move: {ruleset: sc, action: score, facts: {vp: 6, planets: [{occupant: your-colony, planet: terran}]}}
  expect: {verdict: illegal, cites: ["2.5.1"]}
- id: sc-score-opponent-miscounted
  title: The opponent's total is checked too
  move: {ruleset: sc, action: score, facts: {vp: 8, claims_win: true, opponent_vp: 7, opponent_terran: 3, opponent_sub_terran: 0}}
  expect: {verdict: illegal, cites: ["2.5.1"]}
- id: sc-score-wins-early
  title: Nobody wins after turn 40
  move: {ruleset: sc, action: score, facts: {vp: 8, claims_win: true, opponent_vp: 7, turn: 40}}
  expect: {verdict: illegal, cites: ["2.5.1"]}
- id: sc-control-claims-nothing
  title: No points claimed is no claim of control
  move: {ruleset: sc, action: control-planet, facts: {occupant: enemy-colony, planet: terran, stated_vp: 0}}
  expect: {verdict: legal, cites: ["2.5.1"]}
- id: sc-control-unguarded
  title: With no enemy ship there, no conqueror guards it
  move: {ruleset: sc, action: control-planet, facts: {occupant: your-colony-held-by-a-conqueror, planet: terran, enemy_ships: false}}
  expect: {verdict: legal, cites: ["4.4.6"]}
