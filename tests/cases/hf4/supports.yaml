# Model-written cases.
- id: hf4-use-support-the-wrong-subtype
  title: The wrong subtype
  move: {ruleset: hf4, action: use-support, facts: {supports_needed: [pulsed], supports_aboard: [electric], purpose: move}}
  expect: {verdict: illegal, cites: [J1, J1a, J3b, J2a, B2h]}
- id: hf4-use-support-the-right-subtype
  title: The right subtype
  move: {ruleset: hf4, action: use-support, facts: {supports_needed: [pulsed], supports_aboard: [pulsed, exotic]}}
  expect: {verdict: legal, cites: [J3], figures: {operational: true}}
- id: hf4-use-support-a-support-in-another-stack
  title: A support in another Stack
  move: {ruleset: hf4, action: use-support, facts: {support_elsewhere: true, purpose: prospect-or-refuel}}
  expect: {verdict: illegal, cites: [J3b, J2b, B2c]}
- id: hf4-use-support-a-support-that-has-failed
  title: A support that has failed
  move: {ruleset: hf4, action: use-support, facts: {support_failed: true, purpose: air-eater}}
  expect: {verdict: illegal, cites: [J3c, J1c, J2c]}
- id: hf4-use-support-a-card-switched-off
  title: A card switched off
  move: {ruleset: hf4, action: use-support, facts: {switched_off: true, purpose: printed-ability}}
  expect: {verdict: illegal, cites: [J3e, J2e, B2g]}
- id: hf4-use-support-a-solar-robonaut-at-neptune
  title: A solar robonaut at Neptune
  move: {ruleset: hf4, action: use-support, facts: {solar_powered: true, zone: neptune}}
  expect: {verdict: illegal, cites: [J3a]}
- id: hf4-use-support-one-generator-for-two-cards
  title: One generator for two cards
  move: {ruleset: hf4, action: use-support, facts: {shared: true}}
  expect: {verdict: legal, cites: [J1b]}
- id: hf4-use-support-two-generators-for-one-card
  title: Two generators for one card
  move: {ruleset: hf4, action: use-support, facts: {doubled_up: true}}
  expect: {verdict: illegal, cites: [J1b]}
- id: hf4-use-support-a-pulsed-generator-and-its-reactor
  title: A pulsed generator and its reactor
  move: {ruleset: hf4, action: use-support, facts: {circular: true}}
  expect: {verdict: legal, cites: [J1e]}
- id: hf4-use-support-too-few-therms-for-the-chain
  title: Too few Therms for the chain
  move: {ruleset: hf4, action: use-support, facts: {therms_needed: 3, therms: 2}}
  expect: {verdict: illegal, cites: [J3d, J4a, J4b, J4]}
- id: hf4-use-support-three-therms-move-and-prospect
  title: Three Therms move and prospect
  move: {ruleset: hf4, action: use-support, facts: {therms_needed: 3, other_therms_needed: 2, therms: 3, stated_therms: 3}}
  expect: {verdict: legal, cites: [J4c, J1d]}
- id: hf4-use-support-too-few-therms-for-the-other-chain
  title: Too few Therms for the other chain
  move: {ruleset: hf4, action: use-support, facts: {therms_needed: 1, other_therms_needed: 2, therms: 1}}
  expect: {verdict: illegal, cites: [J4b]}
- id: hf4-use-support-no-therms-to-industrialize
  title: No Therms to industrialize
  move: {ruleset: hf4, action: use-support, facts: {therms_needed: 3, therms: 0, purpose: industrialize}}
  expect: {verdict: legal, cites: [J2d]}
- id: hf4-use-support-no-factory-without-supports
  title: No Factory without supports
  move: {ruleset: hf4, action: use-support, facts: {operational: false, purpose: industrialize}}
  expect: {verdict: illegal, cites: [J2d]}
- id: hf4-use-support-an-afterburn-cools-the-thruster
  title: An afterburn cools the thruster
  move: {ruleset: hf4, action: use-support, facts: {therms_needed: 1, therms: 0, afterburn: true, purpose: move}}
  expect: {verdict: legal, cites: [J4d]}
- id: hf4-use-support-an-afterburn-cools-no-robonaut
  title: An afterburn cools no robonaut
  move: {ruleset: hf4, action: use-support, facts: {therms_needed: 1, therms: 0, afterburn: true, purpose: prospect-or-refuel}}
  expect: {verdict: illegal, cites: [J4d, J4c]}
- id: hf4-use-support-a-card-is-sold-without-supports
  title: A card is sold without supports
  move: {ruleset: hf4, action: use-support, facts: {operational: false, purpose: sell}}
  expect: {verdict: legal, cites: [J2]}
- id: hf4-orient-radiator-a-radiator-does-not-grow-back
  title: A radiator does not grow back
  move: {ruleset: hf4, action: orient-radiator, facts: {heavy: true, occasion: at-will}}
  expect: {verdict: illegal, cites: [J4e]}
- id: hf4-orient-radiator-light-from-the-start
  title: Light from the start
  move: {ruleset: hf4, action: orient-radiator, facts: {heavy: false, occasion: boost}}
  expect: {verdict: legal, cites: [J4e]}
- id: hf4-orient-radiator-a-used-heatsink-fountain
  title: A used heatsink fountain
  move: {ruleset: hf4, action: orient-radiator, facts: {heavy: true, occasion: boost, heatsink_fountain: true, has_cooled: true}}
  expect: {verdict: illegal, cites: [J4e]}
- id: hf4-core-059
  title: The same Therms move and prospect
  move: {ruleset: hf4, action: use-support, without: [module-1, module-2, module-3, futures], facts: {purpose: prospect-or-refuel, therms: 3, therms_needed: 3, other_therms_needed: 3}}
  expect: {verdict: legal, cites: ["J4c"], figures: {therms: 3}}
  figure_names: {therms_needed: therms}
- id: hf4-use-support-the-example-of-one-robonaut-for-both-uses
  title: The example of one robonaut for both uses
  move: {ruleset: hf4, action: use-support, without: [module-1, module-2, module-3, futures], facts: {therms_needed: 2, other_therms_needed: 2, therms: 2, stated_therms: 2}}
  expect: {verdict: legal, cites: [J4c]}
