# Model-written disputes, drawn from the book without sight of the rules.

- id: hf4-r3-01
  title: Futures take seven Seniority Disks
  move:
    ruleset: hf4
    action: set-up
    facts: {players: 4, colors: [purple, white, green, red], stated_starting_bribes: 3, length: futures, stated_seniority_disks: 5}
  expect: {verdict: illegal, cites: ["3A2a"]}

- id: hf4-r3-02
  title: Purple commits a Felony on an ally
  move:
    ruleset: hf4
    action: commit-felony
    facts: {politics: war, player: purple, opponent: yellow, relation: ally}
  expect: {verdict: legal, cites: ["3A3a"]}

- id: hf4-r3-03
  title: An Outpost does not intercept
  move:
    ruleset: hf4
    action: fly
    facts: {politics: anarchy, player: green, opponent: white, space: outpost, moves_on: true}
  expect: {verdict: legal, cites: ["3A3d"]}

- id: hf4-r3-04
  title: An unanchored Bernal adds to the wartime limit
  move:
    ruleset: hf4
    action: exomigrate
    facts: {politics: war, player: red, anchored_bernals: 1, promoted_anchored: 1, unanchored_bernals: 1, colonists_in_play: 2, has_extremist: true, petitions: true}
  expect: {verdict: legal, cites: ["3A3g|3D5a"], figures: {colonist_limit: 3}}

- id: hf4-r3-05
  title: Allies cannot trade bribes in War
  move:
    ruleset: hf4
    action: trade
    facts: {politics: war, player: gray, opponent: green, bribe: traded}
  expect: {verdict: illegal, cites: ["3B1"]}

- id: hf4-r3-06
  title: Diplomacy leaves an extremist's chit alone
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: peace, cause: diplomacy, ideology: honor, extremist: true, law_moved_there: true}
  expect: {verdict: illegal, cites: ["3B3b"]}

- id: hf4-r3-07
  title: A defector with only colonized Factories keeps them
  move:
    ruleset: hf4
    action: defect
    facts: {politics: war, has_extremist: true, own_turn: true, uncolonized_factories: 0, stated_factories_forfeited: 0}
  expect: {verdict: legal, cites: ["3B3c"]}

- id: hf4-r3-08
  title: A defector's Felony on a former ally is free
  move:
    ruleset: hf4
    action: commit-felony
    facts: {politics: war, player: red, defection: this-turn, opponent: green, relation: former-ally, stated_bribe_cost: 0}
  expect: {verdict: legal, cites: ["3B3c|3D1"]}

- id: hf4-r3-09
  title: A matching Dirtside bars the sale
  move:
    ruleset: hf4
    action: sell-at-bernal
    facts: {politics: peace, individuality: true, player: gray, opponent: red, matching_dirtside: true, refused: false, stock_price: 8, stated_price: 8}
  expect: {verdict: illegal, cites: ["3B4a"]}

- id: hf4-r3-10
  title: A gold bead pays doubled FINAO with 2 Aqua back
  move:
    ruleset: hf4
    action: pay-finao
    facts: {politics: peace, player: white, isotope_produced: true, gold_beads: 1, stated_change: 2}
  expect: {verdict: legal, cites: ["3B5b|3B5a"], figures: {cost: 8}}

- id: hf4-r3-11
  title: A total equal to the stock price keeps the peace
  move:
    ruleset: hf4
    action: war-outbreak
    facts: {politics: peace, cause: industrialize, roll: 6, seniority_disks: 2, stock_price: 8, stated_outbreak: true}
  expect: {verdict: illegal, cites: ["3C1"], figures: {total: 8}}

- id: hf4-r3-12
  title: Three Aqua cannot suborn another's delegate
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: green, color: yellow, bribes: 2, aqua: 3, suborned_this_turn: 0, extremist: false, corrupt: false}
  expect: {verdict: illegal, cites: ["3D2b"]}

- id: hf4-r3-13
  title: FINAO cannot be sabotaged
  move:
    ruleset: hf4
    action: sabotage
    facts: {politics: war, player: red, opponent: yellow, kind: finao, bribes: 3, bribe_paid: true}
  expect: {verdict: illegal, cites: ["3D1b"]}

- id: hf4-r3-14
  title: A corrupt enemy delegate serves against its owner's will
  move:
    ruleset: hf4
    action: research
    facts: {politics: war, player: white, delegates: [{ideology: equality, color: green, extremist: true, permission: false}, {ideology: equality, color: gray, corrupt: true, permission: false}]}
  expect: {verdict: legal, cites: ["3D3d|3D2f|3D2"]}

- id: hf4-r3-15
  title: A White-Side Card fetches 1 Aqua in War
  move:
    ruleset: hf4
    action: free-market
    facts: {politics: war, player: purple, petitions: false, side: white, cards_sold: 1, stated_price: 3}
  expect: {verdict: illegal, cites: ["3D4a"]}

- id: hf4-r3-16
  title: An Independent needs a petition to anchor at home
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: green, bloc: independence, petitions: false, bernal: home-bernal}
  expect: {verdict: illegal, cites: ["3D4c"]}

- id: hf4-r3-17
  title: Promotion in the Ceres Zone is free of the ban
  move:
    ruleset: hf4
    action: promote
    facts: {politics: war, player: yellow, petitions: false, zone: ceres}
  expect: {verdict: legal, cites: ["3D4e"]}

- id: hf4-r3-18
  title: The LEO ban binds a Loyalist too
  move:
    ruleset: hf4
    action: fly
    facts: {politics: war, player: yellow, space: leo, petitions: false, delegates: [{ideology: authority, color: purple, extremist: true, permission: false}]}
  expect: {verdict: illegal, cites: ["3D5b"]}

- id: hf4-r3-19
  title: A deal between enemies waits on White's leave
  move:
    ruleset: hf4
    action: trade
    facts: {politics: war, player: red, opponent: yellow, partner_in_honor: false, delegates: [{ideology: honor, color: white, extremist: true}]}
  expect: {verdict: needs-facts, cites: ["3D5c|3D3a|3D3"]}

- id: hf4-r3-20
  title: Jammers are locked without a Home Bernal
  move:
    ruleset: hf4
    action: combat-order
    facts: {politics: war, player: red, opponent: yellow, home: none, raygun: false, jammers: true, crew_or_bernal: true, stated_first: attacker}
  expect: {verdict: illegal, cites: ["3D6|3A3h|3E9a"]}

- id: hf4-r3-21
  title: A water thruster of thrust 3 steers an iceberg
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: war, player: gray, origin: synodic-comet, site: {hydration: 4}, thruster_grade: water, base_thrust: 3, operational: true, humans_aboard: false, dropstones: 0}
  expect: {verdict: legal, cites: ["3D7c"]}

- id: hf4-r3-22
  title: Four tanks are too few for a frostline dislodge
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: war, player: green, origin: frostline, zone: jupiter, on_site: false, thruster_grade: water, base_thrust: 4, water_tanks: 4, dropstones: 0}
  expect: {verdict: illegal, cites: ["3D7b"]}

- id: hf4-r3-23
  title: A synodic dropstone stops at its own Zone
  move:
    ruleset: hf4
    action: move-dropstone
    facts: {politics: war, player: white, origin: synodic-comet, origin_zone: mars, from_zone: mars, zone: ceres, strikes: false}
  expect: {verdict: illegal, cites: ["3D7f"]}

- id: hf4-r3-24
  title: Purple strikes with a dropstone unbribed
  move:
    ruleset: hf4
    action: move-dropstone
    facts: {politics: war, player: purple, origin: himalia-moonlet, turn: 2, zone: jupiter, target: site, strikes: true, bribe_paid: false}
  expect: {verdict: legal, cites: ["3E6a|3D1e"]}

- id: hf4-r3-25
  title: A Submarine Factory cannot be shot
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, weapon: raygun, target: site, range: adjacent, submarine: true, colony_on_factory: true}
  expect: {verdict: illegal, cites: ["3D8f"]}

- id: hf4-r3-26
  title: Jammers need a Crew or Bernal in the battle
  move:
    ruleset: hf4
    action: combat-order
    facts: {politics: war, player: red, opponent: yellow, home: home-bernal, range: colocated, raygun: false, jammers: true, crew_or_bernal: false, stated_first: attacker}
  expect: {verdict: illegal, cites: ["3D6a|3D8e"]}

- id: hf4-r3-27
  title: A defender flips no chit
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: war, cause: attack, role: defender, harm: decommission, extremist: false, enemy_chit: true}
  expect: {verdict: illegal, cites: ["3D9|3D9a"]}

- id: hf4-r3-28
  title: Two Crash Hazards take only 2 from a raygun
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: white, weapon: raygun, isru: 2, roll: 10, target: site, manned: false, range: adjacent, atmosphere: false, crash_hazards: 2, already_damaged: false, stated_effects: [damage]}
  expect: {verdict: legal, cites: ["3E3a|3E2"], figures: {fire_value: 6}}

- id: hf4-r3-29
  title: A zap spares rad-hardness equal to the fire value
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: yellow, opponent: gray, weapon: raygun, isru: 3, roll: 8, target: space, range: adjacent, rad_hardness: 5, stated_effects: [zap], stated_card_lost: true}
  expect: {verdict: illegal, cites: ["3E2f"], figures: {fire_value: 5}}

- id: hf4-r3-30
  title: A gun cannot fire along a Martian buggy road
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: purple, opponent: red, weapon: gun, gun_rad_hardness: 9, target: site, range: adjacent, buggy_road: true, atmosphere: true, firer_on_site: true}
  expect: {verdict: illegal, cites: ["3E3"]}

- id: hf4-r3-31
  title: Green's robonaut is a mirror without a Powersat
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, home: home-bernal, weapon: fighting-mirror, component: robonaut, isru: 2, powersat: false, target: space, range: adjacent, firer_on_site: false}
  expect: {verdict: legal, cites: ["3D6d"]}

- id: hf4-r3-32
  title: An amat bomb cannot hit a Freighter in space
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: purple, opponent: gray, home: home-bernal, weapon: amat-bomb, component: crew, aqua: 5, paid: 1, target: space, range: colocated, role: attacker}
  expect: {verdict: illegal, cites: ["3E3d"]}

- id: hf4-r3-33
  title: White's Crew storms a Factory with no buggy
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: white, opponent: red, home: home-bernal, weapon: marines, component: crew, target: site, range: colocated}
  expect: {verdict: legal, cites: ["3D6c"]}

- id: hf4-r3-34
  title: A kamikaze enters no ordinary Burn
  move:
    ruleset: hf4
    action: launch-kamikaze
    facts: {politics: war, player: gray, burns: 1, lander_burns: 0, pivots: 0, humans_aboard: false}
  expect: {verdict: illegal, cites: ["3E5a"]}

- id: hf4-r3-35
  title: A robonaut alone repairs a Factory
  move:
    ruleset: hf4
    action: industrialize
    facts: {repair: true, robonaut: true, operational: true, stated_refinery_needed: false}
  expect: {verdict: legal, cites: ["3E7h"]}

- id: hf4-r3-36
  title: An ET Home Bernal waits on its hydration
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: gray, bloc: independence, bernal: et-home-bernal, stanford: true}
  expect: {verdict: needs-facts, cites: ["3F1"]}

- id: hf4-r3-37
  title: White buys a truce with unequal shares
  move:
    ruleset: hf4
    action: truce
    facts: {politics: war, player: white, has_extremist: true, petitions: true, bribes: 4, paid: 4, shares: [3, 1]}
  expect: {verdict: legal, cites: ["3F3a|3F3"]}

- id: hf4-r3-38
  title: A ranged gun shot waits on the atmosphere
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, weapon: gun, gun_rad_hardness: 8, target: site, range: adjacent, buggy_road: false, atmosphere: null}
  expect: {verdict: needs-facts, cites: ["3E3"]}

- id: hf4-r3-39
  title: A mirror's effect on a Factory is cut from the table
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: white, weapon: fighting-mirror, component: robonaut, powersat: true, isru: 1, roll: 9, target: site, manned: false, range: adjacent, atmosphere: false, crash_hazards: 0, stated_effects: [destroy]}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 8}}

- id: hf4-r3-40
  title: A biological kamikaze's effect is cut from the table
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: yellow, opponent: green, home: home-bernal, weapon: kamikaze, base_thrust: 4, roll: 3, target: site, manned: true, colony_on_factory: true, range: colocated, stated_effects: [destroy]}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 6}}
