# Model-written from the rulebook.
- id: sc-turn-move
  title: Movement comes first
  move: {ruleset: sc, action: take-turn, facts: {activity: move, latest_activity: move, turn: 44}}
  expect: {verdict: legal, cites: ["3.2.1"], says: "Movement is the first step"}
- id: sc-turn-explore
  title: Exploration comes second
  move: {ruleset: sc, action: take-turn, facts: {activity: explore, latest_activity: move}}
  expect: {verdict: legal, cites: ["3.2.2"], says: "Exploration follows movement"}
- id: sc-turn-combat
  title: Ship combat comes third
  move: {ruleset: sc, action: take-turn, facts: {activity: ship-combat, latest_activity: explore, battles_left: true}}
  expect: {verdict: legal, cites: ["3.2.3"], says: "Ship combat follows exploration"}
- id: sc-turn-attack
  title: Colony attacks come fourth
  move: {ruleset: sc, action: take-turn, facts: {activity: colony-attack, latest_activity: ship-combat}}
  expect: {verdict: legal, cites: ["3.2.4"], says: "Attacks on colonies follow ship combat"}
- id: sc-turn-debark
  title: Debarking comes fifth
  move: {ruleset: sc, action: take-turn, facts: {activity: debark, latest_activity: colony-attack}}
  expect: {verdict: legal, cites: ["3.2.5"], says: "Colonists debark after all attacks"}
- id: sc-turn-record
  title: The record comes last
  move: {ruleset: sc, action: take-turn, facts: {activity: record-turn, latest_activity: debark}}
  expect: {verdict: legal, cites: ["3.2.6"], says: "Marking the record sheet ends the"}
- id: sc-turn-back
  title: No attack follows debarking
  move: {ruleset: sc, action: take-turn, facts: {activity: colony-attack, latest_activity: debark}}
  expect: {verdict: illegal, cites: ["3.1.2", "3.2"]}
- id: sc-turn-explore-early
  title: No exploring between moves
  move: {ruleset: sc, action: take-turn, facts: {activity: explore, ships_still_to_move: true}}
  expect: {verdict: illegal, cites: ["3.11.1"]}
- id: sc-turn-skip-combat
  title: A battle cannot be skipped
  move: {ruleset: sc, action: take-turn, facts: {activity: debark, battles_left: true}}
  expect: {verdict: illegal, cites: ["4.1.1"]}
- id: sc-turn-out-of-turn
  title: The turn order holds
  move: {ruleset: sc, action: take-turn, facts: {in_turn_order: false}}
  expect: {verdict: illegal, cites: ["3.1.1"]}
- id: sc-turn-45
  title: There is no turn 45
  move: {ruleset: sc, action: take-turn, facts: {turn: 45}}
  expect: {verdict: illegal, cites: ["3.1.1"]}
- id: sc-call-40
  title: The tenth production follows turn 40
  move: {ruleset: sc, action: call-production, facts: {turn: 40, stated_production_turns: 10}}
  expect: {verdict: legal, cites: ["6.1.4"], figures: {production_turns: 10, max_production_turns: 10}, says: "Production turns so far: 10, as stated"}
- id: sc-call-44
  title: No production follows turn 44
  move: {ruleset: sc, action: call-production, facts: {turn: 44}}
  expect: {verdict: illegal, cites: ["6.1.4"]}
- id: sc-call-6
  title: No production follows turn 6
  move: {ruleset: sc, action: call-production, facts: {turn: 6}}
  expect: {verdict: illegal, cites: ["6.1.1", "3.2.7"]}
- id: sc-build-timing-disputed
  title: A question of when to build needs the turn
  move: {ruleset: sc, action: build, facts: {item: colony-transport, quantity: 5, population: 30, timing_disputed: true}}
  expect: {verdict: needs-facts, cites: ["6.1.1"]}
- id: sc-build-timing-disputed-turn-7
  title: Nothing is built at the end of turn 7
  move: {ruleset: sc, action: build, facts: {item: colony-transport, timing_disputed: true, turn: 7}}
  expect: {verdict: illegal, cites: ["6.1.1"]}
- id: sc-call-early
  title: Production waits for everyone
  move: {ruleset: sc, action: call-production, facts: {turn: 4, everyone_has_played: false}}
  expect: {verdict: illegal, cites: ["6.1.1"]}
- id: sc-call-mixed
  title: One colony at a time
  move: {ruleset: sc, action: call-production, facts: {switches_colonies: true}}
  expect: {verdict: illegal, cites: ["6.1.2"]}
- id: sc-call-order
  title: Growth comes before output
  move: {ruleset: sc, action: call-production, facts: {steps: [output, growth]}}
  expect: {verdict: illegal, cites: ["6.1.5"]}
- id: sc-call-in-order
  title: The four steps in order
  move: {ruleset: sc, action: call-production, facts: {steps: [growth, output, build-transports, spend, spend]}}
  expect: {verdict: legal, cites: ["6.1.5"], says: "Growth, output, transports and spending come"}
- id: sc-r3-06
  title: No ship moves after a battle
  move:
    ruleset: sc
    action: take-turn
    facts: {activity: move, latest_activity: ship-combat, turn: 19}
  expect: {verdict: illegal, cites: [3.1.2]}
- id: sc-eleven-productions
  title: No turn has an eleventh production
  move: {ruleset: sc, action: call-production, facts: {stated_production_turns: 11}}
  expect: {verdict: illegal, cites: ["6.1.4"]}
