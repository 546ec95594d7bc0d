- id: hf4-fire-a-zap
  title: A zap
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, range: adjacent, roll: 8, isru: 3}}
  expect: {verdict: legal, cites: [3E3a], figures: {fire_value: 5, effects: zap, dice: 2, column: G}}
- id: hf4-fire-snake-eyes
  title: Snake eyes
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, roll: 2, isru: 2, stated_effects: [miss]}}
  expect: {verdict: legal, cites: [3E3a], says: A raygun's, figures: {fire_value: 0, effects: miss}}
- id: hf4-fire-two-dice-show-at-most-12
  title: Two dice show at most 12
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, roll: 13}}
  expect: {verdict: illegal, cites: [3E2c]}
- id: hf4-fire-the-isru-is-asked
  title: The ISRU is asked
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, roll: 8}}
  expect: {verdict: needs-facts, cites: [3E3a], asks: isru}
- id: hf4-fire-the-example-at-kleopatra
  title: The example at Kleopatra
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: site, manned: true, range: across-hazards, crash_hazards: 2, roll: 8, isru: 3, stated_effects: [miss]}}
  expect: {verdict: legal, cites: [3E1d, 3E3a], says: reaches an Adjacent Space, figures: {fire_value: 3}}
- id: hf4-fire-one-hazard-costs-2-as-well
  title: One Hazard costs 2 as well
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: site, manned: false, crash_hazards: 1, roll: 12, isru: 4}}
  expect: {verdict: legal, cites: [3E3a], figures: {fire_value: 6, effects: "collateral, glitch, damage"}}
- id: hf4-fire-broken
  title: Broken
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, operational: false}}
  expect: {verdict: illegal, cites: [3E1a, "3E1"]}
- id: hf4-fire-a-shared-therm
  title: A shared Therm
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, shares_therm: true}}
  expect: {verdict: illegal, cites: [3E1b]}
- id: hf4-fire-twice
  title: Twice
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, already_attacked: true}}
  expect: {verdict: illegal, cites: [3E1c]}
- id: hf4-fire-too-far
  title: Too far
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, range: farther}}
  expect: {verdict: illegal, cites: [3E1d]}
- id: hf4-fire-over-the-horizon
  title: Over the horizon
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, range: adjacent, buggy_road: true}}
  expect: {verdict: illegal, cites: ["3E3"]}
- id: hf4-fire-through-the-air
  title: Through the air
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, range: adjacent, atmosphere: true}}
  expect: {verdict: illegal, cites: ["3E3"]}
- id: hf4-fire-in-the-air-but-colocated
  title: In the air but Colocated
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, atmosphere: true}}
  expect: {verdict: legal, cites: ["3E3"], says: in its own Space}
- id: hf4-fire-the-example-of-the-dyson-bubble
  title: The example of the Dyson Bubble
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, dyson_bubble: true, solar_powered: true}}
  expect: {verdict: illegal, cites: [3F2h]}
- id: hf4-fire-the-example-of-gray-goo
  title: The example of gray goo
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: anchored-bernal, player: gray, range: adjacent, gray_goo: true, bribe_paid: true, roll: 16, isru: 3}}
  expect: {verdict: legal, cites: [3D6e, 3E9b], figures: {dice: 3, fire_value: 13, bribe_cost: 1}}
- id: hf4-fire-gray-goo-unpaid
  title: Gray goo unpaid
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, player: gray, gray_goo: true, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3D1d]}
- id: hf4-fire-one-bribe-covers-the-turn
  title: One bribe covers the Turn
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, player: gray, gray_goo: true, bribed_this_turn: true}}
  expect: {verdict: legal, cites: [3D1d], says: beamed gray goo, figures: {bribe_cost: 0}}
- id: hf4-fire-the-bribe-comes-first
  title: The bribe comes first
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, player: gray, gray_goo: true, bribe_paid: true, bribe_after_roll: true}}
  expect: {verdict: illegal, cites: [3D1]}
- id: hf4-fire-gray-goo-on-a-dropstone
  title: Gray goo on a dropstone
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: dropstone, player: gray, gray_goo: true, bribe_paid: false}}
  expect: {verdict: legal, cites: [3D6e, 3D7d]}
- id: hf4-fire-only-gray-has-goo
  title: Only Gray has goo
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, player: red, gray_goo: true}}
  expect: {verdict: illegal, cites: [3D6e]}
- id: hf4-fire-or-pharmaceutics
  title: Or Pharmaceutics
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, player: red, gray_goo: true, pharmaceutics: true, bribe_paid: true}}
  expect: {verdict: legal, cites: [3D1d]}
- id: hf4-fire-a-dropstone-under-way
  title: A dropstone under way
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: dropstone, on_flyby: false}}
  expect: {verdict: illegal, cites: [3A3b]}
- id: hf4-fire-rad-hardness-7-is-no-gun
  title: Rad-hardness 7 is no gun
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: site, gun_rad_hardness: 7}}
  expect: {verdict: illegal, cites: [3E3b]}
- id: hf4-fire-the-example-of-orions-miss
  title: The example of Orion's miss
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: site, gun_rad_hardness: 8, roll: 8, manned: false, stated_fire_value: 0}}
  expect: {verdict: legal, cites: [3E3b], says: A gun's, figures: {fire_value: 0, effects: miss}}
- id: hf4-fire-the-example-of-the-factorys-fire
  title: The example of the Factory's fire
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: site, role: defender, landing: true, roll: 5}}
  expect: {verdict: legal, cites: [3E2l], figures: {fire_value: 3, column: G, effects: "overload, unanchor"}}
- id: hf4-fire-the-example-of-snake-eyes
  title: The example of snake eyes
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: site, role: defender, manned: true, roll: 2, stated_effects: [collateral]}}
  expect: {verdict: legal, cites: [3E3b, 3E2b], figures: {fire_value: 6}}
- id: hf4-fire-the-example-of-covering-fire
  title: The example of covering fire
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: site, role: defender, outside_defending_space: true}}
  expect: {verdict: legal, cites: [3D8h]}
- id: hf4-fire-a-damaged-factory
  title: A damaged Factory
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: site, damaged: true}}
  expect: {verdict: illegal, cites: [3E7e]}
- id: hf4-fire-a-mobile-factory-in-flight
  title: A Mobile Factory in flight
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: site, off_claim: true}}
  expect: {verdict: illegal, cites: [3E7f]}
- id: hf4-fire-mass-beam
  title: Mass Beam
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: site, gun_rad_hardness: 9, mass_beam: true, roll: 1}}
  expect: {verdict: legal, cites: [3F2b], figures: {dice: 1, fire_value: 8}}
- id: hf4-fire-not-at-its-full-range
  title: Not at its full range
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: site, gun_rad_hardness: 9, mass_beam: true, roll: 7}}
  expect: {verdict: illegal, cites: [3E2c]}
- id: hf4-fire-a-dive-bomber-cannot-shoot
  title: A dive-bomber cannot shoot
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: site, dive_bomb: true}}
  expect: {verdict: illegal, cites: [3E5e]}
- id: hf4-fire-the-example-at-ceres
  title: The example at Ceres
  move: {ruleset: hf4, action: fire, facts: {weapon: fighting-mirror, target: site, powersat: true, range: adjacent, roll: 9, isru: 2}}
  expect: {verdict: legal, cites: [3E3c], figures: {fire_value: 7}}
- id: hf4-fire-no-powersat
  title: No Powersat
  move: {ruleset: hf4, action: fire, facts: {weapon: fighting-mirror, target: site, player: red, powersat: false}}
  expect: {verdict: illegal, cites: [3E3c]}
- id: hf4-fire-green-needs-none
  title: Green needs none
  move: {ruleset: hf4, action: fire, facts: {weapon: fighting-mirror, target: site, player: green, powersat: false}}
  expect: {verdict: legal, cites: [3D6d]}
- id: hf4-fire-at-range
  title: At range
  move: {ruleset: hf4, action: fire, facts: {weapon: fighting-mirror, target: site, powersat: true, range: adjacent}}
  expect: {verdict: legal, cites: ["3E3"], says: reaches an Adjacent Space}
- id: hf4-fire-not-from-a-site
  title: Not from a Site
  move: {ruleset: hf4, action: fire, facts: {weapon: fighting-mirror, target: site, firer_on_site: true}}
  expect: {verdict: illegal, cites: [3E3c]}
- id: hf4-fire-purple-pays-1
  title: Purple pays 1
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: purple, component: crew, roll: 7, paid: 1}}
  expect: {verdict: legal, cites: [3E3d, 3D1], figures: {cost: 1, fire_value: 7, bribe_cost: 0}}
- id: hf4-fire-without-aqua
  title: Without Aqua
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: purple, aqua: 0}}
  expect: {verdict: illegal, cites: [3E3d]}
- id: hf4-fire-not-for-red
  title: Not for Red
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: red}}
  expect: {verdict: illegal, cites: [3D6f]}
- id: hf4-fire-the-lab-is-free
  title: The Lab is free
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: red, antimatter_lab: true, aqua: 0}}
  expect: {verdict: legal, cites: [3E3d], figures: {cost: 0}}
- id: hf4-fire-so-is-the-future
  title: So is the Future
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: red, antimatter_future: true, aqua: 0}}
  expect: {verdict: legal, cites: [3F2e], figures: {cost: 0}}
- id: hf4-fire-a-plain-roll
  title: A plain roll
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: red, antimatter_lab: true, roll: 9}}
  expect: {verdict: legal, cites: [3E3d], figures: {fire_value: 9}}
- id: hf4-fire-not-in-defense
  title: Not in defense
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: purple, role: defender}}
  expect: {verdict: illegal, cites: [3D6f]}
- id: hf4-fire-not-at-a-rocket
  title: Not at a Rocket
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: space, player: purple}}
  expect: {verdict: illegal, cites: [3E3d]}
- id: hf4-fire-the-example-of-the-convicts
  title: The example of the convicts
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, manned: false, roll: 8, isru: 4, stated_effects: [capture]}}
  expect: {verdict: legal, cites: [3E4c, 3E4d], says: A buggy's, figures: {fire_value: 4}}
- id: hf4-fire-the-example-on-luna
  title: The example on Luna
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, manned: true, roll: 9, isru: 4, stated_effects: [destroy]}}
  expect: {verdict: legal, cites: [3E4c], figures: {fire_value: 5}}
- id: hf4-fire-the-example-of-the-defending-buggy
  title: The example of the defending buggy
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, role: defender, manned: true, roll: 4, isru: 3, stated_effects: [collateral]}}
  expect: {verdict: legal, cites: [3E4c], figures: {fire_value: 1}}
- id: hf4-fire-along-a-road
  title: Along a road
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, range: adjacent, buggy_road: true}}
  expect: {verdict: legal, cites: [3E4a, 3E3e]}
- id: hf4-fire-a-road-in-the-air-is-left-open
  title: A road in the air is left open
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, range: adjacent, buggy_road: true, atmosphere: true}}
  expect: {verdict: undecidable, cites: [3E4a]}
- id: hf4-fire-without-a-road
  title: Without a road
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, range: adjacent}}
  expect: {verdict: illegal, cites: [3E4a]}
- id: hf4-fire-not-in-space
  title: Not in space
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: space}}
  expect: {verdict: illegal, cites: [3E4b]}
- id: hf4-fire-at-a-bernal
  title: At a Bernal
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: unanchored-bernal}}
  expect: {verdict: legal, cites: [3E4b], says: alone of all space targets}
- id: hf4-fire-whites-marines
  title: White's marines
  move: {ruleset: hf4, action: fire, facts: {weapon: marines, target: site, player: white, component: crew}}
  expect: {verdict: legal, cites: [3D6c]}
- id: hf4-fire-nobody-elses
  title: Nobody else's
  move: {ruleset: hf4, action: fire, facts: {weapon: marines, target: site, player: red}}
  expect: {verdict: illegal, cites: ["3E4"]}
- id: hf4-fire-the-example-of-the-lofstrom-loop
  title: The example of the Lofstrom Loop
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: anchored-bernal, base_thrust: 2, roll: 1, stated_effects: [unanchor, overload]}}
  expect: {verdict: legal, cites: [3E5b], figures: {fire_value: 1, dice: 1}}
- id: hf4-fire-yellows-warhead
  title: Yellow's warhead
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, player: yellow, biological: true, manned: true, base_thrust: 3, roll: 6}}
  expect: {verdict: legal, cites: [3E5c, 3D6b], figures: {fire_value: 2}}
- id: hf4-fire-a-warhead-without-humans-is-left-open
  title: A warhead without Humans is left open
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, player: yellow, manned: false, base_thrust: 3, roll: 2, stated_fire_value: 6}}
  expect: {verdict: undecidable, cites: [3E5c]}
- id: hf4-fire-only-yellows
  title: Only Yellow's
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, player: red, biological: true}}
  expect: {verdict: illegal, cites: [3D6b]}
- id: hf4-fire-not-at-range
  title: Not at range
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, range: adjacent}}
  expect: {verdict: illegal, cites: ["3E5"]}
- id: hf4-fire-no-humans
  title: No Humans
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, player: red, humans_aboard: true}}
  expect: {verdict: illegal, cites: [3E5d]}
- id: hf4-fire-purples-humans-for-a-bribe
  title: Purple's Humans for a bribe
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, player: purple, humans_aboard: true, bribe_paid: true}}
  expect: {verdict: legal, cites: [3D1c], figures: {bribe_cost: 1}}
- id: hf4-fire-purple-must-pay
  title: Purple must pay
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: site, player: purple, humans_aboard: true, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3D1c]}
- id: hf4-fire-only-a-dive-bomber-reaches-a-dropstone
  title: Only a dive-bomber reaches a dropstone
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: dropstone}}
  expect: {verdict: illegal, cites: [3D7d]}
- id: hf4-fire-the-example-at-l2
  title: The example at L2
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: anchored-bernal, player: red, bribe_paid: true, roll: 5, stated_effects: [unanchor]}}
  expect: {verdict: legal, cites: [3E6c, 3E6d], says: a Site or an Anchored Bernal, figures: {fire_value: 5, bribe_cost: 1}}
- id: hf4-fire-unpaid
  title: Unpaid
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: site, player: red, bribe_paid: false}}
  expect: {verdict: illegal, cites: [3E6a, 3D1e, 3D7a]}
- id: hf4-fire-purple-is-exempt
  title: Purple is exempt
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: site, player: purple, bribe_paid: false}}
  expect: {verdict: legal, cites: [3E6a], figures: {bribe_cost: 0}}
- id: hf4-fire-purples-humans-are-left-open
  title: Purple's Humans are left open
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: site, player: purple, humans_aboard: true, bribe_paid: false}}
  expect: {verdict: undecidable, cites: [3D1c]}
- id: hf4-fire-a-whole-comet-is-free
  title: A whole comet is free
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: site, player: red, comet: true, bribe_paid: false}}
  expect: {verdict: legal, cites: [3F2g]}
- id: hf4-fire-nothing-stops-it
  title: Nothing stops it
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: site, player: purple, operational: false}}
  expect: {verdict: legal, cites: [3E6e]}
- id: hf4-fire-not-at-an-unanchored-bernal
  title: Not at an unanchored Bernal
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, target: unanchored-bernal}}
  expect: {verdict: illegal, cites: [3E6b]}
- id: hf4-fire-a-buggy-captures-the-factory
  title: A buggy captures the Factory
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, manned: false, roll: 8, isru: 4, stated_factory: captured, stated_track_adjusted: false}}
  expect: {verdict: legal, cites: [3E2k], figures: {factory: captured}}
- id: hf4-fire-a-buggys-capture-by-the-players-table
  title: A buggy's capture by the player's table
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, manned: false, roll: 8, isru: 4, stated_factory: captured, table_row: [{effect: capture, lowest: 3}]}}
  expect: {verdict: legal, cites: [3E2k], figures: {factory: captured}}
- id: hf4-fire-destroying-a-colony-is-genocide
  title: Destroying a Colony is genocide
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, manned: true, colony_on_factory: true, roll: 9, isru: 4, stated_effects: [destroy], stated_genocide: true}}
  expect: {verdict: legal, cites: [3E2m, 3E4c], figures: {genocide: true}}
- id: hf4-fire-a-gun-damages-a-factory
  title: A gun damages a Factory
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, gun_rad_hardness: 8, target: site, manned: false, roll: 7, stated_factory: damaged}}
  expect: {verdict: legal, cites: [3E2g, 3E3b], figures: {fire_value: 1}}
- id: hf4-fire-a-gun-cannot-destroy-one
  title: A gun cannot destroy one
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, gun_rad_hardness: 10, target: site, manned: false, roll: 2, stated_factory: destroyed}}
  expect: {verdict: illegal, cites: ["3E7"]}
- id: hf4-fire-a-disputed-hit-takes-a-card
  title: A disputed hit takes a card
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: site, manned: true, roll: 8, isru: 3, rad_hardness: 4, glitch_dice: [4], stated_card_lost: true}}
  expect: {verdict: undecidable, cites: [3E3a]}
- id: hf4-fire-a-raygun-glitches-an-unmanned-site
  title: A raygun glitches an unmanned Site
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: site, manned: false, roll: 8, isru: 2, stated_glitch_placed: true}}
  expect: {verdict: legal, cites: [3E2h]}
- id: hf4-fire-a-mirrors-effect-is-cut
  title: A mirror's effect is cut
  move: {ruleset: hf4, action: fire, facts: {weapon: fighting-mirror, powersat: true, target: site, manned: false, roll: 9, isru: 2, stated_effects: [collateral]}}
  expect: {verdict: undecidable, cites: ["3E2"], asks: table_row, figures: {fire_value: 7}}
- id: hf4-fire-the-example-of-the-kamikazes-one-roll
  title: The example of the kamikaze's one roll
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, target: anchored-bernal, base_thrust: 2, roll: 1, stated_glitch_rolls: 1}}
  expect: {verdict: legal, cites: [3E2d], figures: {glitch_rolls: 1}}
- id: hf4-fire-a-frostline-hit-by-the-players-table
  title: A frostline hit by the player's table
  move: {ruleset: hf4, action: fire, facts: {player: red, bribe_paid: true, weapon: dropstone, frostline: true, site.hydration: 4, target: site, manned: false, roll: 8, table_row: [{effect: damage, lowest: 4}], stated_site_busted: true}}
  expect: {verdict: legal, cites: [3D7g], figures: {site_busted: true}}
- id: hf4-fire-a-claimed-zap
  title: A claimed zap
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, roll: 5, isru: 3, stated_effects: [zap]}}
  expect: {verdict: legal, cites: [3E2f]}
- id: hf4-fire-a-claimed-unanchor
  title: A claimed unanchor
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: anchored-bernal, range: adjacent, roll: 7, stated_effects: [unanchor]}}
  expect: {verdict: legal, cites: [3E2e]}
- id: hf4-fire-a-claimed-destroy
  title: A claimed destroy
  move: {ruleset: hf4, action: fire, facts: {weapon: marines, player: white, target: site, manned: true, roll: 9, isru: 4, stated_effects: [destroy]}}
  expect: {verdict: legal, cites: [3E2j, 3D6c]}
- id: hf4-fire-a-claimed-capture
  title: A claimed capture
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, manned: false, roll: 7, isru: 4, stated_effects: [capture]}}
  expect: {verdict: legal, cites: [3E2k]}
