# Model-written disputes from across the book.
- id: hf4-r1-01
  title: Five players take two bribes each
  move:
    ruleset: hf4
    action: set-up
    facts: {colors: [purple, yellow, white, green, red], players: 5, stated_seniority_disks: 7,
      stated_starting_bribes: 3}
  expect: {verdict: illegal, cites: ["3A2d"]}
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
- id: hf4-r1-06
  title: A delegate still corrupt in peace cannot lobby
  move:
    ruleset: hf4
    action: lobby
    facts: {politics: peace, corrupt: true, aqua: 3, paid: 1}
  expect: {verdict: illegal, cites: ["3A3f|3D2|3D2g"]}
- id: hf4-r1-07
  title: An unanchored Bernal counts for Colonists in War
  move:
    ruleset: hf4
    action: exomigrate
    facts: {politics: war, player: red, has_extremist: true, anchored_bernals: 1, promoted_anchored: 1,
      unanchored_bernals: 1, colonists_in_play: 2, arrivals: 1}
  expect: {verdict: legal, cites: ["3A3g|3D5a"], figures: {colonist_limit: 3}}
- id: hf4-r1-08
  title: Allies cannot trade a bribe in Anarchy
  move:
    ruleset: hf4
    action: trade
    facts: {politics: anarchy, player: green, opponent: red, relation: ally, bribe: traded}
  expect: {verdict: illegal, cites: ["3B1"]}
- id: hf4-r1-09
  title: Diplomacy leaves an extremist's chit alone
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: peace, cause: diplomacy, ideology: honor, extremist: true, law_moved_there: true}
  expect: {verdict: illegal, cites: ["3B3b"]}
- id: hf4-r1-10
  title: A defector keeps colonized Factories
  move:
    ruleset: hf4
    action: defect
    facts: {politics: war, has_extremist: true, uncolonized_factories: 0, stated_factories_forfeited: 0}
  expect: {verdict: legal, cites: ["3B3c"]}
- id: hf4-r1-11
  title: An ally cannot refuse a sale
  move:
    ruleset: hf4
    action: sell-at-bernal
    facts: {politics: peace, individuality: true, player: red, opponent: green, matching_dirtside: false,
      stock_price: 9, stated_may_refuse: true}
  expect: {verdict: illegal, cites: ["3B4b"]}
- id: hf4-r1-12
  title: Gold cannot be kept without an iso-standard
  move:
    ruleset: hf4
    action: use-gold
    facts: {use: keep, gold_beads: 1, ever_had_thruster: false}
  expect: {verdict: illegal, cites: ["3B5d"]}
- id: hf4-r1-13
  title: A total equal to the price starts no War
  move:
    ruleset: hf4
    action: war-outbreak
    facts: {cause: industrialize, politics: peace, roll: 6, seniority_disks: 2, stock_price: 8,
      stated_outbreak: true}
  expect: {verdict: illegal, cites: ["3C1"], figures: {total: 8}}
- id: hf4-r1-14
  title: A casus belli starts no second War
  move:
    ruleset: hf4
    action: claim-future
    facts: {future: other-casus-belli, politics: space-empire, stated_outbreak: true}
  expect: {verdict: illegal, cites: ["3Ca|3C2|3F4a"]}
- id: hf4-r1-15
  title: Three Aqua cannot suborn another's delegate
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: red, color: green, bribes: 1, aqua: 3}
  expect: {verdict: illegal, cites: ["3D2b"]}
- id: hf4-r1-16
  title: White with no Home Bernal can be suborned
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: red, color: white, white_has_home: false, bribes: 1, aqua: 4}
  expect: {verdict: legal, cites: ["3D6c|3D2b"]}
- id: hf4-r1-17
  title: Suborning White turns on White's Home Bernal
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: red, color: white, white_has_home: null, bribes: 2, aqua: 6}
  expect: {verdict: needs-facts, cites: ["3D6c"], asks: white_has_home}
- id: hf4-r1-18
  title: FINAO is safe from sabotage
  move:
    ruleset: hf4
    action: sabotage
    facts: {politics: war, player: red, opponent: yellow, kind: finao, bribes: 2, bribe_paid: true}
  expect: {verdict: illegal, cites: ["3D1b"]}
- id: hf4-r1-19
  title: A Loyalist anchors at home with no petition
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: yellow, bloc: loyalist, bernal: home-bernal, delegates: [],
      petitions: false}
  expect: {verdict: legal, cites: ["3D4c"]}
- id: hf4-r1-20
  title: Promotion at Ceres needs no petition
  move:
    ruleset: hf4
    action: promote
    facts: {politics: war, player: red, zone: ceres, delegates: [], petitions: false}
  expect: {verdict: legal, cites: ["3D4e"]}
- id: hf4-r1-21
  title: An unpetitioned promotion turns on the Zone
  move:
    ruleset: hf4
    action: promote
    facts: {politics: war, player: red, delegates: [], petitions: false}
  expect: {verdict: needs-facts, cites: ["3D4e"], asks: zone}
- id: hf4-r1-22
  title: Golden Apples frees everyone's FINAO
  move:
    ruleset: hf4
    action: pay-finao
    facts: {politics: war, player: red, golden_apples: true, delegates: [], petitions: false}
  expect: {verdict: legal, cites: ["3F2f"]}
- id: hf4-r1-23
  title: A White-Side card fetches one Aqua in War
  move:
    ruleset: hf4
    action: free-market
    facts: {politics: war, player: red, side: white, cards_sold: 1, stated_price: 3, delegates: [],
      petitions: false}
  expect: {verdict: illegal, cites: ["3D4a"]}
- id: hf4-r1-24
  title: Weak sunlight leaves too little thrust for an iceberg
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: war, player: red, origin: synodic-comet, site.hydration: 4, thruster_grade: water,
      base_thrust: 3, solar_modifier: -1}
  expect: {verdict: illegal, cites: ["3D7c"]}
- id: hf4-r1-25
  title: A GW thruster of thrust 1 moves a boulder
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: war, player: red, origin: himalia-moonlet, site.hydration: 2, thruster_grade: isotope,
      base_thrust: 1, isotope_tanks: 1}
  expect: {verdict: legal, cites: ["3D7c"]}
- id: hf4-r1-26
  title: A water thruster's dropstone turns on Hydration
  move:
    ruleset: hf4
    action: dislodge
    facts: {politics: war, player: red, origin: synodic-comet, thruster_grade: water, base_thrust: 4}
  expect: {verdict: needs-facts, cites: ["3D7c"], asks: site.hydration}
- id: hf4-r1-27
  title: A dropstone stops at the Zone that it came from
  move:
    ruleset: hf4
    action: move-dropstone
    facts: {politics: war, player: red, origin: synodic-comet, origin_zone: mars, from_zone: mars,
      zone: ceres, strikes: false}
  expect: {verdict: illegal, cites: ["3D7f"]}
- id: hf4-r1-28
  title: A frostline dropstone needs a wet target
  move:
    ruleset: hf4
    action: move-dropstone
    facts: {politics: war, player: red, origin: frostline, from_zone: jupiter, zone: jupiter,
      strikes: true, target: site, site.hydration: 2, bribe_paid: true}
  expect: {verdict: illegal, cites: ["3D7g"]}
- id: hf4-r1-29
  title: An atmosphere blocks a ranged raygun
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: raygun, isru: 3, target: site,
      range: adjacent, atmosphere: true}
  expect: {verdict: illegal, cites: ["3E3"]}
- id: hf4-r1-30
  title: Even Green's mirror must be in space
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, home: et-home-bernal, weapon: fighting-mirror,
      component: robonaut, isru: 2, powersat: false, firer_on_site: true, target: site}
  expect: {verdict: illegal, cites: ["3E3c"]}
- id: hf4-r1-31
  title: Mass Beam guns subtract one die
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: gun, gun_rad_hardness: 9, mass_beam: true,
      target: space, roll: 4, stated_dice: 1, stated_fire_value: 5}
  expect: {verdict: legal, cites: ["3F2b"], figures: {fire_value: 5}}
- id: hf4-r1-32
  title: Gray goo at a dropstone needs no bribe
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: gray, opponent: yellow, home: et-home-bernal, weapon: raygun, isru: 2,
      gray_goo: true, target: dropstone, on_flyby: true, range: adjacent, bribes: 0,
      bribe_paid: false, roll: 11}
  expect: {verdict: legal, cites: ["3D6e"], figures: {fire_value: 9}}
- id: hf4-r1-33
  title: Purple fires no amat bomb in defense
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: purple, opponent: red, home: home-bernal, weapon: amat-bomb,
      component: crew, role: defender, target: site, aqua: 5, paid: 1}
  expect: {verdict: illegal, cites: ["3D6f"]}
- id: hf4-r1-34
  title: A zap needs more than the rad-hardness
  move:
    ruleset: hf4
    action: apply-hit
    facts: {effect: zap, fire_value: 6, rad_hardness: 6, stated_card_lost: true}
  expect: {verdict: illegal, cites: ["3E2f"]}
- id: hf4-r1-35
  title: A bare chit flips before an extremist's
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: war, cause: attack, ideology: unity, extremist: true, bare_enemy_chits: 1,
      defeated_players_chit: true}
  expect: {verdict: illegal, cites: ["3D9a|3B3a"]}
- id: hf4-r1-36
  title: A truce's bribes may be shared unevenly
  move:
    ruleset: hf4
    action: truce
    facts: {politics: war, player: red, honor_petition: true, bribes: 4, paid: 4, shares: [3, 1]}
  expect: {verdict: legal, cites: ["3F3a"]}
- id: hf4-r1-37
  title: An ET Home Bernal turns on dirtside hydration
  move:
    ruleset: hf4
    action: anchor
    facts: {politics: war, player: red, bloc: independence, bernal: et-home-bernal, stanford: true}
  expect: {verdict: needs-facts, cites: ["3F1"], asks: dirtside_hydration}
- id: hf4-r1-38
  title: Table and example differ on a raygun's 5 at a manned Site
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: raygun, isru: 3, target: site,
      manned: true, range: adjacent, crash_hazards: 0, roll: 8, stated_effects: [collateral]}
  expect: {verdict: undecidable, cites: ["3E2|3E3a"], figures: {fire_value: 5}}
- id: hf4-r1-39
  title: The dropstone's row is lost
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: dropstone, target: site, manned: false,
      bribe_paid: true, roll: 6, stated_effects: [destroy]}
  expect: {verdict: undecidable, cites: ["3E2"]}
- id: hf4-r1-40
  title: No example says whether a buggy's 3 destroys
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: yellow, weapon: buggy, isru: 2, target: site,
      manned: true, roll: 5, stated_effects: [destroy]}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 3}}
