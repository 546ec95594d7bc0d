# Model-written cases.
- id: hf4-firing-result-a-rayguns-5-against-the-unmanned
  title: A raygun's 5 against the unmanned
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: raygun, manned: false, fire_value: 5}}
  expect: {verdict: legal, cites: ["3E2", 3E1e], figures: {effects: miss, column: E}}
- id: hf4-firing-result-a-rayguns-7-against-the-manned
  title: A raygun's 7 against the manned
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: raygun, manned: true, fire_value: 7, stated_effects: [damage]}}
  expect: {verdict: legal, cites: ["3E2", 3E2a], figures: {effects: "collateral, damage"}}
- id: hf4-firing-result-a-rayguns-4-has-two-readings
  title: A raygun's 4 has two readings
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: raygun, manned: true, fire_value: 4, stated_effects: [collateral]}}
  expect: {verdict: undecidable, cites: [3E3a, "3E2"]}
- id: hf4-firing-result-a-rayguns-6-has-no-known-effect
  title: A raygun's 6 has no known effect
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: raygun, manned: true, fire_value: 6}}
  expect: {verdict: undecidable, cites: [3E3a]}
- id: hf4-firing-result-a-guns-3-against-the-manned
  title: A gun's 3 against the manned
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: gun, manned: true, fire_value: 3, stated_effects: [damage]}}
  expect: {verdict: illegal, cites: ["3E2"]}
- id: hf4-firing-result-a-guns-4-cannot-be-denied
  title: A gun's 4 cannot be denied
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: gun, manned: true, fire_value: 4, denied_effects: [damage]}}
  expect: {verdict: illegal, cites: ["3E2"]}
- id: hf4-firing-result-whether-it-is-manned-is-asked
  title: Whether it is manned is asked
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: gun, fire_value: 2}}
  expect: {verdict: needs-facts, cites: [3E2l], asks: manned}
- id: hf4-firing-result-a-buggys-3-captures
  title: A buggy's 3 captures
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: buggy, manned: false, fire_value: 3, stated_effects: [capture]}}
  expect: {verdict: legal, cites: ["3E2"]}
- id: hf4-firing-result-a-buggys-2-does-not
  title: A buggy's 2 does not
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: buggy, manned: false, fire_value: 2, stated_effects: [capture]}}
  expect: {verdict: illegal, cites: ["3E2"]}
- id: hf4-firing-result-a-cut-row
  title: A cut row
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: kamikaze, manned: false, fire_value: 3}}
  expect: {verdict: undecidable, cites: ["3E2"], asks: table_row}
- id: hf4-firing-result-a-claim-on-a-cut-row
  title: A claim on a cut row
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: dropstone, manned: true, fire_value: 9, stated_effects: [destroy]}}
  expect: {verdict: undecidable, cites: ["3E2"], asks: table_row}
- id: hf4-firing-result-the-players-table-settles-it
  title: The player's table settles it
  move: {ruleset: hf4, action: firing-result, facts: {target: site, weapon: kamikaze, manned: false, fire_value: 3, table_row: [{effect: damage, lowest: 1, highest: 3}, {effect: collateral, lowest: 3}, {effect: destroy, lowest: 4}]}}
  expect: {verdict: legal, cites: ["3E2"], figures: {effects: "collateral, damage"}}
- id: hf4-robots-man-nothing
  title: Robots leave a Site unmanned
  move: {ruleset: hf4, action: firing-result, facts: {weapon: gun, fire_value: 2, target: site, occupants: [robot-colonist], stated_column: F}}
  expect: {verdict: illegal, cites: [3E2l]}
- id: hf4-fire-value-against-roll
  title: A fire value is held to its roll
  move: {ruleset: hf4, action: firing-result, facts: {weapon: raygun, target: space, roll: 5, isru: 3, fire_value: 6}}
  expect: {verdict: illegal, cites: [3E2]}
