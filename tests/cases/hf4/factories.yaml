# Model-written cases.
- id: hf4-refuel-a-miner-adds-one
  title: A miner adds one
  move: {ruleset: hf4, action: refuel, facts: {method: bernal, miners: 1, refuels: 2}}
  expect: {verdict: legal, cites: [3A3i], figures: {refuels_allowed: 2}}
- id: hf4-refuel-no-free-refuel
  title: No free refuel
  move: {ruleset: hf4, action: refuel, facts: {method: isru, miners: 1, operation: false}}
  expect: {verdict: illegal, cites: [3A3i]}
- id: hf4-refuel-not-at-a-damaged-factory
  title: Not at a damaged Factory
  move: {ruleset: hf4, action: refuel, facts: {method: factory, damaged: true}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-refuel-the-yield-by-the-core
  title: The yield is the core book's
  move: {ruleset: hf4, action: refuel, facts: {method: factory, stated_fuel: 7}}
  expect: {verdict: legal, cites: [I5b], figures: {fuel: 7}}
- id: hf4-et-produce-a-damaged-factory-produces
  title: A damaged Factory produces
  move: {ruleset: hf4, action: et-produce, facts: {damaged: true}}
  expect: {verdict: legal, cites: [3E7c, "3E7"], figures: {serves_as_dirtside: false}}
- id: hf4-et-produce-but-not-into-a-bernal
  title: But not into a Bernal
  move: {ruleset: hf4, action: et-produce, facts: {damaged: true, at_bernal: true}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-et-produce-the-cube-decides
  title: The cube decides
  move: {ruleset: hf4, action: et-produce, facts: {own_cube: false}}
  expect: {verdict: illegal, cites: ["3E8"]}
- id: hf4-industrialize-a-robonaut-repairs
  title: A robonaut repairs
  move: {ruleset: hf4, action: industrialize, facts: {robonaut: true}}
  expect: {verdict: legal, cites: [3E7h]}
- id: hf4-industrialize-it-must-be-operational
  title: It must be Operational
  move: {ruleset: hf4, action: industrialize, facts: {robonaut: true, operational: false}}
  expect: {verdict: illegal, cites: [3E7h]}
- id: hf4-industrialize-building-by-the-core
  title: Building needs the core book's facts
  move: {ruleset: hf4, action: industrialize, facts: {repair: false}}
  expect: {verdict: needs-facts, cites: [I7]}
- id: hf4-build-elevator-the-example-at-haumea
  title: The example at Haumea
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, zone: neptune, failed: true}}
  expect: {verdict: legal, cites: [3F1g], says: may build an elevator, figures: {bernal_lost: false}}
- id: hf4-build-elevator-another-bernal
  title: Another Bernal
  move: {ruleset: hf4, action: build-elevator, facts: {builder: other}}
  expect: {verdict: illegal, cites: [3F1g]}
- id: hf4-build-elevator-two-lander-burns
  title: Two lander burns
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, lander_burns: 2}}
  expect: {verdict: illegal, cites: [3F1g]}
- id: hf4-build-elevator-one-for-each-site
  title: One for each Site
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, site_has_elevator: true}}
  expect: {verdict: illegal, cites: [3F1g]}
- id: hf4-build-elevator-at-mars-in-war
  title: At Mars in War
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, politics: war, zone: mars, delegates: []}}
  expect: {verdict: illegal, cites: [3F1g, 3D4c]}
- id: hf4-build-elevator-with-a-petition
  title: With a petition
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, politics: war, zone: mars, delegates: [{ideology: authority, owner: you}]}}
  expect: {verdict: legal, cites: [3D3b]}
- id: hf4-cross-empire-elevator
  title: A Space Empire has no ET Home to build from
  move: {ruleset: hf4, action: build-elevator,
    facts: {politics: space-empire, builder: lofstrom-loop, zone: jupiter}}
  expect: {verdict: illegal, cites: ["3F5b"]}
- id: hf4-022
  title: An elevator at Mars
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, lander_burns: 1, politics: war, player: red, zone: mars, petitions: false, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3F1g]}
- id: hf4-023
  title: An epic hazard roll of 2 builds the elevator
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, lander_burns: 1, politics: space-republic, player: red, zone: jupiter, roll: 2}}
  expect: {verdict: legal, cites: [3F1g, 1A6a]}
  departs: The key calls this undecidable for want of Module 1, by which only a 1 fails (1A6a).
- id: hf4-075
  title: A repair without a refinery
  move: {ruleset: hf4, action: industrialize, facts: {repair: true, robonaut: true, operational: true}}
  expect: {verdict: legal, cites: [3E7h]}
- id: hf4-r2-32
  title: A Bernal builds no elevator without Module 1
  move:
    ruleset: hf4
    action: build-elevator
    without: [module-1]
    facts: {politics: war, player: green, builder: lofstrom-loop, zone: jupiter, lander_burns: 1,
            et_home: yes, lagrange: yes}
  expect: {verdict: illegal, cites: [1B9]}
- id: hf4-r3-35
  title: A robonaut alone repairs a Factory
  move:
    ruleset: hf4
    action: industrialize
    facts: {repair: true, robonaut: true, operational: true, stated_refinery_needed: false}
  expect: {verdict: legal, cites: ["3E7h"]}
- id: hf4-loyalist-et-elevator
  title: A Loyalist builds an ET Home Bernal's elevator
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, zone: jupiter, politics: war, player: yellow}}
  expect: {verdict: illegal, cites: [3F1g, 3F1]}
- id: hf4-support-miscalled
  title: A card is called Operational against its supports
  move: {ruleset: hf4, action: industrialize, facts: {robonaut: true, operational: true, supports_needed: [pulsed], supports_aboard: []}}
  expect: {verdict: illegal, cites: [J1]}
- id: hf4-et-elevator-before-war
  title: No ET Home Bernal builds an elevator before the War
  move: {ruleset: hf4, action: build-elevator, facts: {builder: lofstrom-loop, zone: jupiter, politics: peace}}
  expect: {verdict: illegal, cites: [3F1g]}
