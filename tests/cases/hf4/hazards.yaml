# Model-written cases.
- id: hf4-hazard-roll-a-1-crashes
  title: A 1 crashes
  move: {ruleset: hf4, action: hazard-roll, facts: {roll: 1, stated_crashed: false}}
  expect: {verdict: illegal, cites: [H7]}
- id: hf4-hazard-roll-a-2-passes
  title: A 2 passes
  move: {ruleset: hf4, action: hazard-roll, facts: {roll: 2}}
  expect: {verdict: legal, cites: [H7], figures: {crashed: false}}
- id: hf4-hazard-roll-finao-in-place-of-the-roll
  title: FINAO in place of the roll
  move: {ruleset: hf4, action: hazard-roll, facts: {paid: 4}}
  expect: {verdict: legal, cites: [H7e], figures: {crashed: false, cost: 4}}
- id: hf4-hazard-roll-finao-after-the-roll
  title: FINAO after the roll
  move: {ruleset: hf4, action: hazard-roll, facts: {roll: 1, after_rolling: true}}
  expect: {verdict: illegal, cites: [H7e]}
- id: hf4-hazard-roll-an-epic-hazard-is-rolled-alike
  title: An Epic Hazard is rolled alike
  move: {ruleset: hf4, action: hazard-roll, facts: {roll: 3, hazard: epic}}
  expect: {verdict: legal, cites: [H7d]}
- id: hf4-pay-finao-open-source-pays-3
  title: Open Source pays 3
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-2, module-3, futures], facts: {privilege: open-source, paid: 3}}
  expect: {verdict: legal, cites: [B6a]}
- id: hf4-pay-finao-open-source-pays-4-in-anarchy
  title: Open Source pays 4 in Anarchy
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-2, module-3, futures], facts: {privilege: open-source, politics: anarchy, paid: 3}}
  expect: {verdict: illegal, cites: [H7e], figures: {cost: 4}}
- id: hf4-pay-finao-open-source-doubled
  title: Open Source doubled
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, open_source: true, isotope_produced: true}}
  expect: {verdict: legal, cites: [3B5a], figures: {cost: 6}}
- id: hf4-pay-finao-no-finao-for-a-glitch-roll
  title: No FINAO for a Glitch Roll
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-2, module-3, futures], facts: {hazard: glitch}}
  expect: {verdict: illegal, cites: [H7e]}
- id: hf4-pay-finao-no-finao-in-a-war-of-independence
  title: No FINAO in a War of Independence
  move: {ruleset: hf4, action: pay-finao, without: [module-3], facts: {politics: war}}
  expect: {verdict: illegal, cites: [H7e, 1D2c]}
- id: hf4-radiation-roll-a-result-equal-to-the-rad-hardness
  title: A result equal to the rad-hardness
  move: {ruleset: hf4, action: radiation-roll, facts: {roll: 6, net_thrust: 2, sunspot: blue, rad_hardness: 4}}
  expect: {verdict: legal, cites: [H10, B2j], figures: {result: 4, decommissioned: false}}
- id: hf4-radiation-roll-season-red-adds-2
  title: Season red adds 2
  move: {ruleset: hf4, action: radiation-roll, facts: {roll: 5, net_thrust: 2, sunspot: red, rad_hardness: 4, stated_decommissioned: false}}
  expect: {verdict: illegal, cites: [H10b], figures: {result: 5, radiation_odds: 1/3}}
- id: hf4-radiation-roll-negative-thrust-is-not-subtracted
  title: Negative thrust is not subtracted
  move: {ruleset: hf4, action: radiation-roll, facts: {roll: 3, net_thrust: -2, sunspot: yellow, stated_result: 5}}
  expect: {verdict: illegal, cites: [H10], figures: {result: 3}}
- id: hf4-radiation-roll-the-season-is-asked
  title: The season is asked
  move: {ruleset: hf4, action: radiation-roll, facts: {roll: 5, net_thrust: 2, rad_hardness: 4, stated_hit: false}}
  expect: {verdict: needs-facts, cites: [H10], asks: sunspot}
- id: hf4-radiation-roll-a-heavy-radiator-turns-light-in-a-belt
  title: A heavy radiator turns light in a belt
  move: {ruleset: hf4, action: radiation-roll, facts: {roll: 6, net_thrust: 1, sunspot: blue, rad_hardness: 1, heavy: true}}
  expect: {verdict: legal, cites: [H10c, E7d], figures: {hit: true, decommissioned: false}}
- id: hf4-radiation-roll-no-paying-off-a-belt
  title: No paying off a belt
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [H10a]}
- id: hf4-radiation-roll-no-skipping-a-belt
  title: No skipping a belt
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {skips_roll: true}}
  expect: {verdict: illegal, cites: [H10]}
- id: hf4-core-019
  title: FINAO for a factory-assist
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {player: yellow, approach: direct, aqua: 4, paid: 4, site: {factory: you, factory_assist: true, colony: false}}}
  expect: {verdict: legal, cites: ["H7c|H7|H6c", "H7e"], figures: {cost: 4}}
- id: hf4-core-025
  title: Open Source for two Hazards
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: green, privilege: open-source, politics: peace, aqua: 6, paid: 6, route: [{kind: hazard}, {kind: hazard}]}}
  expect: {verdict: legal, cites: ["H7e|B6a"], figures: {cost: 6}}
- id: hf4-core-031
  title: Rad-hardness 3 withstands a 3
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {sunspot: yellow, net_thrust: 2, roll: 5, rad_hardness: 3, stated_decommissioned: false}}
  expect: {verdict: legal, cites: ["H10"], figures: {result: 3}}
  figure_names: {radiation: result}
- id: hf4-core-032
  title: Season red is forgotten
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {sunspot: red, net_thrust: 3, roll: 5, rad_hardness: 3, stated_decommissioned: false}}
  expect: {verdict: illegal, cites: ["H10b"], figures: {result: 4}}
  figure_names: {radiation: result}
- id: hf4-core-033
  title: Aqua for a Belt Roll
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-2, module-3, futures], facts: {player: red, hazard: radiation, aqua: 12, paid: 4}}
  expect: {verdict: illegal, cites: ["H10a"]}
- id: hf4-core-034
  title: A heavy radiator stays, turned light
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {sunspot: blue, net_thrust: 1, roll: 4, rad_hardness: 1, heavy: true, stated_decommissioned: false}}
  expect: {verdict: legal, cites: ["H10c|E7d"], figures: {result: 3}}
  figure_names: {radiation: result}
- id: hf4-core-108
  title: No FINAO in War without a petition
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-2, futures], facts: {politics: war, player: white, aqua: 10, paid: 4, petitions: false, delegates: [{ideology: individuality, color: gray, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: ["3D5e"]}
- id: hf4-radiation-roll-a-whole-stack-passes-a-belt
  title: A whole Stack passes a belt
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {roll: 5, net_thrust: 2, sunspot: yellow, rad_hardnesses: [3, 4, 6], stated_cards_lost: 0}}
  expect: {verdict: legal, cites: [H10]}
- id: hf4-radiation-roll-a-belt-takes-each-weaker-card
  title: A belt takes each weaker card
  move: {ruleset: hf4, action: radiation-roll, without: [module-1, module-2, module-3, futures], facts: {roll: 6, net_thrust: 1, sunspot: yellow, rad_hardnesses: [3, 4, 6], stated_cards_lost: 1}}
  expect: {verdict: illegal, cites: [H10], figures: {cards_lost: 2}}
- id: hf4-pay-finao-an-assists-roll-is-a-hazard-roll
  title: An assist's roll is a Hazard Roll
  move: {ruleset: hf4, action: pay-finao, without: [module-1, module-2, module-3, futures], facts: {hazard: factory-assist, paid: 4, aqua: 4}}
  expect: {verdict: legal, cites: [H7c, H7e]}
