# Model-written cases.
- id: hf4-land-thrust-equal-to-the-size
  title: Thrust equal to the Size
  move: {ruleset: hf4, action: land, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 4, site.size: 4}}
  expect: {verdict: illegal, cites: [H6a, B7a], remedy: {approach: aerobrake}}
- id: hf4-land-thrust-above-the-size
  title: Thrust above the Size
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, site.size: 4}}
  expect: {verdict: legal, cites: [H6a]}
- id: hf4-land-the-size-is-asked
  title: The Size is asked
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5}}
  expect: {verdict: needs-facts, cites: [H6a], asks: site.size}
- id: hf4-land-a-parachute-needs-no-thruster
  title: A parachute needs no thruster
  move: {ruleset: hf4, action: land, facts: {approach: aerobrake, operational: false, site.size: 10}}
  expect: {verdict: legal, cites: [H6b], figures: {crash_rolls: 1}}
- id: hf4-land-a-magnetoshell-needs-no-roll
  title: A magnetoshell needs no roll
  move: {ruleset: hf4, action: land, facts: {approach: aerobrake, magnetoshell: true, stated_crash_rolls: 0}}
  expect: {verdict: legal, cites: [J2e]}
- id: hf4-land-a-carried-sail-burns-up
  title: A carried Sail burns up
  move: {ruleset: hf4, action: land, facts: {approach: aerobrake, sail: as-cargo, keeps_sail: true}}
  expect: {verdict: illegal, cites: [H6b]}
- id: hf4-land-a-factory-makes-up-for-thrust
  title: A Factory makes up for thrust
  move: {ruleset: hf4, action: land, facts: {net_thrust: 0, site: {size: 5, factory: you}}}
  expect: {verdict: legal, cites: [H6c, H7c], figures: {crash_rolls: 1}}
- id: hf4-land-a-factory-is-not-used-where-thrust-will-do
  title: A Factory is not used where thrust will do
  move: {ruleset: hf4, action: land, facts: {net_thrust: 6, site: {size: 5, factory: opponent}, stated_crash_rolls: 0}}
  expect: {verdict: legal, cites: [H6a]}
- id: hf4-land-a-colony-makes-the-assist-safe
  title: A Colony makes the assist safe
  move: {ruleset: hf4, action: land, facts: {net_thrust: 1, site: {size: 5, factory: you, colony: true}, stated_crash_rolls: 0}}
  expect: {verdict: legal, cites: [H6c]}
- id: hf4-land-a-powersat-makes-the-assist-safe
  title: A Powersat makes the assist safe
  move: {ruleset: hf4, action: land, facts: {net_thrust: 1, powersat: you, site: {size: 5, factory: you}, stated_crash_rolls: 1}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-land-no-finao-without-a-roll
  title: No FINAO without a roll
  move: {ruleset: hf4, action: land, facts: {net_thrust: 1, paid: 4, site: {size: 5, factory: you, colony: true}}}
  expect: {verdict: illegal, cites: [H7e]}
- id: hf4-land-no-factory-to-assist
  title: No Factory to assist
  move: {ruleset: hf4, action: land, facts: {site: {size: 3, factory: nobody, factory_assist: true}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-land-no-assist-for-a-dead-thruster
  title: No assist for a dead thruster
  move: {ruleset: hf4, action: land, facts: {thruster_lost: true, site: {size: 3, factory: you}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-land-permission-is-asked
  title: Permission is asked
  move: {ruleset: hf4, action: land, facts: {net_thrust: 1, site: {size: 3, factory: opponent}}}
  expect: {verdict: needs-facts, cites: [H6c], asks: site.permission}
- id: hf4-land-permission-is-refused
  title: Permission is refused
  move: {ruleset: hf4, action: land, facts: {net_thrust: 1, site: {size: 3, factory: opponent, permission: false}}}
  expect: {verdict: illegal, cites: [H6c, N5]}
- id: hf4-land-a-hijack-in-anarchy
  title: A hijack in Anarchy
  move: {ruleset: hf4, action: land, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 1, politics: anarchy, human_present: true, opposing_human: false, site: {size: 3, factory: opponent, permission: false}}}
  expect: {verdict: legal, cites: [H6c, N5a]}
- id: hf4-land-a-colony-defends-its-factory
  title: A Colony defends its Factory
  move: {ruleset: hf4, action: land, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 1, politics: anarchy, human_present: true, site: {size: 3, factory: opponent, permission: false, colony: true}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-land-no-hijack-of-an-ally
  title: No hijack of an ally
  move: {ruleset: hf4, action: land, facts: {net_thrust: 1, politics: war, player: red, relation: ally, human_present: true, opposing_human: false, site: {size: 3, factory: opponent, permission: false}}}
  expect: {verdict: illegal, cites: [3A3a]}
- id: hf4-land-no-assist-through-a-lander-burn
  title: No assist through a lander burn
  move: {ruleset: hf4, action: land, facts: {net_thrust: 3, site: {size: 9, factory: you}}}
  expect: {verdict: illegal, cites: [H6c, H5e]}
- id: hf4-land-no-bonus-burn-for-the-lander
  title: No Bonus Burn for the lander
  move: {ruleset: hf4, action: land, facts: {net_thrust: 10, site.size: 9, bonus_for_lander: true}}
  expect: {verdict: illegal, cites: [H5e]}
- id: hf4-land-no-rocketplane-landing
  title: No rocketplane landing
  move: {ruleset: hf4, action: land, facts: {net_thrust: 3, rocketplane: true, site: {size: 9, factory: you, atmospheric: true}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-land-a-landing-ends-the-move
  title: A landing ends the move
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, site.size: 1, moves_on: true}}
  expect: {verdict: illegal, cites: [H6]}
- id: hf4-land-anothers-claim-bars-no-landing
  title: Another's Claim bars no landing
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, site.size: 1, occupied: true}}
  expect: {verdict: legal, cites: [H1a]}
- id: hf4-land-a-comet-out-of-season
  title: A comet out of season
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, sunspot: red, site: {size: 1, comet_color: blue}}}
  expect: {verdict: illegal, cites: [B7h]}
- id: hf4-land-a-comet-in-season
  title: A comet in season
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, sunspot: blue, site: {size: 1, comet_color: blue}}}
  expect: {verdict: legal, cites: [B7h]}
- id: hf4-land-from-the-comets-own-space
  title: From the comet's own Space
  move: {ruleset: hf4, action: land, facts: {net_thrust: 5, sunspot: red, stays_by_comet: true, site: {size: 1, comet_color: blue}}}
  expect: {verdict: legal, cites: [B7h]}
- id: hf4-lift-off-too-weak-to-leave
  title: Too weak to leave
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 3, site.size: 3}}
  expect: {verdict: illegal, cites: [H6a]}
- id: hf4-lift-off-the-first-hazard-of-an-assisted-liftoff
  title: The first Hazard of an assisted liftoff
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 1, approach: hazard, site: {size: 3, factory: you}, stated_crash_rolls: 1}}
  expect: {verdict: legal, cites: [H6c]}
- id: hf4-fly-an-aerobrake-as-the-first-space
  title: An aerobrake as the first Space
  move: {ruleset: hf4, action: fly, facts: {net_thrust: 1, route: [{kind: site, size: 3, factory: you}, {kind: aerobrake}], stated_crash_rolls: 1}}
  expect: {verdict: legal, cites: [H6c]}
- id: hf4-lift-off-no-way-up-an-aerobrake-path
  title: No way up an aerobrake path
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 11, site.size: 10, approach: aerobrake}}
  expect: {verdict: illegal, cites: [H4f]}
- id: hf4-lift-off-no-hovering
  title: No hovering
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 11, site.size: 10, stops_on_lander: true}}
  expect: {verdict: illegal, cites: [H5e]}
- id: hf4-lift-off-the-rocketplane-from-uranus
  title: The rocketplane from Uranus
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 11, wet_mass: 9, rocketplane: true, water_at_site: 18, site: {size: 11, factory: you, aerostat: true}}}
  expect: {verdict: legal, cites: [H6c], figures: {rocketplane_water: 18, crash_rolls: 1}}
- id: hf4-lift-off-a-rocketplane-one-ft-short
  title: A rocketplane one FT short
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 3, wet_mass: 9, rocketplane: true, water_at_site: 17, site: {size: 10, factory: you, atmospheric: true}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-lift-off-a-rocketplane-needs-air
  title: A rocketplane needs air
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 3, rocketplane: true, site: {size: 9, factory: you, atmospheric: false}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-lift-off-a-rocketplane-at-a-third-of-a-mass
  title: A rocketplane at a third of a Mass
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 3, wet_mass: 13/3, rocketplane: true, water_at_site: 8, site: {size: 10, factory: you, atmospheric: true}}}
  expect: {verdict: undecidable, cites: [H6c]}
- id: hf4-lift-off-a-rocketplane-pays-for-its-lander-burn-in-this-printing
  title: A rocketplane pays for its lander burn in this printing
  move: {ruleset: hf4, action: lift-off, facts: {net_thrust: 3, rocketplane: true, fuel_consumption: 2, fuel_aboard: 0, site: {size: 10, factory: you, atmospheric: true}}}
  expect: {verdict: illegal, cites: [H5d], later: legal}
- id: hf4-core-005
  title: The class at 4 2/3 is on the playmat
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {player: purple, base_thrust: 2, wet_mass: 14/3, site: {size: 2, factory: nobody}}}
  expect: {verdict: undecidable, cites: ["H3b"]}
- id: hf4-core-017
  title: A lift-off from a Site of unknown Size
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {player: white, net_thrust: 3, approach: direct, site.factory: nobody}}
  expect: {verdict: needs-facts, cites: ["H6a"]}
- id: hf4-core-018
  title: Stranded on a red comet
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {player: red, net_thrust: 5, sunspot: blue, site: {size: 1, comet_color: red}}}
  expect: {verdict: illegal, cites: ["B7h|K1|H6a"]}
- id: hf4-core-021
  title: Red refuses the assist
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {player: green, net_thrust: 2, approach: direct, human_present: true, opposing_human: false, felony_privilege: false, politics: peace, site: {size: 4, factory: opponent, factory_assist: true, permission: false}}}
  expect: {verdict: illegal, cites: ["N5|H6c"]}
- id: hf4-core-023
  title: The Factory does not do all the work
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {player: red, operational: false, approach: direct, site: {size: 3, factory: you, factory_assist: true}}}
  expect: {verdict: illegal, cites: ["H2|J2a|H6c"]}
- id: hf4-core-110
  title: A damaged Factory lifts nothing
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, futures], facts: {politics: war, player: red, net_thrust: 2, approach: direct, damaged: true, site: {size: 4, factory: you, factory_assist: true}}}
  expect: {verdict: illegal, cites: ["3E7d"]}
- id: hf4-lift-off-the-example-of-roaming-with-the-assist
  title: The example of roaming, with the assist
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 2, active_law: individuality, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: legal, cites: [O5f]}
- id: hf4-land-a-lobbied-individuality-lends-the-assist
  title: A lobbied individuality lends the assist
  move: {ruleset: hf4, action: land, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 2, lobbied: individuality, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: legal, cites: [O5f]}
- id: hf4-lift-off-no-roaming-in-anarchy
  title: No roaming in Anarchy
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 2, active_law: individuality, politics: anarchy, human_present: false, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: illegal, cites: [H6c]}
- id: hf4-lift-off-an-assist-by-consent
  title: An assist by consent
  move: {ruleset: hf4, action: lift-off, without: [module-1, module-2, module-3, futures], facts: {net_thrust: 2, site: {size: 4, factory: opponent, permission: true}}}
  expect: {verdict: legal, cites: [N5]}
