# GW and TW thrusters, and isotope (1C). Model-written.
- id: hf4-net-thrust-the-example-of-the-spheromaks-afterburn
  title: The example of the spheromak's afterburn
  move: {ruleset: hf4, action: net-thrust, without: [module-3],
         facts: {base_thrust: 6, mass_modifier: -1, afterburn: true, afterburn_bonus: 6}}
  expect: {verdict: legal, cites: [1C2, 1C2a], figures: {net_thrust: 11, afterburn_steps: 1}}
- id: hf4-lift-off-the-example-of-a-transport-stuck-on-uranus
  title: The example of a transport stuck on Uranus
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {base_thrust: 6, mass_modifier: -1, afterburn: true, afterburn_bonus: 6, site: {size: 11}}}
  expect: {verdict: illegal, cites: [H6a], figures: {net_thrust: 11}}
- id: hf4-lift-off-as-a-scout-it-leaves-uranus
  title: As a scout it leaves Uranus
  move: {ruleset: hf4, action: lift-off, without: [module-3],
         facts: {base_thrust: 6, mass_modifier: 0, afterburn: true, afterburn_bonus: 6, site: {size: 11}}}
  expect: {verdict: legal, cites: [H6a], figures: {net_thrust: 12}}
- id: hf4-fly-the-example-of-13-burns-for-one-step
  title: The example of 13 Burns for one step
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {thruster: tw, base_thrust: 8, mass_modifier: 0, afterburn: true, afterburn_bonus: 5, burn_spaces: 13, fuel_consumption: 0, fuel_aboard: 1}}
  expect: {verdict: legal, cites: [1C2], figures: {fuel_steps: 1}}
- id: hf4-net-thrust-supports-change-no-gw-thrust
  title: Supports change no GW thrust
  move: {ruleset: hf4, action: net-thrust, without: [module-3],
         facts: {thruster: gw, base_thrust: 6, mass_modifier: 0, supports: [{thrust: 3}]}}
  expect: {verdict: legal, cites: [1Ca], figures: {net_thrust: 6}}
- id: hf4-fly-nor-its-fuel-consumption
  title: Nor its fuel consumption
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {thruster: gw, net_thrust: 6, burn_spaces: 2, fuel_consumption: 1, supports: [{fuel: 1/2}], stated_fuel_steps: 2}}
  expect: {verdict: legal, cites: [1Ca]}
- id: hf4-fly-a-gw-thruster-burns-no-water
  title: A GW thruster burns no water
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {thruster: gw, net_thrust: 6, burn_spaces: 1, grade: water}}
  expect: {verdict: illegal, cites: [1C1b, 1C]}
- id: hf4-add-fuel-it-is-not-fueled-with-aquas
  title: It is not fueled with Aquas
  move: {ruleset: hf4, action: add-fuel, without: [module-3],
         facts: {thruster: gw, added_grade: water}}
  expect: {verdict: illegal, cites: [1C, 1C1]}
- id: hf4-activate-thruster-a-gw-afterburn-cools
  title: A GW afterburn cools
  move: {ruleset: hf4, action: activate-thruster, without: [module-3],
         facts: {thruster: gw, operational: true, therms_needed: 3, therms: 2, afterburn: true}}
  expect: {verdict: legal, cites: [1C2b]}
- id: hf4-fly-the-oberth-adds-the-flames-number
  title: The oberth adds the flame's number
  move: {ruleset: hf4, action: fly, without: [module-3],
         facts: {base_thrust: 3, mass_modifier: 0, afterburn: true, afterburn_bonus: 4, route: [{kind: oberth-flyby}, {kind: burn}]}}
  expect: {verdict: legal, cites: [H8e], figures: {free_burns: 7}}
- id: hf4-land-a-tw-thruster-reaches-a-comet-out-of
  title: A TW thruster reaches a comet out of season
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {thruster: tw, net_thrust: 5, sunspot: blue, site: {size: 1, comet_color: red}}}
  expect: {verdict: legal, cites: [1C3b]}
- id: hf4-land-a-gw-thruster-does-not
  title: A GW thruster does not
  move: {ruleset: hf4, action: land, without: [module-3],
         facts: {thruster: gw, net_thrust: 5, sunspot: blue, site: {size: 1, comet_color: red}}}
  expect: {verdict: illegal, cites: [B7h]}
- id: hf4-use-support-the-frc-needs-two-reactors
  title: The FRC needs two reactors
  move: {ruleset: hf4, action: use-support, without: [module-3],
         facts: {frc_reactors: 1}}
  expect: {verdict: illegal, cites: [1C3a]}
- id: hf4-refuel-the-example-of-one-tank-at-hydra
  title: The example of one tank at hydra
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, fuel_made: isotope, gw_thruster_built: true, isotope_type: D, site: {spectral_type: D}}}
  expect: {verdict: legal, cites: [1C1a, 1C1], figures: {fuel: 1}}
- id: hf4-refuel-not-seven-tanks
  title: Not seven tanks
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, fuel_made: isotope, stated_fuel: 7}}
  expect: {verdict: illegal, cites: [1C1a]}
- id: hf4-refuel-no-isotope-before-the-thruster-is-built
  title: No isotope before the thruster is built
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, fuel_made: isotope, gw_thruster_built: false}}
  expect: {verdict: illegal, cites: [1Cb]}
- id: hf4-refuel-only-of-the-iso-standard
  title: Only of the iso-standard
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, fuel_made: isotope, gw_thruster_built: true, isotope_type: H, site: {spectral_type: D}}}
  expect: {verdict: illegal, cites: [1C1, 1C1c]}
- id: hf4-refuel-a-future-and-the-aviatrices-each-double-it
  title: A Future and the Aviatrices each double it
  move: {ruleset: hf4, action: refuel, without: [module-3],
         facts: {method: factory, fuel_made: isotope, gw_thruster_built: true, isotope_type: H, site: {spectral_type: H}, futures_completed: [protium-fusion], colonist_abilities: [alchemist-aviatrices]}}
  expect: {verdict: legal, cites: [2C4i], figures: {fuel: 4}}
- id: hf4-net-thrust-the-mass-beam-pushes-for-two
  title: The mass beam pushes for two
  move: {ruleset: hf4, action: net-thrust, without: [module-3],
         facts: {base_thrust: 3, mass_modifier: 0, powersat: you, pushable: true, futures_completed: [mass-beam]}}
  expect: {verdict: legal, cites: [1D3c], figures: {net_thrust: 5}}
- id: hf4-lift-off-the-example-of-lifting-a-freighter-from-uranus
  title: The example of lifting a Freighter from Uranus
  move: {ruleset: hf4, action: lift-off, without: [module-2, module-3, futures], facts: {thruster: gw, net_thrust: 12, lander_burns: 3, site: {size: 11}}}
  expect: {verdict: legal, cites: [H6a], figures: {burns: 3}}
- id: hf4-lift-off-the-example-of-a-scout-leaving-uranus
  title: The example of a scout leaving Uranus
  move: {ruleset: hf4, action: lift-off, without: [module-2, module-3, futures], facts: {base_thrust: 6, mass_modifier: 0, afterburn: true, afterburn_bonus: 6, lander_burns: 3, site: {size: 11}}}
  expect: {verdict: legal, cites: [H6a], figures: {net_thrust: 12}}
- id: hf4-fly-the-example-of-ten-burns-for-one-step
  title: The example of ten Burns for one step
  move: {ruleset: hf4, action: fly, without: [module-2, module-3, futures], facts: {thruster: gw, net_thrust: 11, fuel_consumption: 1/10, burn_spaces: 10, stated_fuel_steps: 1}}
  expect: {verdict: legal, cites: [H5b]}
- id: hf4-refuel-a-miner-makes-a-second-isotope
  title: A miner makes a second isotope
  move: {ruleset: hf4, action: refuel, without: [module-3, futures], facts: {method: factory, fuel_made: isotope, gw_thruster_built: true, isotope_type: H, site: {spectral_type: H}, miners: 1, stated_fuel: 2}}
  expect: {verdict: legal, cites: [2C1a]}
