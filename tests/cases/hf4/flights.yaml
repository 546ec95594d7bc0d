# Model-written cases.
- id: hf4-fly-a-support-halves-the-fuel
  title: A support halves the Fuel
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, burn_spaces: 2, fuel_consumption: 2, supports: [{fuel: 1/2}], stated_fuel_steps: 4}}
  expect: {verdict: illegal, cites: [J5c, H5g]}
- id: hf4-fly-a-flyby-gives-its-printed-number
  title: A flyby gives its printed number
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: flyby, bonus: 2}], stated_free_burns: 3}}
  expect: {verdict: illegal, cites: [H8, B7d]}
- id: hf4-fly-as-many-burns-as-the-net-thrust
  title: As many Burns as the net thrust
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 3}}
  expect: {verdict: legal, cites: [H5c], unchecked: [fuel_consumption]}
- id: hf4-fly-one-burn-too-many
  title: One Burn too many
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 4}}
  expect: {verdict: illegal, cites: [H5c, H4]}
- id: hf4-fly-a-pivot-is-two-burns
  title: A Pivot is two Burns
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, burn_spaces: 1, pivots: 1}}
  expect: {verdict: illegal, cites: [H5c, H4c, B7b, B7c, H5], figures: {burns: 3}}
- id: hf4-fly-a-sail-has-a-bonus-pivot
  title: A Sail has a Bonus Pivot
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 1, sail: solar-sail, zone: earth, burn_spaces: 1, pivots: 1}}
  expect: {verdict: legal, cites: [H4c], figures: {burns: 1, fuel_steps: 0}}
- id: hf4-fly-the-thrust-is-asked
  title: The thrust is asked
  move: {ruleset: hf4, action: fly, facts: {burn_spaces: 2}}
  expect: {verdict: needs-facts, cites: [H5c], asks: net_thrust}
- id: hf4-fly-the-fuel-aboard-is-asked
  title: The Fuel aboard is asked
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 2, fuel_consumption: 2}}
  expect: {verdict: needs-facts, cites: [H5d], asks: fuel_aboard}
- id: hf4-fly-no-burn-without-thrust
  title: No Burn without thrust
  move: {ruleset: hf4, action: fly, facts: {base_thrust: 1, wet_mass: 17/2, burn_spaces: 1}}
  expect: {verdict: illegal, cites: [H2b, H3b]}
- id: hf4-fly-coasting-without-thrust
  title: Coasting without thrust
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 0, route: [{kind: lagrange}, {kind: straight}]}}
  expect: {verdict: legal, cites: [H2b, H4g, H4d]}
- id: hf4-fly-a-total-that-its-parts-contradict
  title: A total that its parts contradict
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 4, base_thrust: 4, mass_modifier: -1, burn_spaces: 1}}
  expect: {verdict: illegal, cites: [H3]}
- id: hf4-fly-the-crews-two-burns-toward-mercury
  title: The Crew's two Burns toward Mercury
  move: {ruleset: hf4, action: fly, facts: {base_thrust: 12, fuel_consumption: 8, dry_mass: 4, wet_mass: 19, burn_spaces: 2, stated_wet_mass: 7}}
  expect: {verdict: legal, cites: [F3d, H5a, Fb], figures: {fuel_steps: 16, wet_mass: 7}}
- id: hf4-fly-the-sail-at-mercury-has-thrust-2
  title: The Sail at Mercury has thrust 2
  move: {ruleset: hf4, action: fly, facts: {base_thrust: 0, sail: solar-sail, zone: mercury, dry_mass: 4, wet_mass: 7, burn_spaces: 2}}
  expect: {verdict: legal, cites: [H5c], figures: {net_thrust: 2, wet_mass: 7}}
- id: hf4-fly-the-last-8-steps-land-on-mercury
  title: The last 8 steps land on Mercury
  move: {ruleset: hf4, action: fly, facts: {base_thrust: 12, fuel_consumption: 8, dry_mass: 4, wet_mass: 7, route: [{kind: lander-burn}, {kind: site, size: 10}]}}
  expect: {verdict: legal, cites: [H6a], figures: {fuel_steps: 8, wet_mass: 4}}
- id: hf4-fly-a-step-short
  title: A step short
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 3, fuel_consumption: 2, fuel_aboard: 5}}
  expect: {verdict: illegal, cites: [H5d, F3d]}
- id: hf4-fly-the-steps-in-a-tank-are-confirmed
  title: The steps in a tank are confirmed
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 3, fuel_consumption: 2, dry_mass: 4, tanks: 2}}
  expect: {verdict: undecidable, cites: [F1a], asks: fuel_aboard}
- id: hf4-fly-a-short-move-needs-no-fuel-strip
  title: A short move needs no Fuel Strip
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 1, fuel_consumption: 1, dry_mass: 4, wet_mass: 13/2}}
  expect: {verdict: legal, cites: [H5c], figures: {wet_mass: 6}}
- id: hf4-fly-fractions-are-rounded-up-at-the-end
  title: Fractions are rounded up at the end
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 3, fuel_consumption: 1/2, stated_fuel_steps: 3}}
  expect: {verdict: illegal, cites: [H5b], figures: {fuel_steps: 2}}
- id: hf4-fly-a-support-quarters-the-burns-but-not-the-afterburn
  title: A support quarters the Burns but not the afterburn
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 4, burn_spaces: 3, fuel_consumption: 2, supports: [{fuel: 1/4}], afterburn: true, afterburn_cost: 2, stated_fuel_steps: 4}}
  expect: {verdict: legal, cites: [J5c]}
- id: hf4-fly-a-half-lander-burn
  title: A half lander burn
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, burn_spaces: 1, half_lander_burns: 1, fuel_consumption: 3, stated_fuel_steps: 5}}
  expect: {verdict: legal, cites: [H5e], figures: {burns: 2}}
- id: hf4-fly-a-water-thruster-on-dirt
  title: A water thruster on dirt
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 1, grade: dirt, thruster_grade: water}}
  expect: {verdict: illegal, cites: [H5f, F4c]}
- id: hf4-fly-a-dirt-thruster-on-water
  title: A dirt thruster on water
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, burn_spaces: 1, grade: water, thruster_grade: dirt}}
  expect: {verdict: legal, cites: [H5f]}
- id: hf4-fly-at-both-mass-limits
  title: At both Mass limits
  move: {ruleset: hf4, action: fly, facts: {dry_mass: 23, wet_mass: 32}}
  expect: {verdict: legal, cites: [F2a, F3a]}
- id: hf4-fly-cargo-fts-count-against-the-limit
  title: Cargo FTs count against the limit
  move: {ruleset: hf4, action: fly, facts: {card_mass: 20, cargo_tanks: 4}}
  expect: {verdict: illegal, cites: [F2a], figures: {dry_mass: 24}}
- id: hf4-net-thrust-cards-cargo-and-tanks-make-the-wet-mass
  title: Cards, Cargo and tanks make the Wet Mass
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 2, card_mass: 4, cargo_tanks: 1, tanks: 3, stated_net_thrust: 2}}
  expect: {verdict: legal, cites: [H3b]}
- id: hf4-fly-dry-mass-24
  title: Dry Mass 24
  move: {ruleset: hf4, action: fly, facts: {dry_mass: 24}}
  expect: {verdict: illegal, cites: [F2a, E2a]}
- id: hf4-fly-wet-mass-33
  title: Wet Mass 33
  move: {ruleset: hf4, action: fly, facts: {wet_mass: 33}}
  expect: {verdict: illegal, cites: [F3a]}
- id: hf4-fly-no-coasting-without-a-thruster
  title: No coasting without a thruster
  move: {ruleset: hf4, action: fly, facts: {operational: false, route: [{kind: lagrange}]}}
  expect: {verdict: illegal, cites: [H2]}
- id: hf4-fly-delivered-fts-do-not-move-again
  title: Delivered FTs do not move again
  move: {ruleset: hf4, action: fly, facts: {earlier: fuel-flew}}
  expect: {verdict: illegal, cites: [H1b, H]}
- id: hf4-fly-a-boost-is-no-move
  title: A boost is no move
  move: {ruleset: hf4, action: fly, facts: {earlier: boosted}}
  expect: {verdict: legal, cites: [H1b]}
- id: hf4-fly-no-jettison-in-mid-move
  title: No jettison in mid-move
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {during_move: jettison}}
  expect: {verdict: illegal, cites: [H1c]}
- id: hf4-fly-no-change-of-thruster
  title: No change of thruster
  move: {ruleset: hf4, action: fly, facts: {during_move: switch-thruster}}
  expect: {verdict: illegal, cites: [H2, J1c]}
- id: hf4-fly-no-lightening-in-mid-move
  title: No lightening in mid-move
  move: {ruleset: hf4, action: fly, facts: {during_move: recalculate}}
  expect: {verdict: illegal, cites: [H3, H5b]}
- id: hf4-fly-loitering
  title: Loitering
  move: {ruleset: hf4, action: fly, facts: {new_heading: true}}
  expect: {verdict: legal, cites: [H4a, H4c, H4e]}
- id: hf4-fly-a-u-turn
  title: A U-turn
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: lagrange}, {kind: lagrange, reached_by: u-turn}]}}
  expect: {verdict: illegal, cites: [H4e]}
- id: hf4-fly-against-the-arrow
  title: Against the arrow
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: lagrange, reached_by: against-arrowhead}]}}
  expect: {verdict: illegal, cites: [H4f, B7e]}
- id: hf4-fly-along-a-buggy-road
  title: Along a buggy road
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: lagrange, reached_by: buggy-road}]}}
  expect: {verdict: illegal, cites: [B7f]}
- id: hf4-fly-a-blank-step-is-asked
  title: A blank step is asked
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, route: [{kind: burn}, {}]}}
  expect: {verdict: needs-facts, cites: [H4], asks: route.1.kind}
- id: hf4-fly-halting-on-a-lander-burn
  title: Halting on a lander burn
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 9, route: [{kind: site, size: 6}, {kind: lander-burn}]}}
  expect: {verdict: illegal, cites: [H5e, H4b]}
- id: hf4-fly-flying-on-after-a-landing
  title: Flying on after a landing
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, route: [{kind: burn}, {kind: site, size: 1}, {kind: lagrange}]}}
  expect: {verdict: illegal, cites: [H6]}
- id: hf4-fly-a-hop-through-a-lander-burn
  title: A hop through a lander burn
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 10, route: [{kind: site, size: 9}, {kind: lander-burn}, {kind: site, size: 9}]}}
  expect: {verdict: legal, cites: [H6a]}
- id: hf4-fly-bonus-burns-are-outside-the-limit
  title: Bonus Burns are outside the limit
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 1, burn_spaces: 3, flyby_burns: 2, fuel_consumption: 2, fuel_aboard: 2}}
  expect: {verdict: legal, cites: [H8b], figures: {burns: 1, fuel_steps: 2}}
- id: hf4-fly-a-flyby-does-not-pay-for-what-came-before-it
  title: A flyby does not pay for what came before it
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 1, route: [{kind: burn}, {kind: burn}, {kind: flyby, bonus: 2}]}}
  expect: {verdict: illegal, cites: [H5c]}
- id: hf4-fly-two-flybys-pay-for-a-pivot
  title: Two flybys pay for a Pivot
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 0, route: [{kind: flyby, bonus: 1}, {kind: flyby, bonus: 1}, {kind: pivot}], stated_free_burns: 2}}
  expect: {verdict: legal, cites: [H8, H8d], steps: {3: {burns: 0, free_burns_spent: 2}}}
- id: hf4-fly-a-lander-burn-takes-your-own-fuel
  title: A lander burn takes your own Fuel
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 7, fuel_consumption: 2, fuel_aboard: 1, route: [{kind: flyby, bonus: 2}, {kind: lander-burn}, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H5d, H5e]}
- id: hf4-fly-a-bonus-burn-for-a-lander-burn
  title: A Bonus Burn for a lander burn
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 7, route: [{kind: flyby, bonus: 2}, {kind: lander-burn, paid_with: free-burns}, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H5e, H8b]}
- id: hf4-fly-a-bonus-burn-from-last-turn
  title: A Bonus Burn from last Turn
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, route: [{kind: burn, paid_with: free-burns}]}}
  expect: {verdict: illegal, cites: [H8b]}
- id: hf4-fly-venus-in-season-blue
  title: Venus in season blue
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 0, sunspot: blue, route: [{kind: venus-flyby, bonus: 2}, {kind: burn}]}}
  expect: {verdict: legal, cites: [H8b]}
- id: hf4-fly-venus-in-season-red
  title: Venus in season red
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 0, sunspot: red, route: [{kind: venus-flyby, bonus: 2}, {kind: burn}]}}
  expect: {verdict: illegal, cites: [H8c]}
- id: hf4-fly-the-oberth-gives-base-thrust-and-1-for-an-afterburn
  title: The oberth gives base thrust and 1 for an afterburn
  move: {ruleset: hf4, action: fly, facts: {base_thrust: 5, mass_modifier: -2, afterburn: true, route: [{kind: oberth-flyby}, {kind: burn}], stated_free_burns: 6}}
  expect: {verdict: legal, cites: [H8e], figures: {burns: 1, crash_rolls: 1}}
- id: hf4-fly-the-oberth-pays-once
  title: The oberth pays once
  move: {ruleset: hf4, action: fly, facts: {base_thrust: 5, mass_modifier: 0, route: [{kind: oberth-flyby}, {kind: burn}, {kind: oberth-flyby}, {kind: burn}], stated_free_burns: 10}}
  expect: {verdict: illegal, cites: [H8e], figures: {free_burns: 5}}
- id: hf4-fly-a-mag-sail-gains-once-from-each-belt
  title: A mag sail gains once from each belt
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 1, sail: mag-sail, zone: earth, route: [{kind: radiation}, {kind: radiation}, {kind: radiation, repeat: true}], stated_free_burns: 2}}
  expect: {verdict: legal, cites: [H8f, H10e], figures: {belt_rolls: 3}}
- id: hf4-fly-no-flyby-bonus-with-a-dead-thruster
  title: No flyby bonus with a dead thruster
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: radiation, thruster_becomes: lost}, {kind: flyby, bonus: 2}], stated_free_burns: 2}}
  expect: {verdict: illegal, cites: [H8a]}
- id: hf4-fly-no-bonus-for-a-dead-mag-sail
  title: No bonus for a dead mag sail
  move: {ruleset: hf4, action: fly, facts: {sail: mag-sail, zone: earth, route: [{kind: radiation, thruster_becomes: lost}, {kind: radiation}], stated_free_burns: 1}}
  expect: {verdict: illegal, cites: [H8a]}
- id: hf4-fly-no-burn-with-a-dead-thruster
  title: No Burn with a dead thruster
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, route: [{kind: radiation, thruster_becomes: non-operational}, {kind: burn}]}}
  expect: {verdict: illegal, cites: [H2a, H2b]}
- id: hf4-fly-a-bonus-outlasts-the-thruster
  title: A bonus outlasts the thruster
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: flyby, bonus: 1}, {kind: radiation, thruster_becomes: lost}, {kind: burn}]}}
  expect: {verdict: legal, cites: [H8b]}
- id: hf4-fly-a-bonus-after-the-sunlight-fails
  title: A bonus after the sunlight fails
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, route: [{kind: flyby, bonus: 1}, {kind: lagrange, thruster_becomes: unlit}, {kind: burn}]}}
  expect: {verdict: undecidable, cites: [J3a]}
- id: hf4-fly-a-flyby-triggers-a-glitch
  title: A flyby triggers a Glitch
  move: {ruleset: hf4, action: fly, facts: {glitched: true, route: [{kind: flyby, bonus: 1}]}}
  expect: {verdict: legal, cites: [H8g]}
- id: hf4-fly-a-roll-for-each-hazard
  title: A roll for each Hazard
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: hazard}, {kind: aerobrake}], stated_crash_rolls: 1}}
  expect: {verdict: illegal, cites: [H7, H7a, H7b], figures: {crash_rolls: 2, chance_intact: 25/36}}
- id: hf4-fly-no-flying-on-after-a-crash
  title: No flying on after a crash
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: hazard, roll: 1}, {kind: lagrange}]}}
  expect: {verdict: illegal, cites: [H7]}
- id: hf4-fly-finao-for-two-hazards
  title: FINAO for two Hazards
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {route: [{kind: hazard}, {kind: hazard}], pays_to_skip: true, aqua: 7}}
  expect: {verdict: illegal, cites: [H7e, F1c], figures: {cost: 8}}
- id: hf4-fly-finao-on-the-way-needs-a-petition-in-war
  title: FINAO on the way needs a petition in War
  move: {ruleset: hf4, action: fly, facts: {politics: war, delegates: [], route: [{kind: hazard, pays_to_skip: true}]}}
  expect: {verdict: illegal, cites: [3D5e]}
- id: hf4-fly-no-finao-for-a-belt-on-the-way
  title: No FINAO for a belt on the way
  move: {ruleset: hf4, action: fly, facts: {route: [{kind: radiation, pays_to_skip: true}]}}
  expect: {verdict: illegal, cites: [H10a]}
- id: hf4-fly-a-damaged-factory-at-the-end-of-a-route
  title: A damaged Factory at the end of a route
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 2, route: [{kind: burn}, {kind: site, size: 4, factory: you, damaged: true}]}}
  expect: {verdict: illegal, cites: [3E7d]}
- id: hf4-core-006
  title: Two Burn Spaces and a Pivot on thrust 3
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: green, net_thrust: 3, fuel_consumption: 1, fuel_aboard: 10, free_pivots: 0, burn_spaces: 2, pivots: 1}}
  expect: {verdict: illegal, cites: ["H5c", "H4c|H5"], figures: {burns: 4}}
- id: hf4-core-009
  title: The last Burn is paid in full
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: yellow, net_thrust: 6, fuel_consumption: 4, fuel_aboard: 11, burn_spaces: 3}}
  expect: {verdict: illegal, cites: ["H5d|F3d"], figures: {burns: 3, fuel_steps: 12}}
- id: hf4-core-011
  title: No change to the Crew's thruster for the landing
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: green, during_move: switch-thruster}}
  expect: {verdict: illegal, cites: ["H2"]}
- id: hf4-core-012
  title: A blue triangle on gray Fuel
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: white, grade: dirt, thruster_grade: water, fuel_aboard: 8, net_thrust: 4, fuel_consumption: 2, burn_spaces: 1, stated_fuel_steps: 2}}
  expect: {verdict: illegal, cites: ["F4c|H5f"]}
- id: hf4-core-015
  title: No waiting on a lander burn
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: purple, net_thrust: 5, route: [{kind: lander-burn}]}}
  expect: {verdict: illegal, cites: ["H5e|H4b"]}
- id: hf4-core-029
  title: Venus in an unknown season
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: yellow, fuel_aboard: 0, route: [{kind: venus-flyby, bonus: 2}, {kind: burn, paid_with: free-burns}, {kind: burn, paid_with: free-burns}], stated_free_burns: 2}}
  expect: {verdict: needs-facts, cites: ["H8c"]}
- id: hf4-core-030
  title: The oberth goes by base thrust
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: purple, base_thrust: 3, net_thrust: 5, afterburn: false, route: [{kind: oberth-flyby}], stated_free_burns: 5}}
  expect: {verdict: illegal, cites: ["H8e"], figures: {free_burns: 3}}
  figure_names: {bonus_burns: free_burns}
- id: hf4-core-035
  title: FTs take the Dry Mass over 23
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: purple, card_mass: 20, cargo_tanks: 4, wet_mass: 30, net_thrust: 3}}
  expect: {verdict: illegal, cites: ["F2a|E2a"], figures: {dry_mass: 24}}
- id: hf4-core-074
  title: The steps above 23 are on the playmat
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {player: green, dry_mass: 23, wet_mass: 30, net_thrust: 3, fuel_consumption: 2, burn_spaces: 3}}
  expect: {verdict: undecidable, cites: ["F1a|H5a|H5d|F3d"], figures: {fuel_steps: 6}}
- id: hf4-fly-a-large-site-has-its-lander-burn
  title: A route that leaves out a large Site's lander burn gets no assist
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 3, route: [{kind: burn}, {kind: site, size: 6, factory: you}]}}
  expect: {verdict: illegal, cites: [H6c, H5e]}
- id: hf4-fly-the-oberths-bonus-taken-by-itself
  title: The oberth's bonus taken by itself
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {base_thrust: 3, net_thrust: 5, route: [{kind: oberth-flyby}], stated_free_burns: 3}}
  expect: {verdict: legal, cites: [H8e]}
- id: hf4-fly-no-halting-on-the-oberth
  title: No halting on the oberth
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {base_thrust: 3, net_thrust: 5, route: [{kind: oberth-flyby}]}}
  expect: {verdict: illegal, cites: [H5e]}
- id: hf4-fly-no-halting-on-a-lander-burn-by-totals
  title: No halting on a lander burn, by totals
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 5, lander_burns: 1, moves_on: false}}
  expect: {verdict: illegal, cites: [H5e]}
- id: hf4-fly-a-flyby-pays-for-a-pivot
  title: A flyby pays for a Pivot
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 1, fuel_consumption: 2, fuel_aboard: 2, route: [{kind: flyby, bonus: 2}, {kind: pivot}, {kind: burn}]}}
  expect: {verdict: legal, cites: [H8b]}
- id: hf4-fly-a-sail-of-known-thrust-needs-no-zone
  title: A Sail of known thrust needs no zone
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {sail: solar-sail, net_thrust: 1, pivots: 1, burn_spaces: 1}}
  expect: {verdict: legal, cites: [H4c], unchecked: [zone]}
- id: hf4-fly-a-mag-sail-spends-its-belt
  title: A mag sail spends its belt
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {sail: mag-sail, net_thrust: 1, route: [{kind: radiation}, {kind: burn}, {kind: burn}]}}
  expect: {verdict: legal, cites: [H8f]}
- id: hf4-fly-straight-through-a-hohmann
  title: Straight through a Hohmann
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 1, route: [{kind: straight}, {kind: burn}]}}
  expect: {verdict: legal, cites: [H4c]}
- id: hf4-fly-halved-fuel-is-enough
  title: Halved Fuel is enough
  move: {ruleset: hf4, action: fly, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 2, burn_spaces: 2, fuel_consumption: 2, fuel_aboard: 2, supports: [{fuel: 1/2}]}}
  expect: {verdict: legal, cites: [J5c]}
