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
  expect: {verdict: undecidable, cites: [3A3]}
- id: hf4-land-no-assist-when-damaged
  title: No assist when damaged
  move: {ruleset: hf4, action: land, facts: {site.factory_assist: true, damaged: true}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-land-an-undamaged-factory-assists
  title: An undamaged Factory assists
  move: {ruleset: hf4, action: land, facts: {site.factory_assist: true}}
  expect: {verdict: legal, cites: [3E7d], says: as usual}
- id: hf4-land-thrust-is-a-core-rule
  title: Thrust is a core rule
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, site: {size: 6}}}
  expect: {verdict: undecidable, cites: [3A3]}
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
  title: A hazard roll
  move: {ruleset: hf4, action: core-rule, facts: {topic: hazard-roll}}
  expect: {verdict: undecidable, cites: [3A3, 3D5e], figures: {section: H7}}
