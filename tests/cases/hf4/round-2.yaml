# Model-written disputes, drawn from the book before the rules were read.

- id: hf4-r2-01
  title: A Loyalist win doubles glory and voids bribes; a damaged Factory keeps its stock price
  move:
    ruleset: hf4
    action: score
    facts: {result: loyalist, claim_disks: 4, factories: [{stock_price: 8, damaged: yes}, {stock_price: 5},
            {stock_price: 5}], colonies: [{location: astrobiology}], other_tokens: 1, printed_glory: 3,
            bribes: 2, stated_vp: 33}
  expect: {verdict: legal, cites: ["3G1|3G", "3E7g|3G"], figures: {vp: 33}}

- id: hf4-r2-02
  title: A truce flattens stock prices and doubles bribes
  move:
    ruleset: hf4
    action: score
    facts: {result: truce, claim_disks: 3, factories: [{stock_price: 8}, {stock_price: 4}, {stock_price: 4}],
            own_delegates: 2, corrupt_delegates: 1, bribes: 3, printed_glory: 2, stated_vp: 31,
            stated_stock_vp: 16}
  expect: {verdict: illegal, cites: ["3G1|3G"], figures: {vp: 21}}

- id: hf4-r2-03
  title: Individuality scores hazards and bribes beside a doubled stock price
  move:
    ruleset: hf4
    action: score
    facts: {result: independence, active_law: individuality, claim_disks: 2, factories: [{stock_price: 8,
            elevator: yes}], own_delegates: 1, bribes: 2, hazardous_tokens: 2, stated_vp: 26}
  expect: {verdict: legal, cites: ["3G1"], figures: {vp: 26}}

- id: hf4-r2-04
  title: Equality passes over corrupt delegates
  move:
    ruleset: hf4
    action: score
    facts: {result: independence, active_law: equality, claim_disks: 2, factories: [], own_delegates: 5,
            corrupt_delegates: 2, bribes: 0, stated_vp: 10}
  expect: {verdict: illegal, cites: ["3G1", "3G|3D2"], figures: {vp: 8}}

- id: hf4-r2-05
  title: An Independence score waits for the final Law
  move:
    ruleset: hf4
    action: score
    facts: {result: independence, claim_disks: 3, factories: [{stock_price: 5}, {stock_price: 5}], own_delegates: 1,
            bribes: 1, stated_vp: 19}
  expect: {verdict: needs-facts, cites: ["3G1"]}

- id: hf4-r2-06
  title: Gold beads break the tie
  move:
    ruleset: hf4
    action: break-tie
    facts: {aqua: 23, opponent_aqua: 4, opponent_gold_beads: 2, stated_winner: you}
  expect: {verdict: illegal, cites: ["3G1"]}

- id: hf4-r2-07
  title: A Mass Beam gun rolls one die and ignores Crash Hazards
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, weapon: gun, mass_beam: yes, gun_rad_hardness: 8, range: adjacent,
            target: site, manned: yes, colony_on_factory: yes, crash_hazards: 2, roll: 4, stated_fire_value: 4,
            stated_effects: [collateral, damage]}
  expect: {verdict: legal, cites: ["3F2b", "3E2|3E3b"], figures: {fire_value: 4}}

- id: hf4-r2-08
  title: A Crash Hazard drops gray goo between the table and its example
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: gray, opponent: yellow, home: home-bernal, weapon: raygun, gray_goo: yes,
            bribe_paid: yes, isru: 3, range: adjacent, target: site, manned: yes, colony_on_factory: yes,
            crash_hazards: 1, roll: 11, stated_factory: damaged}
  expect: {verdict: undecidable, cites: ["3E2", "3E3a"], figures: {fire_value: 6}}

- id: hf4-r2-09
  title: A zap fails against equal rad-hardness
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, weapon: raygun, isru: 2, target: space, roll: 7,
            rad_hardness: 5, stated_card_lost: yes}
  expect: {verdict: illegal, cites: ["3E2f"], figures: {fire_value: 5}}

- id: hf4-r2-10
  title: A Factory gun overloads a Rocket that is landing
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: white, opponent: red, role: defender, weapon: factory-gun, target: site,
            landing: yes, roll: 5, stated_glitch_rolls: 3}
  expect: {verdict: legal, cites: ["3E2l", "3E2d"], figures: {fire_value: 3, glitch_rolls: 3}}

- id: hf4-r2-11
  title: A gun glitches a Bernal that is adrift already
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: yellow, opponent: red, weapon: gun, gun_rad_hardness: 9, range: adjacent,
            target: unanchored-bernal, roll: 7, glitched: no, stated_glitch_placed: yes,
            stated_glitch_rolls: 2}
  expect: {verdict: legal, cites: ["3E9c|3E2e"], figures: {fire_value: 2}}

- id: hf4-r2-12
  title: Purple's unlocked amat bomb still cannot hit a Rocket in space
  move:
    ruleset: hf4
    action: fire
    without: [module-2]
    facts: {politics: war, player: purple, weapon: amat-bomb, component: crew, range: adjacent, target: space,
            paid: 1}
  expect: {verdict: illegal, cites: ["3E3d"]}

- id: hf4-r2-13
  title: Marines need no Home Bernal without Module 2
  move:
    ruleset: hf4
    action: fire
    without: [module-2]
    facts: {politics: war, player: white, opponent: red, home: none, weapon: marines, component: crew,
            target: site}
  expect: {verdict: legal, cites: ["3D6c"]}

- id: hf4-r2-14
  title: Green's mirrors need a Powersat once her Home Bernal is adrift
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, home: none, weapon: fighting-mirror,
            component: robonaut, powersat: no, range: adjacent, target: space}
  expect: {verdict: illegal, cites: ["3E3c", "3D6|3A3h|3E9a"]}

- id: hf4-r2-15
  title: The Antimatter Future gives free bombs to a penniless Red
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, weapon: amat-bomb, component: crew, antimatter_future: yes, aqua: 0,
            paid: 0, target: site}
  expect: {verdict: legal, cites: ["3F2e"]}

- id: hf4-r2-16
  title: Beehive Ark stops a dropstone
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: dropstone, target: site, beehive_ark: yes,
            site.size: 1, bribe_paid: yes}
  expect: {verdict: illegal, cites: ["3F2d"]}

- id: hf4-r2-17
  title: Beehive Ark turns on the Site's Size
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: raygun, target: site, beehive_ark: yes}
  expect: {verdict: needs-facts, cites: ["3F2d"]}

- id: hf4-r2-18
  title: A comet after Footfall costs no bribe
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: white, weapon: dropstone, comet: yes, target: site,
            manned: yes, colony_on_factory: yes, bribes: 0, bribe_paid: no}
  expect: {verdict: legal, cites: ["3F2g"]}

- id: hf4-r2-19
  title: Mini-Black Hole does not excuse a water thruster on a boulder
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: war, player: red, origin: other-site, mini_black_hole: yes, site: {size: 1,
            hydration: 1}, thruster_grade: water, base_thrust: 5}
  expect: {verdict: illegal, cites: ["3D7c"]}

- id: hf4-r2-20
  title: The comet for New Venus may be dislodged in peacetime
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: peace, player: green, origin: synodic-comet, site: {hydration: 4}, thruster_grade: water,
            base_thrust: 3, for_future: yes}
  expect: {verdict: legal, cites: ["3F2g"]}

- id: hf4-r2-21
  title: Dyson Bubble blocks a raygun with a solar support
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: white, weapon: raygun, target: space, solar_powered: yes,
            dyson_bubble: yes}
  expect: {verdict: illegal, cites: ["3F2h"]}

- id: hf4-r2-22
  title: A starship destroys one dropstone a Turn
  move:
    ruleset: hf4
    action: destroy-dropstone
    facts: {starship: yes, destroyed_this_turn: 1}
  expect: {verdict: illegal, cites: ["3F2c"]}

- id: hf4-r2-23
  title: Golden Apples frees FINAO, whose cost doubles only once
  move:
    ruleset: hf4
    action: pay-finao
    facts: {politics: war, player: green, golden_apples: yes, isotope_produced: yes, et_home_anchored: yes,
            delegates: [{ideology: individuality, color: gray, extremist: yes, permission: no}], paid: 8,
            stated_payee: golden-apples-player}
  expect: {verdict: legal, cites: ["3F2f", "3B5a"], figures: {cost: 8}}

- id: hf4-r2-24
  title: Without Modules 1 and 2 the cost of FINAO is the core book's
  move:
    ruleset: hf4
    action: pay-finao
    without: [module-1, module-2]
    facts: {politics: peace, player: red, open_source: no, paid: 8}
  expect: {verdict: undecidable, cites: ["3D5e"]}

- id: hf4-r2-25
  title: A heroism chit pays for piracy within a bloc
  move:
    ruleset: hf4
    action: declare-combat
    with: [piracy]
    facts: {politics: peace, player: red, opponent: green, raygun: yes, bribes: 0, heroism_chits: 1,
            bribe_paid: yes}
  expect: {verdict: legal, cites: ["3Ac", "3B1a"]}

- id: hf4-r2-26
  title: Even Purple's dropstone costs a bribe in the Age of Piracy
  move:
    ruleset: hf4
    action: fire
    with: [age-of-piracy]
    facts: {player: purple, opponent: red, weapon: dropstone, target: site, bribe_paid: no}
  expect: {verdict: illegal, cites: ["3Ad"]}

- id: hf4-r2-27
  title: No War breaks out in the Age of Piracy
  move:
    ruleset: hf4
    action: war-outbreak
    with: [age-of-piracy]
    facts: {cause: industrialize, stock_price: 4, seniority_disks: 3, roll: 6, stated_outbreak: yes}
  expect: {verdict: illegal, cites: ["3Ad"]}

- id: hf4-r2-28
  title: Modified Future Wars allows no petition of an enemy's delegate
  move:
    ruleset: hf4
    action: boost
    with: [modified-future-wars]
    facts: {politics: war, player: red, delegates: [{ideology: unity, color: yellow, permission: yes},
            {ideology: honor, owner: you}]}
  expect: {verdict: illegal, cites: ["3Ae|3D3"]}

- id: hf4-r2-29
  title: Modified Future Wars has no combat
  move:
    ruleset: hf4
    action: fire
    with: [modified-future-wars]
    facts: {politics: war, player: red, opponent: white, weapon: raygun, target: space}
  expect: {verdict: illegal, cites: ["3Ae"]}

- id: hf4-r2-30
  title: Anarchy in a Space Empire makes each attack cost a bribe
  move:
    ruleset: hf4
    action: declare-combat
    facts: {politics: anarchy-in-empire, player: red, opponent: white, raygun: yes, bribe_paid: no}
  expect: {verdict: illegal, cites: ["3F5b", "3Ad"]}

- id: hf4-r2-31
  title: White is incorruptible with no Bernal when Module 2 is off
  move:
    ruleset: hf4
    action: suborn
    without: [module-2]
    facts: {politics: war, player: red, color: white, white_has_home: no, paid: 4}
  expect: {verdict: illegal, cites: ["3D6c"]}

- id: hf4-r2-32
  title: A Bernal builds no elevator without Module 1
  move:
    ruleset: hf4
    action: build-elevator
    without: [module-1]
    facts: {politics: war, player: green, builder: lofstrom-loop, zone: jupiter, lander_burns: 1,
            et_home: yes, lagrange: yes}
  expect: {verdict: illegal, cites: ["3F1g"]}

- id: hf4-r2-33
  title: A frostline shot cannot target a dry Site
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: white, weapon: dropstone, frostline: yes, target: site,
            site.hydration: 2, zone: ceres,
            bribe_paid: yes}
  expect: {verdict: illegal, cites: ["3D7g"]}

- id: hf4-r2-34
  title: The treaty's sale outlasts the Law that War voids
  move:
    ruleset: hf4
    action: sell-at-bernal
    facts: {politics: war, player: red, opponent: green, matching_dirtside: no, stock_price: 8,
            stated_price: 8}
  expect: {verdict: legal, cites: ["3B4|3B4b", "3A3f|3D2e|3C3b"]}

- id: hf4-r2-35
  title: The kamikaze row of the table is cut
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: white, weapon: kamikaze, base_thrust: 6, roll: 1, target: site,
            manned: no, stated_factory: destroyed}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 5}}

- id: hf4-r2-36
  title: With no bare chit left, the defeated player's extremist is flipped
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: war, cause: attack, extremist: yes, bare_enemy_chits: 0, defeated_players_chit: yes,
            ideology: unity}
  expect: {verdict: legal, cites: ["3D9a|3B3a"]}

- id: hf4-r2-37
  title: Prisoners turn on the thrusters that are left
  move:
    ruleset: hf4
    action: claim-victory
    facts: {politics: war, harm: decommission, takes_prisoners: yes, own_humans: yes, colocated: yes,
            enemy_humans: yes}
  expect: {verdict: needs-facts, cites: ["3D9c"]}

- id: hf4-r2-38
  title: A heroism chit makes up the price of a truce
  move:
    ruleset: hf4
    action: truce
    facts: {politics: war, player: red, delegates: [{ideology: honor, owner: you}], bribes: 3,
            heroism_chits: 1, shares: [2, 1, 1]}
  expect: {verdict: legal, cites: ["3F3a", "3B1a"]}

- id: hf4-r2-39
  title: A space lord needs an extremist
  move:
    ruleset: hf4
    action: end-game
    facts: {won_war_this_turn: yes}
  expect: {verdict: needs-facts, cites: ["3F4g"]}

- id: hf4-r2-40
  title: The outbreak roll stands without Module 1
  move:
    ruleset: hf4
    action: war-outbreak
    without: [module-1]
    facts: {politics: peace, cause: industrialize, stock_price: 5, seniority_disks: 2, roll: 4,
            stated_outbreak: yes}
  expect: {verdict: legal, cites: ["3C1"], figures: {total: 6}}
