# Model-written cases.
- id: hf4-declare-combat-enemies-in-anarchy
  title: Enemies in Anarchy
  move: {ruleset: hf4, action: declare-combat, facts: {politics: anarchy, relation: enemy}}
  expect: {verdict: legal, cites: [3D8, 3Da], figures: {bribe_cost: 0}}
- id: hf4-declare-combat-not-in-peace
  title: Not in peace
  move: {ruleset: hf4, action: declare-combat, facts: {politics: peace, relation: enemy}}
  expect: {verdict: illegal, cites: [3D8]}
- id: hf4-declare-combat-not-an-ally
  title: Not an ally
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: ally}}
  expect: {verdict: illegal, cites: [3D8, 3Da]}
- id: hf4-declare-combat-not-after-the-war
  title: Not after the War
  move: {ruleset: hf4, action: declare-combat, facts: {politics: space-empire, relation: enemy}}
  expect: {verdict: illegal, cites: [3F4a]}
- id: hf4-declare-combat-not-in-a-republics-anarchy
  title: Not in a Republic's Anarchy
  move: {ruleset: hf4, action: declare-combat, facts: {politics: anarchy-in-republic, relation: enemy}}
  expect: {verdict: illegal, cites: [3F5a]}
- id: hf4-declare-combat-an-empires-anarchy-for-a-bribe
  title: An Empire's Anarchy for a bribe
  move: {ruleset: hf4, action: declare-combat, facts: {politics: anarchy-in-empire, relation: ally, bribe_paid: true}}
  expect: {verdict: legal, cites: [3F5b], figures: {bribe_cost: 1}}
- id: hf4-declare-combat-and-not-without
  title: And not without
  move: {ruleset: hf4, action: declare-combat, facts: {politics: anarchy-in-empire, relation: enemy, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3F5b]}
- id: hf4-declare-combat-piracy-in-peace
  title: Piracy in peace
  move: {ruleset: hf4, action: declare-combat, with: [piracy], facts: {politics: peace, relation: enemy}}
  expect: {verdict: legal, cites: [3Ac], figures: {bribe_cost: 0}}
- id: hf4-declare-combat-piracy-on-an-ally
  title: Piracy on an ally
  move: {ruleset: hf4, action: declare-combat, with: [piracy], facts: {politics: war, relation: ally, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3Ac], remedy: {bribe_paid: true}}
- id: hf4-declare-combat-piracy-paid
  title: Piracy paid
  move: {ruleset: hf4, action: declare-combat, with: [piracy], facts: {politics: war, relation: ally, bribe_paid: true}}
  expect: {verdict: legal, cites: [3Ac], figures: {bribe_cost: 1}}
- id: hf4-declare-combat-the-age-of-piracy-always-costs
  title: The Age of Piracy always costs
  move: {ruleset: hf4, action: declare-combat, with: [age-of-piracy], facts: {politics: peace, relation: enemy, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-declare-combat-the-age-of-piracy-paid
  title: The Age of Piracy paid
  move: {ruleset: hf4, action: declare-combat, with: [age-of-piracy], facts: {politics: peace, relation: ally, bribe_paid: true}}
  expect: {verdict: legal, cites: [3Ad]}
- id: hf4-declare-combat-not-in-future-wars
  title: Not in Future Wars
  move: {ruleset: hf4, action: declare-combat, with: [modified-future-wars], facts: {politics: war, relation: enemy}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-declare-combat-not-in-leo
  title: Not in LEO
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, leo: true}}
  expect: {verdict: illegal, cites: [3Ea, 3D8f]}
- id: hf4-declare-combat-not-under-water
  title: Not under water
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, submarine: true}}
  expect: {verdict: illegal, cites: [3D8f]}
- id: hf4-declare-combat-not-under-a-white-flag
  title: Not under a white flag
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, white_flag: true}}
  expect: {verdict: illegal, cites: [3B4c]}
- id: hf4-declare-combat-not-the-hospital
  title: Not the hospital
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, cancer_hospital: true}}
  expect: {verdict: illegal, cites: [3E9d]}
- id: hf4-declare-combat-not-a-beehive
  title: Not a Beehive
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, beehive_ark: true, site.size: 1}}
  expect: {verdict: illegal, cites: [3F2d]}
- id: hf4-declare-combat-a-larger-site
  title: A larger Site
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, beehive_ark: true, site.size: 2}}
  expect: {verdict: legal, cites: [3F2d]}
- id: hf4-declare-combat-allies-wait
  title: Allies wait
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, joins_ally: true}}
  expect: {verdict: illegal, cites: [3D8c]}
- id: hf4-declare-combat-once-a-turn
  title: Once a Turn
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, space_attacked: true}}
  expect: {verdict: illegal, cites: [3D8a]}
- id: hf4-declare-combat-one-space
  title: One Space
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, spaces: 2}}
  expect: {verdict: illegal, cites: [3D8b]}
- id: hf4-declare-combat-the-example-of-switching-targets
  title: The example of switching targets
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, switches_target: true}}
  expect: {verdict: illegal, cites: [3D8e]}
- id: hf4-declare-combat-movement-first
  title: Movement first
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: enemy, moves_later: true}}
  expect: {verdict: illegal, cites: [3D8a]}
- id: hf4-combat-order-the-defender
  title: The defender
  move: {ruleset: hf4, action: combat-order, facts: {raygun: false, stated_first: attacker}}
  expect: {verdict: illegal, cites: [3D8e], figures: {first: defender}}
- id: hf4-combat-order-a-raygun
  title: A raygun
  move: {ruleset: hf4, action: combat-order, facts: {raygun: true}}
  expect: {verdict: legal, cites: [3D8e, 3E3a], figures: {first: attacker}}
- id: hf4-combat-order-the-raygun-is-asked
  title: The raygun is asked
  move: {ruleset: hf4, action: combat-order, facts: {stated_first: attacker}}
  expect: {verdict: needs-facts, cites: [3D8e], asks: raygun}
- id: hf4-combat-order-jammers
  title: Jammers
  move: {ruleset: hf4, action: combat-order, facts: {player: red, jammers: true}}
  expect: {verdict: legal, cites: [3D6a], figures: {first: attacker}}
- id: hf4-combat-order-no-jammers-in-defense
  title: No jammers in defense
  move: {ruleset: hf4, action: combat-order, facts: {player: red, jammers: true, role: defender}}
  expect: {verdict: illegal, cites: [3D6a]}
- id: hf4-combat-order-no-jammers-without-a-home
  title: No jammers without a home
  move: {ruleset: hf4, action: combat-order, facts: {player: red, jammers: true, home: none}}
  expect: {verdict: illegal, cites: [3A3h]}
- id: hf4-combat-order-the-example-of-the-sneak-attack
  title: The example of the sneak attack
  move: {ruleset: hf4, action: combat-order, facts: {player: red, opponent: green, defection: this-turn, sneak_attack: true, bribe_paid: true}}
  expect: {verdict: legal, cites: [3B3c, 3D1a], says: a sneak attack on a former ally, figures: {first: attacker, bribe_cost: 1}}
- id: hf4-combat-order-a-sneak-attack-unpaid
  title: A sneak attack unpaid
  move: {ruleset: hf4, action: combat-order, facts: {player: red, defection: this-turn, sneak_attack: true, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3D1a]}
- id: hf4-combat-order-purple-sneaks-for-free
  title: Purple sneaks for free
  move: {ruleset: hf4, action: combat-order, facts: {player: purple, defection: this-turn, sneak_attack: true, bribe_paid: false}}
  expect: {verdict: legal, cites: [3D6f], figures: {bribe_cost: 0}}
- id: hf4-combat-order-no-sneak-attack-after-a-surrender
  title: No sneak attack after a surrender
  move: {ruleset: hf4, action: combat-order, facts: {defection: forced, sneak_attack: true}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-combat-order-the-example-of-the-glitched-freighter
  title: The example of the glitched Freighter
  move: {ruleset: hf4, action: combat-order, facts: {glitched: true, stated_glitch_roll: true}}
  expect: {verdict: legal, cites: [3D8d], figures: {glitch_roll: true}}
- id: hf4-hold-fire-war-compels
  title: War compels
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated}}
  expect: {verdict: illegal, cites: [3D8g]}
- id: hf4-hold-fire-anarchy-does-not
  title: Anarchy does not
  move: {ruleset: hf4, action: hold-fire, facts: {politics: anarchy, range: colocated}}
  expect: {verdict: legal, cites: [3C4]}
- id: hf4-hold-fire-nor-anarchy-in-war
  title: Nor Anarchy in War
  move: {ruleset: hf4, action: hold-fire, facts: {politics: anarchy-in-war, range: colocated}}
  expect: {verdict: legal, cites: [3C3]}
- id: hf4-hold-fire-nor-piracy
  title: Nor Piracy
  move: {ruleset: hf4, action: hold-fire, with: [piracy], facts: {politics: war, range: colocated}}
  expect: {verdict: legal, cites: [3Ac]}
- id: hf4-hold-fire-nor-the-age-of-piracy
  title: Nor the Age of Piracy
  move: {ruleset: hf4, action: hold-fire, with: [age-of-piracy], facts: {politics: war, range: colocated}}
  expect: {verdict: legal, cites: [3Ad], says: never mandatory}
- id: hf4-hold-fire-nor-future-wars
  title: Nor Future Wars
  move: {ruleset: hf4, action: hold-fire, with: [modified-future-wars], facts: {politics: war, range: colocated}}
  expect: {verdict: legal, cites: [3Ae]}
- id: hf4-hold-fire-ranged-fire-is-optional
  title: Ranged fire is optional
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: adjacent, others_fire: true}}
  expect: {verdict: legal, cites: ["3E3"]}
- id: hf4-hold-fire-so-is-a-kamikaze
  title: So is a kamikaze
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: kamikaze, others_fire: true}}
  expect: {verdict: legal, cites: [3D8g, 3E1b]}
- id: hf4-hold-fire-but-not-a-dive-bomber
  title: But not a dive-bomber
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: kamikaze, dive_bomb: true}}
  expect: {verdict: illegal, cites: [3E5e]}
- id: hf4-hold-fire-all-weapons-or-none
  title: All weapons or none
  move: {ruleset: hf4, action: hold-fire, facts: {politics: anarchy, range: colocated, others_fire: true}}
  expect: {verdict: illegal, cites: [3E1b, 3E]}
- id: hf4-hold-fire-a-defender-in-anarchy
  title: A defender in Anarchy
  move: {ruleset: hf4, action: hold-fire, facts: {politics: anarchy, range: colocated, role: defender}}
  expect: {verdict: undecidable, cites: [3E1b]}
- id: hf4-hold-fire-unarmed
  title: Unarmed
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, armed: false}}
  expect: {verdict: legal, cites: [3D8g], says: able to fire}
- id: hf4-cross-hold-mirror
  title: A mirror with no Powersat need not fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, player: red, weapon: fighting-mirror, powersat: false}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-hold-green-mirror
  title: Green's mirror must fire even with no Powersat
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, player: green, weapon: fighting-mirror, powersat: false}}
  expect: {verdict: illegal, cites: ["3D8g"]}
- id: hf4-cross-hold-soft
  title: A card of rad-hardness 7 has no gun to fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, weapon: gun, gun_rad_hardness: 7}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-hold-eclipsed
  title: A raygun in a Dyson Bubble's shade need not fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, weapon: raygun, solar_powered: true, dyson_bubble: true}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-combat-order-jammers-locked
  title: No Home Bernal, no jammers
  move: {ruleset: hf4, action: combat-order, facts: {player: red, jammers: true, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-036
  title: A sneak attack
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, player: green, opponent: gray, defection: this-turn, bribes: 1, bribe_paid: true, raygun: false, sneak_attack: true, stated_first: attacker}}
  expect: {verdict: legal, cites: [3B3c], figures: {bribe_cost: 1}}
  figure_names: {bribes: bribe_cost}
- id: hf4-038
  title: None after a surrender
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, player: green, opponent: gray, defection: forced, bribes: 1, bribe_paid: true, raygun: false, sneak_attack: true, stated_first: attacker}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-063
  title: Piracy across the blocs is free
  move: {ruleset: hf4, action: declare-combat, with: [piracy], facts: {politics: peace, player: green, opponent: yellow, bribe_paid: false}}
  expect: {verdict: legal, cites: [3Ac], figures: {bribe_cost: 0}}
  figure_names: {bribes: bribe_cost}
- id: hf4-049
  title: No jammers in defense
  move: {ruleset: hf4, action: combat-order, without: [module-2], facts: {politics: war, player: red, opponent: yellow, role: defender, raygun: true, jammers: true, stated_first: defender}}
  expect: {verdict: illegal, cites: [3D6a]}
- id: hf4-066
  title: Anarchy in War
  move: {ruleset: hf4, action: hold-fire, facts: {politics: anarchy-in-war, player: green, opponent: yellow, range: colocated, weapon: gun, target: space}}
  expect: {verdict: legal, cites: [3C3]}
- id: hf4-combat-order-right-first
  title: A right claim stands (First to fire)
  move: {ruleset: hf4, action: combat-order, facts: {raygun: true, stated_first: attacker}}
  expect: {verdict: legal, cites: [3D8e], says: 'First to fire: attacker, as stated'}
- id: hf4-r1-02
  title: In the Age of Piracy every attack costs a bribe
  move:
    ruleset: hf4
    action: declare-combat
    with: [age-of-piracy]
    facts: {player: red, opponent: green, raygun: true, bribes: 0, bribe_paid: false}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-r1-03
  title: A pirate pays nothing to a victim of the other bloc
  move:
    ruleset: hf4
    action: declare-combat
    with: [piracy]
    facts: {politics: peace, player: red, opponent: yellow, raygun: true, bribe_paid: false}
  expect: {verdict: legal, cites: ["3Ac"]}
- id: hf4-r2-25
  title: A heroism chit pays for piracy within a bloc
  move:
    ruleset: hf4
    action: declare-combat
    with: [piracy]
    facts: {politics: peace, player: red, opponent: green, raygun: yes, bribes: 0, heroism_chits: 1,
            bribe_paid: yes}
  expect: {verdict: legal, cites: ["3Ac", "3B1a"]}
- id: hf4-r2-30
  title: Anarchy in a Space Empire makes each attack cost a bribe
  move:
    ruleset: hf4
    action: declare-combat
    facts: {politics: anarchy-in-empire, player: red, opponent: white, raygun: yes, bribe_paid: no}
  expect: {verdict: illegal, cites: ["3F5b", "3Ad"]}
- id: hf4-r3-20
  title: Jammers are locked without a Home Bernal
  move:
    ruleset: hf4
    action: combat-order
    facts: {politics: war, player: red, opponent: yellow, home: none, raygun: false, jammers: true, crew_or_bernal: true, stated_first: attacker}
  expect: {verdict: illegal, cites: ["3D6|3A3h|3E9a"]}
- id: hf4-r3-26
  title: Jammers need a Crew or Bernal in the battle
  move:
    ruleset: hf4
    action: combat-order
    facts: {politics: war, player: red, opponent: yellow, home: home-bernal, range: colocated, raygun: false, jammers: true, crew_or_bernal: false, stated_first: attacker}
  expect: {verdict: illegal, cites: ["3D6a|3D8e"]}
- id: hf4-hold-fire-ally
  title: An attacker's ally is ordered to fire, and also forbidden to
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: gun, gun_rad_hardness: 8, relation: enemy, joins_ally: true}}
  expect: {verdict: legal, cites: [3E1b, 3D8c]}
- id: hf4-hold-gun-dive-bomber
  title: A dive-bomber may neither fire its gun nor hold it
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: gun, gun_rad_hardness: 8, dive_bomb: true}}
  expect: {verdict: legal, cites: [3E1b]}
- id: hf4-mirror-on-site-must-fire
  title: A mirror on a Site is ordered to fire
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: fighting-mirror, target: site, powersat: true}}
  expect: {verdict: legal, cites: [3E3c, 3D8g]}
- id: hf4-hold-manned-diver
  title: Red need not ram with Humans aboard
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: kamikaze, dive_bomb: true, humans_aboard: true, player: red}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-hold-stone-no-bribe
  title: A dropstone with no bribe to pay need not strike
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: dropstone, bribes: 0, player: red}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-future-wars-no-dive
  title: No dive-bomber must attack in a variant without combat
  move: {ruleset: hf4, action: hold-fire, with: [modified-future-wars], facts: {politics: war, range: colocated, dive_bomb: true}}
  expect: {verdict: legal, cites: [3Ae]}
- id: hf4-hold-fire-nobody-must-fire-back-at-an-ally
  title: Nobody must fire back at an ally
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, relation: ally, role: defender}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-hold-fire-a-dive-bomber-may-spare-an-ally
  title: A dive-bomber may spare an ally
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, relation: ally, dive_bomb: true}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-hold-fire-purple-cannot-pay-for-its-humans-so-need-not-dive
  title: Purple cannot pay for its Humans, so need not dive
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, dive_bomb: true, humans_aboard: true, player: purple, bribes: 0}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-hold-fire-a-defender-keeps-its-dropstone
  title: A defender keeps its dropstone
  move: {ruleset: hf4, action: hold-fire, facts: {politics: war, range: colocated, weapon: dropstone, role: defender}}
  expect: {verdict: legal, cites: [3D8g]}
- id: hf4-declare-combat-a-sneak-attack-asks-when-you-defected
  title: A sneak attack asks when you defected
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, relation: former-ally, sneak_attack: true, bribe_paid: true}}
  expect: {verdict: needs-facts, asks: defection, cites: [3B3c]}
- id: hf4-declare-combat-nobody-defects-in-the-empire
  title: Nobody defects in the Empire
  move: {ruleset: hf4, action: declare-combat, facts: {politics: anarchy-in-empire, sneak_attack: true, defection: this-turn, bribe_paid: true, relation: enemy}}
  expect: {verdict: illegal, cites: [3D1a]}
- id: hf4-declare-combat-a-defender-makes-no-sneak-attack
  title: A defender makes no sneak attack
  move: {ruleset: hf4, action: declare-combat, facts: {politics: war, sneak_attack: true, defection: this-turn, bribe_paid: true, relation: enemy, role: defender}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-handle-prisoners-without-module-2-no-prisoner-is-a-colonist
  title: Without Module 2 no prisoner is a Colonist
  move: {ruleset: hf4, action: handle-prisoners, without: [module-2], facts: {treatment: release, crew: false}}
  expect: {verdict: illegal, cites: [A2d]}
- id: hf4-claim-victory-without-module-2-nothing-is-unanchored
  title: Without Module 2 nothing is unanchored
  move: {ruleset: hf4, action: claim-victory, without: [module-2], facts: {harm: unanchor}}
  expect: {verdict: illegal, cites: [A2d]}
