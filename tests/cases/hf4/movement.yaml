# Model-written cases.
- id: hf4-fly-leo-is-closed
  title: LEO is closed
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: leo, delegates: []}}
  expect: {verdict: illegal, cites: [3D5b]}
- id: hf4-fly-purple-enters-leo
  title: Purple enters LEO
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: leo, player: purple}}
  expect: {verdict: legal, cites: [3D3a]}
- id: hf4-fly-intercepted
  title: Intercepted
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: freighter}}
  expect: {verdict: illegal, cites: [3A3d], remedy: {moves_on: false}}
- id: hf4-fly-not-by-an-outpost
  title: Not by an Outpost
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: outpost}}
  expect: {verdict: legal, cites: [3A3d], says: an Outpost or a Factory}
- id: hf4-fly-a-kamikaze-flies-on
  title: A kamikaze flies on
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: rocket, kamikaze: true}}
  expect: {verdict: legal, cites: [3E5a]}
- id: hf4-fly-past-the-hospital
  title: Past the hospital
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: cancer-hospital}}
  expect: {verdict: legal, cites: [3E9d]}
- id: hf4-fly-no-hit-and-run
  title: No hit and run
  move: {ruleset: hf4, action: fly, facts: {politics: war, attacked_at_start: true}}
  expect: {verdict: illegal, cites: [3D8a]}
- id: hf4-fly-fuel-is-a-core-rule
  title: Fuel is a core rule
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: empty, stated_burns: 3}}
  expect: {verdict: needs-facts, cites: [H5], asks: burn_spaces}
- id: hf4-land-no-assist-when-damaged
  title: No assist when damaged
  move: {ruleset: hf4, action: land, facts: {site.factory_assist: true, damaged: true}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-land-an-undamaged-factory-assists
  title: An undamaged Factory assists
  move: {ruleset: hf4, action: land, facts: {site.factory_assist: true}}
  expect: {verdict: legal, cites: [3E7d, H6c], says: Factory's assist}
- id: hf4-land-thrust-is-a-core-rule
  title: Thrust is a core rule
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, site: {size: 6}}}
  expect: {verdict: illegal, cites: [H6a]}
- id: hf4-land-not-on-a-dropstone
  title: Not on a dropstone
  move: {ruleset: hf4, action: land, facts: {on_dropstone: true}}
  expect: {verdict: illegal, cites: [3D7d]}
- id: hf4-lift-off-a-damaged-mobile-factory
  title: A damaged Mobile Factory
  move: {ruleset: hf4, action: lift-off, facts: {mobile_factory: true, damaged: true}}
  expect: {verdict: illegal, cites: [3E7f]}
- id: hf4-lift-off-the-example-of-fleeing-a-dropstone
  title: The example of fleeing a dropstone
  move: {ruleset: hf4, action: lift-off, facts: {mobile_factory: true, damaged: false}}
  expect: {verdict: legal, cites: [3E7f]}
- id: hf4-radiation-roll-beside-the-cycler
  title: Beside the Cycler
  move: {ruleset: hf4, action: radiation-roll, facts: {cycler_nearby: true}}
  expect: {verdict: legal, cites: [3F1h]}
- id: hf4-radiation-roll-far-from-it
  title: Far from it
  move: {ruleset: hf4, action: radiation-roll, facts: {cycler_nearby: false}}
  expect: {verdict: illegal, cites: [3F1h]}
- id: hf4-core-rule-a-hazard-roll
  title: A topic leads to its clause
  move: {ruleset: hf4, action: core-rule, facts: {topic: hazard-roll}}
  expect: {verdict: legal, cites: [H7, 3D5e], figures: {section: H7}, says: H7 Hazard Rolls}
- id: hf4-grounds-victory
  title: A victory lifts the restrictions
  move: {ruleset: hf4, action: fly, facts: {politics: space-republic, space: leo, delegates: []}}
  expect: {verdict: legal, cites: [3F4], says: once a bloc has won}
- id: hf4-grounds-halt
  title: A Rocket halts beside an enemy
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: rocket, moves_on: false}}
  expect: {verdict: legal, cites: [3A3d], says: halt there}
- id: hf4-grounds-pass-ally
  title: An ally does not intercept
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: rocket, relation: ally}}
  expect: {verdict: legal, cites: [3A3d], says: does not intercept}
- id: hf4-013
  title: Unity does not open LEO
  move: {ruleset: hf4, action: fly, facts: {politics: war, player: green, space: leo, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}, {ideology: unity, color: green, corrupt: true}]}}
  expect: {verdict: illegal, cites: [3D5b]}
- id: hf4-r1-04
  title: An Outpost stops nobody
  move:
    ruleset: hf4
    action: fly
    facts: {politics: war, player: red, opponent: yellow, space: outpost, moves_on: true}
  expect: {verdict: legal, cites: ["3A3d"]}
- id: hf4-r1-05
  title: The Cancer Hospital stops nobody
  move:
    ruleset: hf4
    action: fly
    facts: {politics: war, player: red, opponent: yellow, space: cancer-hospital, moves_on: true}
  expect: {verdict: legal, cites: ["3E9d"]}
- id: hf4-r3-03
  title: An Outpost does not intercept
  move:
    ruleset: hf4
    action: fly
    facts: {politics: anarchy, player: green, opponent: white, space: outpost, moves_on: true}
  expect: {verdict: legal, cites: ["3A3d"]}
- id: hf4-r3-18
  title: The LEO ban binds a Loyalist too
  move:
    ruleset: hf4
    action: fly
    facts: {politics: war, player: yellow, space: leo, petitions: false, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}]}
  expect: {verdict: illegal, cites: ["3D5b"]}
- id: hf4-cycler-in-age-of-piracy
  title: The ET Home Cycler ability works in the Age of Piracy
  move: {ruleset: hf4, action: radiation-roll, with: [age-of-piracy], facts: {cycler_nearby: true}}
  expect: {verdict: illegal, cites: [3Ad]}
