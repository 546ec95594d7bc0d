# Model-written cases.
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
- id: hf4-cross-soft-gun
  title: A fire value does not make a soft card a gun
  move: {ruleset: hf4, action: fire,
    facts: {weapon: gun, gun_rad_hardness: 7, fire_value: 2, target: space}}
  expect: {verdict: illegal, cites: ["3E3b"]}
- id: hf4-cross-dark-mirror
  title: A fire value does not power a mirror
  move: {ruleset: hf4, action: fire,
    facts: {player: red, weapon: fighting-mirror, powersat: false, fire_value: 2, target: space}}
  expect: {verdict: illegal, cites: ["3E3c"]}
- id: hf4-cross-purple-dive-shot
  title: The same doubt hangs over its attack
  move: {ruleset: hf4, action: fire,
    facts: {player: purple, weapon: kamikaze, target: site, humans_aboard: true, dive_bomb: true,
      bribe_paid: true}}
  expect: {verdict: undecidable, cites: ["3A3e"]}
- id: hf4-fire-frostline-wet-enough
  title: Hydration 3 is enough for a frostline target
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, frostline: true, bribe_paid: true, target: site, site.hydration: 3, zone: jupiter}}
  expect: {verdict: legal, cites: ["3D7g"]}
- id: hf4-fire-frostline-asks-hydration
  title: A frostline shot at a Site turns on its Hydration
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, frostline: true, bribe_paid: true, target: site}}
  expect: {verdict: needs-facts, cites: ["3D7g"], asks: site.hydration}
- id: hf4-fire-frostline-wrong-zone
  title: A frostline shot misses the Mars Zone
  move: {ruleset: hf4, action: fire, facts: {weapon: dropstone, frostline: true, bribe_paid: true, target: anchored-bernal, zone: mars}}
  expect: {verdict: illegal, cites: ["3D7g"]}
- id: hf4-fire-colony-is-manned
  title: A Colony makes its Site manned
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, gun_rad_hardness: 8, target: site, colony_on_factory: true, roll: 5, stated_effects: [damage]}}
  expect: {verdict: illegal, cites: ["3E2"], figures: {column: F}}
- id: hf4-fire-beehive-not-in-space
  title: Beehive Ark shields nothing in space
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, beehive_ark: true}}
  expect: {verdict: legal, cites: ["3E1d"]}
- id: hf4-fire-marines-locked
  title: No Home Bernal, no marines
  move: {ruleset: hf4, action: fire, facts: {player: white, weapon: marines, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-germs-locked
  title: No Home Bernal, no germs
  move: {ruleset: hf4, action: fire, facts: {player: yellow, weapon: kamikaze, biological: true, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-goo-locked
  title: No Home Bernal, no goo
  move: {ruleset: hf4, action: fire, facts: {player: gray, weapon: raygun, gray_goo: true, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-bombs-locked
  title: No Home Bernal, no bombs
  move: {ruleset: hf4, action: fire, facts: {player: purple, weapon: amat-bomb, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-martyrs-locked
  title: No Home Bernal, no martyrs
  move: {ruleset: hf4, action: fire, facts: {player: purple, weapon: kamikaze, humans_aboard: true, target: site, home: none}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-fire-heroism-pays
  title: A heroism chit pays for a dropstone
  move: {ruleset: hf4, action: fire, facts: {player: red, weapon: dropstone, target: site, bribes: 0, heroism_chits: 1}}
  expect: {verdict: legal, cites: ["3B1a"]}
- id: hf4-fire-cargo-zap-no-genocide
  title: Zapping a Bernal's cargo is no genocide
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: anchored-bernal, fire_value: 6, rad_hardness: 3, bernal_card: false, stated_genocide: true}}
  expect: {verdict: illegal, cites: ["3E2m"]}
- id: hf4-fire-survivor-loses-dome
  title: A Bernal that survives the overload can still lose its dome
  move: {ruleset: hf4, action: fire, facts: {weapon: gun, target: anchored-bernal, fire_value: 2, rad_hardness: 8, free_dirtsides: 0, stated_genocide: true}}
  expect: {verdict: legal, cites: ["3E2m"], figures: {genocide: true}}
- id: hf4-fire-pirate-mass-beam
  title: Mass Beam is in doubt in the Age of Piracy
  move: {ruleset: hf4, action: fire, with: [age-of-piracy], facts: {weapon: gun, gun_rad_hardness: 8, mass_beam: true, target: space, bribe_paid: true, stated_dice: 1}}
  expect: {verdict: undecidable, cites: ["3Ad", "3F2"]}
- id: hf4-grounds-free-goo
  title: Gray goo on a dropstone is free
  move: {ruleset: hf4, action: fire, facts: {player: gray, weapon: raygun, gray_goo: true, target: dropstone, bribe_paid: false}}
  expect: {verdict: legal, cites: [3D6e]}
- id: hf4-046
  title: A dropstone at L2
  move: {ruleset: hf4, action: fire, facts: {politics: war, player: red, opponent: yellow, weapon: dropstone, target: anchored-bernal, bribes: 1, bribe_paid: true, roll: 5, stated_fire_value: 5}}
  expect: {verdict: legal, cites: [3E6b, 3E6a, 3E6c], figures: {bribe_cost: 1, fire_value: 5}}
  figure_names: {bribes: bribe_cost, fv: fire_value}
- id: hf4-050
  title: Gray goo takes the Bernal
  move: {ruleset: hf4, action: fire, facts: {politics: war, player: gray, relation: enemy, weapon: raygun, gray_goo: true, isru: 2, range: adjacent, target: anchored-bernal, bribe_paid: true, roll: 15, rad_hardness: 6, stated_card_lost: true, stated_genocide: true}}
  expect: {verdict: legal, cites: [3E2f, 3D6e], figures: {fire_value: 13}}
  figure_names: {fv: fire_value}
- id: hf4-051
  title: An equal zap does nothing
  move: {ruleset: hf4, action: fire, facts: {politics: war, player: gray, relation: enemy, weapon: raygun, gray_goo: true, isru: 2, range: adjacent, target: anchored-bernal, bribe_paid: true, roll: 8, rad_hardness: 6, stated_card_lost: true, stated_genocide: true}}
  expect: {verdict: illegal, cites: [3E2f], figures: {fire_value: 6}}
  figure_names: {fv: fire_value}
- id: hf4-052
  title: A landing Rocket is overloaded
  move: {ruleset: hf4, action: fire, facts: {politics: war, relation: enemy, role: defender, weapon: factory-gun, target: site, manned: false, landing: true, roll: 5, stated_column: G, stated_effects: [overload], stated_glitch_rolls: 3}}
  expect: {verdict: legal, cites: [3E2l, 3E2d, 3E3b], figures: {fire_value: 3, glitch_rolls: 3}}
  figure_names: {fv: fire_value}
- id: hf4-053
  title: Collateral takes both cards
  move: {ruleset: hf4, action: fire, facts: {politics: war, relation: enemy, role: defender, weapon: factory-gun, target: site, manned: true, roll: 2, glitch_dice: [4], rad_hardness: 4, stated_card_lost: true}}
  expect: {verdict: legal, cites: [3E3b, 3E2i], figures: {fire_value: 6}}
  figure_names: {fv: fire_value}
- id: hf4-059
  title: The amat bomb's row is cut
  move: {ruleset: hf4, action: fire, without: [module-2], facts: {politics: war, player: purple, relation: enemy, weapon: amat-bomb, component: crew, range: adjacent, target: site, manned: false, paid: 1, roll: 6, stated_effects: [destroy]}}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 6}}
  figure_names: {fv: fire_value}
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
- id: hf4-r2-21
  title: Dyson Bubble blocks a raygun with a solar support
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: white, weapon: raygun, target: space, solar_powered: yes,
            dyson_bubble: yes}
  expect: {verdict: illegal, cites: ["3F2h"]}
- id: hf4-r2-26
  title: Even Purple's dropstone costs a bribe in the Age of Piracy
  move:
    ruleset: hf4
    action: fire
    with: [age-of-piracy]
    facts: {player: purple, opponent: red, weapon: dropstone, target: site, bribe_paid: no}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-r2-29
  title: Modified Future Wars has no combat
  move:
    ruleset: hf4
    action: fire
    with: [modified-future-wars]
    facts: {politics: war, player: red, opponent: white, weapon: raygun, target: space}
  expect: {verdict: illegal, cites: ["3Ae"]}
- id: hf4-r2-33
  title: A frostline shot cannot target a dry Site
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: white, weapon: dropstone, frostline: yes, target: site,
            site.hydration: 2, zone: ceres,
            bribe_paid: yes}
  expect: {verdict: illegal, cites: ["3D7g"]}
- id: hf4-r2-35
  title: The kamikaze row of the table is cut
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: red, opponent: white, weapon: kamikaze, base_thrust: 6, roll: 1, target: site,
            manned: no, stated_factory: destroyed}
  expect: {verdict: undecidable, cites: ["3E2"], figures: {fire_value: 5}}
- id: hf4-r3-25
  title: A Submarine Factory cannot be shot
  move:
    ruleset: hf4
    action: fire
    facts: {politics: war, player: green, opponent: yellow, weapon: raygun, target: site, range: adjacent, submarine: true, colony_on_factory: true}
  expect: {verdict: illegal, cites: ["3D8f"]}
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
- id: hf4-crew-kamikaze
  title: Red rams with a Crew card
  move: {ruleset: hf4, action: fire, facts: {politics: war, weapon: kamikaze, component: crew, player: red, target: space, base_thrust: 8}}
  expect: {verdict: illegal, cites: [3E5d, 3D1c]}
- id: hf4-extra-glitch-die
  title: A card is lost to a third Glitch Roll when only two are made
  move: {ruleset: hf4, action: fire, facts: {weapon: factory-gun, target: space, roll: 6, rad_hardness: 5, glitch_dice: [1, 2, 5], stated_card_lost: true}}
  expect: {verdict: illegal, cites: [3E2d]}
- id: hf4-no-bernal-target
  title: There is no Bernal to shoot without Module 2
  move: {ruleset: hf4, action: fire, without: [module-2], facts: {weapon: factory-gun, target: anchored-bernal}}
  expect: {verdict: illegal, cites: [A2d]}
- id: hf4-weapon-lacks-support
  title: A raygun without its generator cannot fire
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, supports_needed: [pulsed], supports_aboard: [electric]}}
  expect: {verdict: illegal, cites: [3E1a, J1]}
- id: hf4-weapon-overheats
  title: A raygun without its Therms cannot fire
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: space, therms_needed: 2, therms: 1}}
  expect: {verdict: illegal, cites: [3E1a, J4]}
- id: hf4-road-means-range
  title: A buggy road puts the target in another Space
  move: {ruleset: hf4, action: fire, facts: {weapon: raygun, target: site, buggy_road: true}}
  expect: {verdict: illegal, cites: [3E3]}
- id: hf4-covering-bomb
  title: Covering fire is a defender's, so it is no amat bomb
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, target: site, player: purple, outside_defending_space: true}}
  expect: {verdict: illegal, cites: [3D6f]}
- id: hf4-fire-a-defender-does-not-dive-bomb
  title: A defender does not dive-bomb
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, dive_bomb: true, role: defender, target: site}}
  expect: {verdict: illegal, cites: [3E6]}
- id: hf4-fire-an-anchored-bernal-is-no-kamikaze
  title: An Anchored Bernal is no kamikaze
  move: {ruleset: hf4, action: fire, facts: {weapon: kamikaze, component: anchored-bernal, player: red, target: space}}
  expect: {verdict: illegal, cites: [3E5]}
- id: hf4-fire-the-book-differs-on-purples-unanchored-bernal
  title: The book differs on Purple's unanchored Bernal
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, player: purple, component: unanchored-bernal, target: site}}
  expect: {verdict: undecidable, cites: [3D6f]}
- id: hf4-fire-the-lab-arms-an-unanchored-bernal
  title: The Lab arms an unanchored Bernal
  move: {ruleset: hf4, action: fire, facts: {weapon: amat-bomb, player: purple, antimatter_lab: true, component: unanchored-bernal, target: site}}
  expect: {verdict: legal, cites: [3E3d]}
- id: hf4-fire-no-road-leads-to-a-bernal
  title: No road leads to a Bernal
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: anchored-bernal, range: adjacent, buggy_road: true}}
  expect: {verdict: illegal, cites: [3E4a]}
- id: hf4-fly-a-kamikaze-flies-through-no-burn
  title: A kamikaze flies through no Burn
  move: {ruleset: hf4, action: fly, facts: {politics: war, space: rocket, relation: enemy, kamikaze: true, burn_spaces: 2}}
  expect: {verdict: illegal, cites: [3E5a]}
