# Model-written cases.
- id: hf4-firing-result-no-firing-table-without-combat
  title: No firing table without combat
  move: {ruleset: hf4, action: firing-result, with: [modified-future-wars], facts: {weapon: gun, target: space, fire_value: 2}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-apply-hit-no-hits-without-combat
  title: No hits without combat
  move: {ruleset: hf4, action: apply-hit, with: [modified-future-wars], facts: {effect: damage}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-genocide-no-genocide-without-combat
  title: No genocide without combat
  move: {ruleset: hf4, action: genocide, with: [modified-future-wars], facts: {player: red}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-hold-fire-no-defender-must-fire-in-future-wars
  title: No defender must fire in Future Wars
  move: {ruleset: hf4, action: hold-fire, with: [modified-future-wars], facts: {politics: war, range: colocated, role: defender}}
  expect: {verdict: legal, cites: [3Ae]}
- id: hf4-hold-fire-a-pirate-without-a-bribe-need-not-dive
  title: A pirate without a bribe need not dive
  move: {ruleset: hf4, action: hold-fire, with: [age-of-piracy], facts: {politics: peace, range: colocated, dive_bomb: true, bribes: 0}}
  expect: {verdict: legal, cites: [3Ad]}
- id: hf4-hold-fire-nor-need-one-dive-on-an-ally
  title: Nor need one dive on an ally
  move: {ruleset: hf4, action: hold-fire, with: [piracy], facts: {politics: war, range: colocated, relation: ally, dive_bomb: true, bribes: 0}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-declare-combat-no-sneak-attack-in-the-age-of-piracy
  title: No sneak attack in the Age of Piracy
  move: {ruleset: hf4, action: declare-combat, with: [age-of-piracy], facts: {politics: peace, sneak_attack: true, defection: this-turn, bribe_paid: true, relation: enemy}}
  expect: {verdict: illegal, cites: [3D1a]}
- id: hf4-sabotage-no-sabotage-in-future-wars
  title: No sabotage in Future Wars
  move: {ruleset: hf4, action: sabotage, with: [modified-future-wars], facts: {kind: hazard, bribe_paid: true}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-truce-no-truce-in-future-wars
  title: No truce in Future Wars
  move: {ruleset: hf4, action: truce, with: [modified-future-wars], facts: {player: white, shares: [4], honor_petition: true}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-handle-prisoners-no-prisoners-without-combat
  title: No prisoners without combat
  move: {ruleset: hf4, action: handle-prisoners, with: [modified-future-wars], facts: {treatment: parade}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-destroy-dropstone-no-dropstone-to-destroy-without-combat
  title: No dropstone to destroy without combat
  move: {ruleset: hf4, action: destroy-dropstone, with: [modified-future-wars], facts: {starship: true}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-keep-delegate-no-dismissal-in-future-wars
  title: No dismissal in Future Wars
  move: {ruleset: hf4, action: keep-delegate, with: [modified-future-wars], facts: {politics: war, player: green, ideology: unity}}
  expect: {verdict: legal, cites: [3Ae]}
- id: hf4-set-up-no-extremist-is-set-up-in-future-wars
  title: No extremist is set up in Future Wars
  move: {ruleset: hf4, action: set-up, with: [modified-future-wars], facts: {delegate_color: red, delegate_on_chit: true, ideology: freedom}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-set-up-the-delegate-starts-off-the-chit-in-future-wars
  title: The delegate starts off the chit in Future Wars
  move: {ruleset: hf4, action: set-up, with: [modified-future-wars], facts: {delegate_color: red, delegate_on_chit: false, ideology: freedom}}
  expect: {verdict: legal, cites: [O1b]}
- id: hf4-end-game-no-space-lord-in-future-wars
  title: No space lord in Future Wars
  move: {ruleset: hf4, action: end-game, with: [modified-future-wars], facts: {won_war_this_turn: true, has_extremist: true}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-event-with-piracy-war-forces-no-combat
  title: With Piracy, War forces no combat
  move: {ruleset: hf4, action: event, with: [piracy], facts: {event: war, politics: peace, stated_combat_optional: true}}
  expect: {verdict: legal, cites: [3Ac]}
- id: hf4-event-nor-do-future-wars
  title: Nor do Future Wars
  move: {ruleset: hf4, action: event, with: [modified-future-wars], facts: {event: war, politics: peace, stated_combat_optional: false}}
  expect: {verdict: illegal, cites: [3C3]}
- id: hf4-use-ability-no-faction-weapon-without-combat
  title: No faction weapon without combat
  move: {ruleset: hf4, action: use-ability, with: [modified-future-wars], facts: {ability: faction-weapon, politics: war}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-pay-finao-no-et-home-doubles-finao-in-the-age-of-piracy
  title: No ET Home doubles FINAO in the Age of Piracy
  move: {ruleset: hf4, action: pay-finao, with: [age-of-piracy], facts: {politics: peace, et_home_anchored: true, paid: 8}}
  expect: {verdict: illegal, cites: [3F1]}
- id: hf4-anchor-no-corrupt-delegate-to-redeem-in-the-age-of-piracy
  title: No corrupt delegate to redeem in the Age of Piracy
  move: {ruleset: hf4, action: anchor, with: [age-of-piracy], facts: {politics: peace, corrupt_white_delegates: 1, player: white}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-fly-no-interception-in-future-wars
  title: No interception in Future Wars
  move: {ruleset: hf4, action: fly, with: [modified-future-wars], facts: {politics: war, space: rocket, relation: enemy}}
  expect: {verdict: legal, cites: [3Ae]}
- id: hf4-score-no-war-result-in-the-age-of-piracy
  title: No War result in the Age of Piracy
  move: {ruleset: hf4, action: score, with: [age-of-piracy], facts: {result: loyalist, active_law: centrist}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-score-no-corrupt-delegate-is-scored-in-the-age-of-piracy
  title: No corrupt delegate is scored in the Age of Piracy
  move: {ruleset: hf4, action: score, with: [age-of-piracy], facts: {result: no-war, active_law: centrist, own_delegates: 2, corrupt_delegates: 1}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-decommission-no-combat-loss-in-future-wars
  title: No combat loss in Future Wars
  move: {ruleset: hf4, action: decommission, with: [modified-future-wars], facts: {cause: combat, component: thruster}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-transfer-cargo-no-dropstone-stack-in-future-wars
  title: No dropstone Stack in Future Wars
  move: {ruleset: hf4, action: transfer-cargo, with: [modified-future-wars], facts: {change: decommission-cards}}
  expect: {verdict: illegal, cites: [3Ae]}
