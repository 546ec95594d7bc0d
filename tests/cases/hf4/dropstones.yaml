# Model-written cases.
- id: hf4-launch-kamikaze-the-example-of-the-met
  title: The example of the MET
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, dive_bomb: true, lander_burns: 1, other_stacks: 1}}
  expect: {verdict: legal, cites: [3E5e, 3A3e, 3A3c], figures: {fuel: 0}}
- id: hf4-launch-kamikaze-no-lander-burn-otherwise
  title: No lander burn otherwise
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, dive_bomb: false, lander_burns: 1}}
  expect: {verdict: illegal, cites: [3E5a], remedy: {dive_bomb: true}}
- id: hf4-launch-kamikaze-coasting
  title: Coasting
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, dive_bomb: false}}
  expect: {verdict: legal, cites: [3E5a], says: may move apart}
- id: hf4-launch-kamikaze-no-pivot
  title: No Pivot
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, pivots: 1}}
  expect: {verdict: illegal, cites: [3E5a]}
- id: hf4-launch-kamikaze-no-humans
  title: No Humans
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, player: red, humans_aboard: true}}
  expect: {verdict: illegal, cites: [3E5d]}
- id: hf4-launch-kamikaze-purples-humans
  title: Purple's Humans
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, player: purple, humans_aboard: true}}
  expect: {verdict: legal, cites: [3E5d]}
- id: hf4-launch-kamikaze-it-is-gone-afterwards
  title: It is gone afterwards
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: war, cards_kept: true}}
  expect: {verdict: illegal, cites: [3A3c]}
- id: hf4-launch-kamikaze-not-in-peace
  title: Not in peace
  move: {ruleset: hf4, action: launch-kamikaze, facts: {politics: peace}}
  expect: {verdict: illegal, cites: [3D8]}
- id: hf4-dislodge-an-iceberg
  title: An iceberg
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, thruster_grade: water, base_thrust: 3, site: {hydration: 4}}}
  expect: {verdict: legal, cites: [3D7, 3D7c], says: can be dislodged here, figures: {thrust: 3}}
- id: hf4-dislodge-a-boulder-needs-dirt
  title: A boulder needs dirt
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, thruster_grade: water, site: {hydration: 3}}}
  expect: {verdict: illegal, cites: [3D7c]}
- id: hf4-dislodge-the-hydration-is-asked
  title: The Hydration is asked
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, thruster_grade: water}}
  expect: {verdict: needs-facts, cites: [3D7c], asks: site.hydration}
- id: hf4-dislodge-too-weak-in-the-dark
  title: Too weak in the dark
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, thruster_grade: dirt, base_thrust: 4, solar_modifier: -2}}
  expect: {verdict: illegal, cites: [3D7c], figures: {thrust: 2}}
- id: hf4-dislodge-the-example-at-himalia
  title: The example at Himalia
  move: {ruleset: hf4, action: dislodge, facts: {origin: himalia-moonlet, thruster_grade: isotope, base_thrust: 0, cooled: false, stated_flyby: jupiter}}
  expect: {verdict: legal, cites: [3D7c], says: all the cooling}
- id: hf4-dislodge-no-isotope
  title: No isotope
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, thruster_grade: isotope, isotope_tanks: 0}}
  expect: {verdict: illegal, cites: [3D7c]}
- id: hf4-dislodge-the-wrong-flyby
  title: The wrong flyby
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, stated_flyby: jupiter}}
  expect: {verdict: illegal, cites: [3D7d]}
- id: hf4-dislodge-the-hazard-roll-is-a-core-rule
  title: The Hazard Roll is a core rule
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, roll: 3}}
  expect: {verdict: legal, cites: [3D7d, H7]}
- id: hf4-dislodge-the-oberth-is-a-hazard
  title: The oberth is a Hazard
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, skips_hazard: true}}
  expect: {verdict: illegal, cites: [3D7d]}
- id: hf4-dislodge-not-in-peace
  title: Not in peace
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, politics: peace}}
  expect: {verdict: illegal, cites: [3D7]}
- id: hf4-dislodge-for-a-future-in-peace
  title: For a Future in peace
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, politics: peace, for_future: true}}
  expect: {verdict: legal, cites: [3F2g]}
- id: hf4-dislodge-pirates-may
  title: Pirates may
  move: {ruleset: hf4, action: dislodge, with: [age-of-piracy], facts: {origin: synodic-comet, politics: peace}}
  expect: {verdict: legal, cites: [3Ad]}
- id: hf4-dislodge-so-may-an-empires-anarchy
  title: So may an Empire's Anarchy
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, politics: anarchy-in-empire}}
  expect: {verdict: legal, cites: [3F5b]}
- id: hf4-dislodge-not-in-future-wars
  title: Not in Future Wars
  move: {ruleset: hf4, action: dislodge, with: [modified-future-wars], facts: {origin: synodic-comet}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-dislodge-not-from-any-site
  title: Not from any Site
  move: {ruleset: hf4, action: dislodge, facts: {origin: other-site}}
  expect: {verdict: illegal, cites: [3D7b]}
- id: hf4-dislodge-mini-black-hole
  title: Mini-Black Hole
  move: {ruleset: hf4, action: dislodge, facts: {origin: other-site, mini_black_hole: true, site: {size: 1}}}
  expect: {verdict: legal, cites: [3F2a]}
- id: hf4-dislodge-the-frostline
  title: The frostline
  move: {ruleset: hf4, action: dislodge, facts: {origin: frostline, zone: ceres, thruster_grade: water, water_tanks: 5}}
  expect: {verdict: legal, cites: [3D7b]}
- id: hf4-dislodge-four-tanks
  title: Four tanks
  move: {ruleset: hf4, action: dislodge, facts: {origin: frostline, zone: ceres, water_tanks: 4}}
  expect: {verdict: illegal, cites: [3D7b]}
- id: hf4-dislodge-not-at-mars
  title: Not at Mars
  move: {ruleset: hf4, action: dislodge, facts: {origin: frostline, zone: mars}}
  expect: {verdict: illegal, cites: [3D7b]}
- id: hf4-dislodge-no-humans
  title: No Humans
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, player: red, humans_aboard: true}}
  expect: {verdict: illegal, cites: [3D7c]}
- id: hf4-dislodge-purples-humans
  title: Purple's Humans
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, player: purple, humans_aboard: true}}
  expect: {verdict: legal, cites: [3D1c]}
- id: hf4-dislodge-a-human-thruster-is-left-open
  title: A Human thruster is left open
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, player: purple, human_thruster: true}}
  expect: {verdict: undecidable, cites: [3D7c]}
- id: hf4-dislodge-only-one
  title: Only one
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, dropstones: 1}}
  expect: {verdict: illegal, cites: [3A3b]}
- id: hf4-move-dropstone-himalia-to-valhalla
  title: Himalia to Valhalla
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: jupiter, turn: 2}}
  expect: {verdict: legal, cites: [3D7e], figures: {strike_turn: 2}}
- id: hf4-move-dropstone-unpaid
  title: Unpaid
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: jupiter, player: red, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3E6a], figures: {bribe_cost: 1}}
- id: hf4-move-dropstone-not-to-saturn
  title: Not to Saturn
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: saturn}}
  expect: {verdict: illegal, cites: [3D7e]}
- id: hf4-move-dropstone-no-waiting
  title: No waiting
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: norse-moonlet-or-methone, zone: saturn, turn: 3}}
  expect: {verdict: illegal, cites: [3D7e]}
- id: hf4-move-dropstone-not-in-its-first-turn
  title: Not in its first Turn
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: jupiter, turn: 1}}
  expect: {verdict: illegal, cites: [3D7d]}
- id: hf4-move-dropstone-the-example-of-striking-at-earth
  title: The example of striking at Earth
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, from_zone: earth, zone: earth, target: anchored-bernal}}
  expect: {verdict: legal, cites: [3D7f], figures: {strike_turn: 4}}
- id: hf4-move-dropstone-the-example-of-moving-to-mars
  title: The example of moving to Mars
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, from_zone: earth, zone: mars, strikes: false, origin_zone: mars}}
  expect: {verdict: legal, cites: [3D7f]}
- id: hf4-move-dropstone-no-strike-on-arriving
  title: No strike on arriving
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, from_zone: mercury, zone: venus}}
  expect: {verdict: illegal, cites: [3D7f]}
- id: hf4-move-dropstone-not-beyond-its-origin
  title: Not beyond its origin
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, zone: ceres, origin_zone: mars}}
  expect: {verdict: illegal, cites: [3D7f]}
- id: hf4-move-dropstone-a-comet-reaches-mars
  title: A comet reaches Mars
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, zone: mars}}
  expect: {verdict: legal, cites: [3D7f]}
- id: hf4-move-dropstone-the-origin-is-asked-far-out
  title: The origin is asked far out
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, zone: ceres}}
  expect: {verdict: needs-facts, cites: [3D7f], asks: origin_zone}
- id: hf4-move-dropstone-peace-ends-it
  title: Peace ends it
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, politics: truce, zone: earth}}
  expect: {verdict: illegal, cites: [3D7h]}
- id: hf4-move-dropstone-but-not-a-futures
  title: But not a Future's
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, politics: peace, zone: earth, for_future: true}}
  expect: {verdict: legal, cites: [3F2g]}
- id: hf4-move-dropstone-one-pass
  title: One pass
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, cards_kept: true}}
  expect: {verdict: illegal, cites: [3D7h, "3E6"]}
- id: hf4-move-dropstone-a-frostline-target
  title: A frostline target
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: frostline, zone: jupiter, origin_zone: jupiter, site.hydration: 3}}
  expect: {verdict: legal, cites: [3D7g]}
- id: hf4-move-dropstone-too-dry
  title: Too dry
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: frostline, zone: ceres, site.hydration: 2}}
  expect: {verdict: illegal, cites: [3D7g]}
- id: hf4-transfer-cargo-nothing-comes-out
  title: Nothing comes out
  move: {ruleset: hf4, action: transfer-cargo, facts: {change: remove-cards}}
  expect: {verdict: illegal, cites: [3A3b]}
- id: hf4-transfer-cargo-cards-may-be-decommissioned
  title: Cards may be Decommissioned
  move: {ruleset: hf4, action: transfer-cargo, facts: {change: decommission-cards}}
  expect: {verdict: legal, cites: [3A3b]}
- id: hf4-transfer-cargo-no-events-under-way
  title: No events under way
  move: {ruleset: hf4, action: transfer-cargo, facts: {change: suffer-event, on_flyby: false}}
  expect: {verdict: illegal, cites: [3A3b]}
- id: hf4-destroy-dropstone-once
  title: Once
  move: {ruleset: hf4, action: destroy-dropstone, facts: {starship: true}}
  expect: {verdict: legal, cites: [3F2c]}
- id: hf4-destroy-dropstone-not-twice
  title: Not twice
  move: {ruleset: hf4, action: destroy-dropstone, facts: {starship: true, destroyed_this_turn: 1}}
  expect: {verdict: illegal, cites: [3F2c]}
- id: hf4-cross-purple-dive
  title: The book is split on Purple's manned dive-bomb
  move: {ruleset: hf4, action: launch-kamikaze,
    facts: {politics: war, player: purple, humans_aboard: true, dive_bomb: true}}
  expect: {verdict: undecidable, cites: ["3A3e"]}
- id: hf4-cross-free-comet
  title: After Footfall a comet strikes for no bribe
  move: {ruleset: hf4, action: move-dropstone,
    facts: {player: red, origin: synodic-comet, zone: mars, comet: true, bribe_paid: false}}
  expect: {verdict: legal, cites: ["3F2g"]}
- id: hf4-cross-black-hole-moonlet
  title: A Mini-Black Hole moonlet strikes in its 2nd Turn
  move: {ruleset: hf4, action: move-dropstone,
    facts: {origin: other-site, moonlet: true, origin_zone: neptune, zone: neptune, turn: 2}}
  expect: {verdict: legal, cites: ["3D7e"]}
- id: hf4-cross-black-hole-stray
  title: It strikes only in its planet's Zone
  move: {ruleset: hf4, action: move-dropstone,
    facts: {origin: other-site, moonlet: true, origin_zone: neptune, zone: uranus}}
  expect: {verdict: illegal, cites: ["3D7e"]}
- id: hf4-destroy-dropstone-pirate-starship
  title: A starship Future is in doubt in the Age of Piracy
  move: {ruleset: hf4, action: destroy-dropstone, with: [age-of-piracy], facts: {starship: true}}
  expect: {verdict: undecidable, cites: ["3Ad", "3F2"]}
- id: hf4-move-dropstone-pirate-purple-pays
  title: Purple pays for a strike in the Age of Piracy
  move: {ruleset: hf4, action: move-dropstone, with: [age-of-piracy], facts: {origin: himalia-moonlet, zone: jupiter, player: purple, bribe_paid: false}}
  expect: {verdict: illegal, cites: ["3Ad"], figures: {bribe_cost: 1}}
- id: hf4-move-dropstone-future-wars
  title: No dropstone flies in Modified Future Wars
  move: {ruleset: hf4, action: move-dropstone, with: [modified-future-wars], facts: {origin: himalia-moonlet, zone: jupiter}}
  expect: {verdict: illegal, cites: ["3Ae"]}
- id: hf4-dislodge-future-needs-comet
  title: A moonlet does not complete New Venus
  move: {ruleset: hf4, action: dislodge, facts: {origin: himalia-moonlet, for_future: true}}
  expect: {verdict: illegal, cites: ["3F2g"]}
- id: hf4-grounds-frostline-bernal
  title: A frostline dropstone strikes a Bernal
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: frostline, origin_zone: jupiter, from_zone: ceres, zone: ceres, target: anchored-bernal}}
  expect: {verdict: legal, cites: [3D7g], says: frostline dropstone may strike}
- id: hf4-043
  title: A boulder with a water thruster
  move: {ruleset: hf4, action: dislodge, facts: {politics: war, player: gray, origin: synodic-comet, site: {hydration: 3}, thruster_grade: water, base_thrust: 3}}
  expect: {verdict: illegal, cites: [3D7c]}
- id: hf4-move-dropstone-right-strike-turn
  title: A right claim stands (Turn in which it can strike there)
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: jupiter, turn: 2, stated_strike_turn: 2}}
  expect: {verdict: legal, cites: [3D7f], says: 'Turn in which it can strike there: 2, as stated'}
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
- id: hf4-r2-22
  title: A starship destroys one dropstone a Turn
  move:
    ruleset: hf4
    action: destroy-dropstone
    facts: {starship: yes, destroyed_this_turn: 1}
  expect: {verdict: illegal, cites: ["3F2c"]}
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
- id: hf4-r3-34
  title: A kamikaze enters no ordinary Burn
  move:
    ruleset: hf4
    action: launch-kamikaze
    facts: {politics: war, player: gray, burns: 1, lander_burns: 0, pivots: 0, humans_aboard: false}
  expect: {verdict: illegal, cites: ["3E5a"]}
- id: hf4-black-hole-stone-no-futures
  title: A Mini-Black Hole dropstone strikes with Futures off
  move: {ruleset: hf4, action: move-dropstone, without: [futures], facts: {origin: other-site, zone: earth, player: red}}
  expect: {verdict: illegal, cites: [3D7b]}
- id: hf4-strike-with-no-bribes
  title: A strike with no bribe in hand
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: jupiter, player: red, bribes: 0}}
  expect: {verdict: illegal, cites: [3E6a]}
- id: hf4-dislodge-a-hazard-roll-of-1-ends-the-dropstone
  title: A Hazard Roll of 1 ends the dropstone
  move: {ruleset: hf4, action: dislodge, facts: {origin: synodic-comet, roll: 1}}
  expect: {verdict: illegal, cites: [3D7d]}
- id: hf4-dislodge-a-moonlets-dropstone-meets-no-solar-hazard
  title: A moonlet's dropstone meets no solar Hazard
  move: {ruleset: hf4, action: dislodge, facts: {origin: himalia-moonlet, skips_hazard: true}}
  expect: {verdict: legal, cites: [3D7b]}
- id: hf4-dislodge-himalia-is-not-in-the-earth-zone
  title: Himalia is not in the Earth Zone
  move: {ruleset: hf4, action: dislodge, facts: {origin: himalia-moonlet, zone: earth}}
  expect: {verdict: illegal, cites: [3D7b]}
- id: hf4-move-dropstone-no-frostline-dropstone-starts-at-saturn
  title: No frostline dropstone starts at Saturn
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: frostline, origin_zone: saturn, zone: jupiter, site: {hydration: 4}}}
  expect: {verdict: illegal, cites: [3D7b]}
- id: hf4-move-dropstone-a-tank-of-water-completes-no-future
  title: A tank of water completes no Future
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: frostline, zone: venus, for_future: true, politics: peace, strikes: false}}
  expect: {verdict: illegal, cites: [3F2g]}
- id: hf4-move-dropstone-footfalls-comet-strikes-no-bernal
  title: Footfall's comet strikes no Bernal
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, zone: earth, for_future: true, target: anchored-bernal, politics: peace}}
  expect: {verdict: illegal, cites: [3F2g]}
- id: hf4-move-dropstone-footfalls-comet-goes-no-farther-than-earth
  title: Footfall's comet goes no farther than Earth
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: synodic-comet, zone: mars, for_future: true, strikes: false, politics: peace, origin_zone: jupiter}}
  expect: {verdict: illegal, cites: [3F2g]}
- id: hf4-fire-piracy-keeps-no-dropstone-aloft-in-peace
  title: Piracy keeps no dropstone aloft in peace
  move: {ruleset: hf4, action: fire, with: [piracy], facts: {weapon: dropstone, politics: peace, target: site, bribe_paid: true}}
  expect: {verdict: illegal, cites: [3D7h]}
- id: hf4-fire-a-defender-throws-no-dropstone
  title: A defender throws no dropstone
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, role: defender, target: site, bribe_paid: true}}
  expect: {verdict: illegal, cites: [3E6]}
