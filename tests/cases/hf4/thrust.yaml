# Model-written cases.
- id: hf4-net-thrust-a-transport-of-base-thrust-1-can-only-coast
  title: A transport of base thrust 1 can only coast
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 1, dry_mass: 7, wet_mass: 17/2}}
  expect: {verdict: legal, cites: [H3b, H2b, H3], figures: {net_thrust: 0}}
- id: hf4-net-thrust-one-step-lighter-it-is-a-scout
  title: One step lighter it is a scout
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 1, dry_mass: 7, wet_mass: 8, stated_net_thrust: 1}}
  expect: {verdict: legal, cites: [H3b, B2d]}
- id: hf4-net-thrust-the-class-is-read-after-the-afterburn
  title: The class is read after the afterburn
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, dry_mass: 7, wet_mass: 17/2, afterburn: true, afterburn_cost: 1}}
  expect: {verdict: legal, cites: [H3a, H3b], figures: {net_thrust: 4}}
- id: hf4-net-thrust-a-class-that-the-book-does-not-print-is-confirmed
  title: A class that the book does not print is confirmed
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, wet_mass: 12, stated_net_thrust: 2}}
  expect: {verdict: undecidable, cites: [H3b], asks: mass_modifier}
- id: hf4-net-thrust-an-afterburn-adds-1-whatever-it-costs
  title: An afterburn adds 1 whatever it costs
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, afterburn: true, afterburn_cost: 2, stated_net_thrust: 5}}
  expect: {verdict: illegal, cites: [H3a], figures: {net_thrust: 4, afterburn_steps: 2}}
- id: hf4-net-thrust-two-afterburns
  title: Two afterburns
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, second_afterburn: true}}
  expect: {verdict: illegal, cites: [H3a]}
- id: hf4-net-thrust-an-afterburn-without-the-fuel
  title: An afterburn without the Fuel
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, afterburn: true, afterburn_cost: 2, fuel_aboard: 1}}
  expect: {verdict: illegal, cites: [H3a, F3d]}
- id: hf4-net-thrust-an-afterburn-on-dirt
  title: An afterburn on dirt
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, afterburn: true, grade: dirt, thruster_grade: water}}
  expect: {verdict: illegal, cites: [F4c, F4b]}
- id: hf4-net-thrust-the-solar-mass-driver-at-mercury
  title: The solar mass driver at Mercury
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, solar_powered: true, zone: mercury}}
  expect: {verdict: legal, cites: [H3c, J5b], figures: {net_thrust: 6}}
- id: hf4-net-thrust-the-solar-mass-driver-at-ceres
  title: The solar mass driver at Ceres
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, solar_powered: true, zone: ceres}}
  expect: {verdict: legal, cites: [H3c], figures: {net_thrust: 2}}
- id: hf4-net-thrust-the-solar-mass-driver-at-pluto
  title: The solar mass driver at Pluto
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, solar_powered: true, zone: neptune}}
  expect: {verdict: illegal, cites: [J3a, H3c, B2e, B7g]}
- id: hf4-net-thrust-pushed-in-the-neptune-zone
  title: Pushed in the Neptune zone
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 7, mass_modifier: 0, solar_powered: true, zone: neptune, powersat: you, pushable: true}}
  expect: {verdict: legal, cites: [H3c, H3d], figures: {net_thrust: 2}}
- id: hf4-net-thrust-a-push-needs-the-icon
  title: A push needs the icon
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, powersat: you, pushable: false, stated_net_thrust: 4}}
  expect: {verdict: illegal, cites: [H3], figures: {net_thrust: 3}}
- id: hf4-net-thrust-a-partners-push
  title: A partner's push
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, powersat: opponent, pushable: true}}
  expect: {verdict: legal, cites: [H3d], figures: {net_thrust: 4}}
- id: hf4-net-thrust-anarchy-stops-the-powersat-privilege
  title: Anarchy stops the Powersat privilege
  move: {ruleset: hf4, action: net-thrust, without: [module-1, module-2, module-3, futures], facts: {base_thrust: 3, mass_modifier: 0, privilege: powersat, politics: anarchy, pushable: true}}
  expect: {verdict: legal, cites: [H3], figures: {net_thrust: 3}}
- id: hf4-net-thrust-the-hall-effect-thruster-and-its-generator
  title: The hall effect thruster and its generator
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, supports: [{thrust: -2}]}}
  expect: {verdict: legal, cites: [H3e, J5a, J5, B2i], figures: {net_thrust: 1}}
- id: hf4-net-thrust-a-support-that-only-a-reactor-needs
  title: A support that only a reactor needs
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, supports: [{thrust: -2, role: reactor-only}]}}
  expect: {verdict: legal, cites: [J5d], figures: {net_thrust: 3}}
- id: hf4-net-thrust-two-generators-for-one-need
  title: Two generators for one need
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, supports: [{thrust: 1}, {thrust: 1, role: second}]}}
  expect: {verdict: illegal, cites: [J1b]}
- id: hf4-net-thrust-thrust-is-not-worked-out-again
  title: Thrust is not worked out again
  move: {ruleset: hf4, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, recalculated: true}}
  expect: {verdict: illegal, cites: [H3]}
- id: hf4-activate-thruster-a-thruster-with-empty-tanks
  title: A thruster with empty tanks
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, fuel_aboard: 0}}
  expect: {verdict: legal, cites: [H2a, H2]}
- id: hf4-activate-thruster-a-thruster-without-its-support
  title: A thruster without its support
  move: {ruleset: hf4, action: activate-thruster, facts: {supports_needed: [pulsed], supports_aboard: [electric]}}
  expect: {verdict: illegal, cites: [H2, J2a, J1]}
- id: hf4-activate-thruster-two-thrusters-at-once
  title: Two thrusters at once
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, thrusters: 2}}
  expect: {verdict: illegal, cites: [H2]}
- id: hf4-activate-thruster-one-therm-short
  title: One Therm short
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, therms_needed: 3, therms: 2}}
  expect: {verdict: illegal, cites: [J4b, J3d], remedy: {afterburn: true}}
- id: hf4-activate-thruster-an-afterburn-gives-the-missing-therm
  title: An afterburn gives the missing Therm
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, therms_needed: 3, therms: 2, afterburn: true}}
  expect: {verdict: legal, cites: [J4d]}
- id: hf4-activate-thruster-an-afterburn-gives-no-second-therm
  title: An afterburn gives no second Therm
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, therms_needed: 3, therms: 1, afterburn: true}}
  expect: {verdict: illegal, cites: [J4b]}
- id: hf4-activate-thruster-the-valkyrie-spares-rad-hardness-4
  title: The Valkyrie spares rad-hardness 4
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, valkyrie: true, rad_hardness: 4, stated_decommissioned: true}}
  expect: {verdict: illegal, cites: [J1c]}
- id: hf4-activate-thruster-the-valkyrie-would-kill-a-crew
  title: The Valkyrie would kill a Crew
  move: {ruleset: hf4, action: activate-thruster, facts: {operational: true, valkyrie: true, rad_hardness: 3, humans_aboard: true}}
  expect: {verdict: illegal, cites: [B6a]}
- id: hf4-core-002
  title: Two sources give one push
  move: {ruleset: hf4, action: net-thrust, without: [module-1, module-2, module-3, futures], facts: {player: white, base_thrust: 3, pushable: true, solar_powered: false, mass_modifier: 0, afterburn: false, privilege: powersat, powersat: you, stated_net_thrust: 5}}
  expect: {verdict: illegal, cites: ["H3d"], figures: {net_thrust: 4}}
- id: hf4-core-022
  title: Two solar cards, one modifier
  move: {ruleset: hf4, action: net-thrust, without: [module-1, module-2, module-3, futures], facts: {player: white, base_thrust: 5, solar_powered: true, zone: ceres, mass_modifier: 0, stated_net_thrust: 3}}
  expect: {verdict: legal, cites: ["H3c|J5b"], figures: {net_thrust: 3}}
- id: hf4-core-061
  title: An afterburn makes up the third Therm
  move: {ruleset: hf4, action: activate-thruster, without: [module-1, module-2, module-3, futures], facts: {operational: true, therms_needed: 3, therms: 2, afterburn: true, afterburn_cost: 2, fuel_aboard: 9}}
  expect: {verdict: legal, cites: ["J4d|H3a"]}
- id: hf4-net-thrust-no-afterburn-without-the-flame
  title: No afterburn without the flame
  move: {ruleset: hf4, action: net-thrust, without: [module-1, module-2, module-3, futures], facts: {base_thrust: 3, mass_modifier: 0, afterburn: true, has_flame: false}}
  expect: {verdict: illegal, cites: [H3a]}
- id: hf4-net-thrust-no-bonus-burn-for-an-afterburn
  title: No Bonus Burn for an afterburn
  move: {ruleset: hf4, action: net-thrust, without: [module-1, module-2, module-3, futures], facts: {base_thrust: 3, mass_modifier: 0, bonus_for_afterburn: true}}
  expect: {verdict: illegal, cites: [H8b]}
