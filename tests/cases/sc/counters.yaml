# Model-written from the rulebook.
- id: sc-change-three
  title: Three single scouts make a three
  move: {ruleset: sc, action: exchange-counters, facts: {ships_before: 3, ships_after: 3}}
  expect: {verdict: legal, cites: ["3.8.4"]}
- id: sc-change-gain
  title: No ship is gained by making change
  move: {ruleset: sc, action: exchange-counters, facts: {ships_before: 3, ships_after: 4}}
  expect: {verdict: illegal, cites: ["3.8.4"]}
- id: sc-change-type
  title: Scouts do not become corvettes
  move: {ruleset: sc, action: exchange-counters, facts: {same_type: false}}
  expect: {verdict: illegal, cites: ["3.8.4"]}
- id: sc-change-stock
  title: The stock is the limit
  move: {ruleset: sc, action: exchange-counters, facts: {counters_in_stock: false}}
  expect: {verdict: illegal, cites: ["3.8.5"]}
- id: sc-force-fifteen
  title: Fifteen markers may be in play
  move: {ruleset: sc, action: organize-task-force, facts: {step: form, markers: 15, ship_count: 1}}
  expect: {verdict: legal, cites: ["3.9.3"], figures: {markers_left: 0, max_markers: 15}}
- id: sc-force-sixteen
  title: Sixteen may not
  move: {ruleset: sc, action: organize-task-force, facts: {markers: 16}}
  expect: {verdict: illegal, cites: ["3.9.6"]}
- id: sc-force-decoy
  title: A marker needs a ship
  move: {ruleset: sc, action: organize-task-force, facts: {step: form, ship_count: 0}}
  expect: {verdict: illegal, cites: ["3.9.3"]}
- id: sc-force-scattered
  title: A task force is in one hex
  move: {ruleset: sc, action: organize-task-force, facts: {step: form, same_hex: false}}
  expect: {verdict: illegal, cites: ["3.9.3"]}
- id: sc-force-other-turn
  title: No task force is formed in another's turn
  move: {ruleset: sc, action: organize-task-force, facts: {step: form, own_turn: false}}
  expect: {verdict: illegal, cites: ["3.9.3"]}
- id: sc-force-transfer
  title: Ships may leave on the way
  move: {ruleset: sc, action: organize-task-force, facts: {step: move-ships-in-or-out}}
  expect: {verdict: legal, cites: ["3.9.4"], says: "Ships may join or leave a"}
- id: sc-force-disband
  title: A task force disbands at any time
  move: {ruleset: sc, action: organize-task-force, facts: {step: disband, own_turn: false}}
  expect: {verdict: legal, cites: ["3.9.5"], says: "A marker may be replaced by"}
- id: sc-force-none
  title: Task forces are voluntary
  move: {ruleset: sc, action: organize-task-force, facts: {step: use-none}}
  expect: {verdict: legal, cites: ["3.9.6"], says: Nobody has to}
- id: sc-counters-emptied-marker
  title: The book is silent on a marker that its ships have left
  move: {ruleset: sc, action: organize-task-force, facts: {step: move-ships-in-or-out, ship_count: 0}}
  expect: {verdict: undecidable, cites: ["3.9.4"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-14
  title: No sixteenth task force
  move:
    ruleset: sc
    action: organize-task-force
    facts: {step: form, markers: 16, ship_count: 2, same_hex: true}
  expect: {verdict: illegal, cites: ["3.9.6"]}
- id: sc-r1-15
  title: Three single scouts become one counter
  move:
    ruleset: sc
    action: exchange-counters
    facts: {ships_before: 3, ships_after: 3, same_type: true, counters_in_stock: true}
  expect: {verdict: legal, cites: ["3.8.4"]}
- id: sc-r3-17
  title: No task force is formed in another player's turn
  move:
    ruleset: sc
    action: organize-task-force
    facts: {step: form, markers: 5, ship_count: 3, same_hex: true, own_turn: false}
  expect: {verdict: illegal, cites: [3.9.3]}
- id: sc-r3-18
  title: Change is made within one type of ship
  move:
    ruleset: sc
    action: exchange-counters
    facts: {ships_before: 3, ships_after: 3, same_type: false, counters_in_stock: true}
  expect: {verdict: illegal, cites: [3.8.4]}
- id: sc-change-across-hexes
  title: Change is not made between hexes
  move: {ruleset: sc, action: exchange-counters, facts: {ships_before: 3, ships_after: 3, same_hex: false}}
  expect: {verdict: illegal, cites: ["3.8.4"]}
