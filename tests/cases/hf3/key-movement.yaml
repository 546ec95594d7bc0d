# Model-written encodings of the movement disputes in the key.
- id: hf3-004
  title: Fuel cashed in at home flies again
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, earlier: fuel-flew}}
  expect: {verdict: illegal, cites: [H1.2]}
- id: hf3-043
  title: Five modifiers at once
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, thruster_grade: water, pushable: true, solar_powered: true, solar_modifier: -1, afterburn: true, afterburn_cost: 2, supports: [{thrust: 2}], mass_modifier: -1, push_factory: you, powersat: you, stated_net_thrust: 6}}
  expect: {verdict: legal, cites: [H3.1.1, H3.1.2, H3.1.3|K6.1, H3.1.4|K6.2, H3.1.5], figures: {net_thrust: 6}}
- id: hf3-044
  title: A reactor under a GW Thruster
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 2, gw_thruster: true, supports: [{thrust: 3}], mass_modifier: 0, stated_net_thrust: 5}}
  expect: {verdict: illegal, cites: [H3.1.3|K6.1], figures: {net_thrust: 2}}
- id: hf3-045
  title: One tank of dirt spoils the water
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: water, added_grade: dirt, base_thrust: 4}}
  expect: {verdict: illegal, cites: [E5.2, H2.3|E5.1]}
- id: hf3-046
  title: The band of wet mass 9
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 4, wet_mass: 9, stated_net_thrust: 4}}
  expect: {verdict: undecidable, cites: [H3.1.2]}
- id: hf3-048
  title: Four burns at thrust 4
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 4, fuel_consumption: 2, fuel_aboard: 10, route: [burn, pivot, lagrange, burn, {kind: site, size: 2}]}}
  expect: {verdict: legal, cites: [H4.1.1|H4, H4.2.2], figures: {burns: 4, fuel_steps: 8}}
- id: hf3-049
  title: Four burns at thrust 3
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_consumption: 2, fuel_aboard: 10, route: [burn, pivot, lagrange, burn, {kind: site, size: 2}]}}
  expect: {verdict: illegal, cites: [H4.1.1|H4, H4.2.2], figures: {burns: 4}}
- id: hf3-051
  title: A free burn on a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, fuel_consumption: 2, fuel_aboard: 4, route: [burn, burn, {kind: flyby, bonus: 2}, {kind: lander-burn, paid_with: free-burns}, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H6.3.2|H5.2]}
- id: hf3-052
  title: Quarter fuel and a half lander
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, fuel_consumption: 2, fuel_aboard: 3, supports: [{fuel: 1/4}], stated_fuel_steps: 3, route: [burn, burn, pivot, half-lander-burn, {kind: site, size: 6}]}}
  expect: {verdict: legal, cites: [H4.1.4, H4.1.5|K6.3, H4.2.2], figures: {burns: 5, fuel_steps: 3}}
- id: hf3-053
  title: Reversing at a flyby
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 6, fuel_consumption: 1, fuel_aboard: 12, route: [burn, {kind: flyby, bonus: 1}, {kind: burn, reached_by: u-turn}, lagrange]}}
  expect: {verdict: illegal, cites: [H4.2.3]}
- id: hf3-055
  title: A Freighter with TMP and a free pivot
  move: {ruleset: hf3, action: fly, facts: {craft: freighter, net_thrust: 1, tmp: 1, free_pivots: 1, wt: 4, route: [burn, pivot, burn, {kind: site, size: 3, factory: you, pays_to_skip: true}]}}
  expect: {verdict: legal, cites: [H4.1.7, H5.4|H5.4.2], figures: {burns: 2, cost: 4}}
- id: hf3-056
  title: Venus in the yellow season
  move: {ruleset: hf3, action: fly, facts: {sunspot: yellow, net_thrust: 2, fuel_consumption: 1, fuel_aboard: 8, route: [burn, burn, {kind: venus-flyby, bonus: 2}, {kind: burn, paid_with: free-burns}]}}
  expect: {verdict: illegal, cites: [Q1.11|L1.3], figures: {free_burns: 0}}
- id: hf3-058
  title: The fuel aboard is not told
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 5, fuel_consumption: 3, route: [burn, pivot, burn, {kind: site, size: 4}]}}
  expect: {verdict: needs-facts, cites: [H4.1.2|E2.3], figures: {burns: 4, fuel_steps: 12}}
- id: hf3-062
  title: Purple's Bernal may be away
  move: {ruleset: hf3, action: radiation-roll, facts: {politics: capitalism, player: purple, cycler: you, earth_belt: true, bernal_at_home: null}}
  expect: {verdict: needs-facts, cites: [Q2.2.3|Q2.2]}
- id: hf3-063
  title: A sail falls to Mars
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, sail: solar-sail, wt: 4, route: [{kind: aerobrake, pays_to_skip: true}, {kind: site, size: 10}]}}
  expect: {verdict: legal, cites: [H2.6.2|H5.3, Q2.3.3], figures: {cost: 4}}
- id: hf3-066
  title: Thrust 4 at size 4
  move: {ruleset: hf3, action: land, facts: {net_thrust: 4, site: {size: 4, factory: nobody}}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-068
  title: An assist behind a Lander Burn
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, approach: lander-burn, site: {size: 6, factory: you, factory_assist: "yes"}}}
  expect: {verdict: illegal, cites: [H5.4.1|H5.2]}
- id: hf3-069
  title: One payment for two hazards
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 2, approach: hazard, wt: 10, paid: 4, site: {size: 4, factory: you}}}
  expect: {verdict: illegal, cites: [H5.4.2], figures: {cost: 8, crash_rolls: 2}}
  figure_names: {hazard_rolls: crash_rolls}
- id: hf3-070
  title: A factory launches an unsupported thruster
  move: {ruleset: hf3, action: lift-off, facts: {base_thrust: 3, mass_modifier: 0, operational: false, wt: 4, paid: 4, site: {size: 4, factory: you}}}
  expect: {verdict: legal, cites: [H5.4.3|H2.6.1], figures: {cost: 4}}
- id: hf3-071
  title: A launch with no thruster at all
  move: {ruleset: hf3, action: lift-off, facts: {thruster_on: none, site: {size: 4, factory: you}}}
  expect: {verdict: illegal, cites: [H5.4.3|H2.6.1|H2.6]}
- id: hf3-074
  title: A cube lands at a rival's claim
  move: {ruleset: hf3, action: land, facts: {craft: mobile-factory, politics: capitalism, net_thrust: 1, site: {size: 3, claimed: true, permission: false}}}
  expect: {verdict: legal, cites: [H5.4.5]}
- id: hf3-076
  title: Leaving Saturn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 4, fuel_consumption: 1, fuel_aboard: 6, route: [{kind: site, size: 11, aerostat: true}, lander-burn, lagrange]}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-077
  title: A Bernal and a half lander
  move: {ruleset: hf3, action: land, facts: {craft: bernal, net_thrust: 8, approach: lander-burn, site: {size: 6}}}
  expect: {verdict: illegal, cites: [H1.4|H5.2]}
- id: hf3-078
  title: The symbol may be a starship's
  move: {ruleset: hf3, action: land, facts: {sunspot: red, gw_thruster: true, net_thrust: 5, site: {size: 1, comet_color: blue}}}
  expect: {verdict: needs-facts, cites: [H6.4|L1.1.1]}
- id: hf3-116
  title: Purple's privilege without Bernals
  move: {ruleset: hf3, action: radiation-roll, without: [bernal], facts: {politics: capitalism, player: purple, cycler: you, earth_belt: true}}
  expect: {verdict: legal, cites: [R3]}
