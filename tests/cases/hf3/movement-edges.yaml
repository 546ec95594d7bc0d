# Model-written from the rulebook: facts that are missing or at odds, in moves and free actions.
- id: hf3-fly-blank-spaces
  title: Blank spaces are asked for in order, within the budget
  move: {ruleset: hf3, action: fly, facts: {route: [{}, {}, {}, {}, {}]}}
  expect: {verdict: needs-facts, cites: [H4], asks: route.0.kind}
- id: hf3-fly-blank-after-fault
  title: A fault before a blank space is enough
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [burn, burn, {}, {}]}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-fly-blank-after-lander
  title: A blank space may be the way on from a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [lander-burn, {}, {}]}}
  expect: {verdict: needs-facts, cites: [H4]}
- id: hf3-fly-tally
  title: A legal flight says its burns and fuel
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_consumption: 2, fuel_aboard: 9, route: [burn, lunar-flyby, pivot]}}
  expect: {verdict: legal, cites: [H4.1.1, H4.1.2], says: "2 burns (limit 3) and 4 fuel steps (9 aboard). Free burns pay for 1 more"}
- id: hf3-fly-totals-ask-fuel
  title: Totals turn on the fuel aboard as a route does
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, burn_spaces: 3, fuel_consumption: 2}}
  expect: {verdict: needs-facts, cites: [H4.1.2], asks: fuel_aboard}
- id: hf3-fly-sum-only
  title: A dispute over a sum does not
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, pivots: 1, fuel_consumption: 2, stated_burns: 2}}
  expect: {verdict: legal, cites: [H4.1.1]}
- id: hf3-fly-tanks-enough
  title: Three tanks pay for three steps
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, burn_spaces: 3, fuel_consumption: 1, dry_mass: 9, wet_mass: 12}}
  expect: {verdict: legal, cites: [H4.1.1]}
- id: hf3-fly-tanks-in-doubt
  title: A fourth step needs the strip
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 4, burn_spaces: 4, fuel_consumption: 1, dry_mass: 9, wet_mass: 12}}
  expect: {verdict: undecidable, cites: [H4.1.3]}
- id: hf3-fly-empty-burn
  title: An empty strip makes no burn
  move: {ruleset: hf3, action: fly, facts: {fuel_aboard: 0, route: [burn]}}
  expect: {verdict: illegal, cites: [H2.3]}
- id: hf3-fly-empty-free-burn
  title: It may spend free burns
  move: {ruleset: hf3, action: fly, facts: {fuel_aboard: 0, route: [lunar-flyby, burn]}}
  expect: {verdict: legal, cites: [H6.3.1]}
- id: hf3-fly-empty-sail
  title: The book is at odds over a thruster that uses no fuel
  move: {ruleset: hf3, action: fly, facts: {fuel_aboard: 0, fuel_consumption: 0, route: [burn]}}
  expect: {verdict: undecidable, cites: [H2.3]}
- id: hf3-fly-wet-mass-claimed
  title: Where the marker lands is on the strip
  move: {ruleset: hf3, action: fly, facts: {wet_mass: 9, fuel_consumption: 2, burn_spaces: 1, stated_wet_mass: 8}}
  expect: {verdict: undecidable, cites: [H4.1.3]}
- id: hf3-fly-wet-mass-kept
  title: A burn moves it
  move: {ruleset: hf3, action: fly, facts: {wet_mass: 9, fuel_consumption: 2, burn_spaces: 1, stated_wet_mass: 9}}
  expect: {verdict: illegal, cites: [E2.3]}
- id: hf3-fly-wet-mass-coasting
  title: Coasting does not
  move: {ruleset: hf3, action: fly, facts: {wet_mass: 9, route: [lagrange], stated_wet_mass: 9}}
  expect: {verdict: legal, cites: [H4.3]}
- id: hf3-fly-slung-totals
  title: Free burns in hand carry a dead thruster
  move: {ruleset: hf3, action: fly, facts: {operational: false, flyby_burns: 2, burn_spaces: 2}}
  expect: {verdict: legal, cites: [H2.6.3]}
- id: hf3-fly-slung-totals-spent
  title: And no further
  move: {ruleset: hf3, action: fly, facts: {operational: false, flyby_burns: 2, burn_spaces: 3}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-fly-radiation-one
  title: A 1 on a radiation space is no crash
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: radiation, roll: 1}, lagrange]}}
  expect: {verdict: legal, cites: [H6.2], says: "A radiation hazard is one roll for the whole stack, and cannot be paid off"}
- id: hf3-fly-ends-wrecked
  title: A crash on the last space is said
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: hazard, roll: 1}]}}
  expect: {verdict: legal, cites: [H6.1], figures: {chance_intact: 0}, says: decommissions every card}
- id: hf3-fly-bernal-crashed
  title: A Bernal that crashes has no thruster left
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, route: [{kind: hazard, roll: 1}, burn]}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-fly-paid-for-radiation
  title: A lump sum buys off no radiation
  move: {ruleset: hf3, action: fly, facts: {paid: 8, route: [hazard, radiation]}}
  expect: {verdict: illegal, cites: [H6.2.1]}
- id: hf3-fly-paid-beside-radiation
  title: It may buy off the skull beside it
  move: {ruleset: hf3, action: fly, facts: {paid: 4, route: [hazard, radiation]}}
  expect: {verdict: legal, cites: [H6.1], says: "A skull is a crash roll: a 1 wrecks the stack, unless you pay 4 WT first"}
- id: hf3-fly-up-the-aerobrake
  title: No lift-off up an aerobrake path
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 12, route: [{kind: site, size: 10}, aerobrake]}}
  expect: {verdict: illegal, cites: [H5.3]}
- id: hf3-fly-path-through-lander
  title: An aerobrake path lands you even past a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [aerobrake, {kind: lander-burn, on_aerobrake_path: true}, {kind: site, size: 9}]}}
  expect: {verdict: legal, cites: [H5.3]}
- id: hf3-fly-sail-kept
  title: A carried sail is lost though the roll is paid off
  move: {ruleset: hf3, action: fly, facts: {sail: as-cargo, keeps_sail: true, route: [{kind: aerobrake, pays_to_skip: true}]}}
  expect: {verdict: illegal, cites: [Q2.3.3]}
- id: hf3-fly-rocket-on-bernal-card
  title: A Rocket cannot use the Bernal's triangle
  move: {ruleset: hf3, action: fly, facts: {craft: rocket, thruster_on: bernal-card, route: [burn]}}
  expect: {verdict: illegal, cites: [H2.1]}
- id: hf3-land-path-passes-by
  title: A path that only passes by leaves the Lander Burn in the way
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, approach: aerobrake, site: {size: 10, factory: you, path_enters_site: false}}}
  expect: {verdict: illegal, cites: [H5.1, H5.4.1]}
- id: hf3-lift-off-with-colony
  title: A colony pins its factory
  move: {ruleset: hf3, action: lift-off, facts: {craft: mobile-factory, colony_on_factory: true, site: {size: 3, claimed: true}}}
  expect: {verdict: illegal, cites: [H1.5]}
- id: hf3-lift-off-poor-fuel
  title: An assist does not excuse the fuel's grade
  move: {ruleset: hf3, action: lift-off, facts: {thruster_grade: water, fuel_grade: dirt, site: {size: 3, factory: you}}}
  expect: {verdict: illegal, cites: [H2.3]}
- id: hf3-lift-off-second-move
  title: Cargo that has flown stays down
  move: {ruleset: hf3, action: lift-off, facts: {earlier: cargo-flew, net_thrust: 5, site: {size: 3}}}
  expect: {verdict: illegal, cites: [H1.2]}
- id: hf3-activate-poor-fuel-by-mass
  title: The two masses show that fuel is aboard
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: dirt, dry_mass: 5, wet_mass: 8}}
  expect: {verdict: illegal, cites: [H2.3]}
- id: hf3-activate-letter-asked
  title: The isotope's letter is asked
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, thruster_type: S, fuel_grade: isotope}}
  expect: {verdict: needs-facts, cites: [E5.3], asks: isotope_type}
- id: hf3-thrust-afterburn-empty
  title: No afterburn on an empty strip
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 1, afterburn: true, dry_mass: 3, wet_mass: 3}}
  expect: {verdict: illegal, cites: [E2.3]}
- id: hf3-thrust-afterburn-short
  title: Nor one step short
  move: {ruleset: hf3, action: net-thrust, facts: {afterburn: true, afterburn_cost: 2, fuel_aboard: 1}}
  expect: {verdict: illegal, cites: [H3.1.1]}
- id: hf3-thrust-afterburn-last-step
  title: The last step may pay for it
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 1, afterburn: true, afterburn_cost: 2, fuel_aboard: 2}}
  expect: {verdict: legal, cites: [H3.1.1], says: net thrust is 5}
- id: hf3-hazard-pays-with-die-cast
  title: A roll on the table is too late to pay off
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1, pays_to_skip: true}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-hazard-bernal-said
  title: A crash spares the Bernal card
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1, craft: bernal}}
  expect: {verdict: legal, cites: [C3.3], says: but the Bernal}
- id: hf3-radiation-season-asked
  title: The season is asked when it decides
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 5, net_thrust: 2, rad_hardness: 3}}
  expect: {verdict: needs-facts, cites: [H6.2.2], asks: sunspot}
- id: hf3-radiation-any-season
  title: And not otherwise
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 3, net_thrust: 2, rad_hardness: 3}}
  expect: {verdict: legal, cites: [H6.2], says: In any season}
- id: hf3-radiation-cycler-not-yours
  title: Only purple has the privilege
  move: {ruleset: hf3, action: radiation-roll, facts: {player: red, cycler: you, earth_belt: true}}
  expect: {verdict: illegal, cites: [Q2.2.3]}
- id: hf3-radiation-heavy-unharmed
  title: A heavy radiator that is hit does not stay as it was
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 6, net_thrust: 1, rad_hardness: 1, card: radiator, heavy: true, stated_hit: false}}
  expect: {verdict: illegal, cites: [H6.2], figures: {hit: true}}
- id: hf3-flare-heavy-unharmed
  title: Nor in a flare
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 6, solar_modifier: 0, rad_hardness: 1, card: radiator, heavy: true, stated_hit: false}}
  expect: {verdict: illegal, cites: [L2.4]}
- id: hf3-flare-zone-only
  title: The book does not give the Mars zone's modifier
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 4, zone: mars, rad_hardness: 3}}
  expect: {verdict: undecidable, cites: [L2.4], asks: solar_modifier}
- id: hf3-isotope-trade-unsettled
  title: The book is silent on trading for a second type
  move: {ruleset: hf3, action: change-isotope, facts: {gw_thruster: false, current_type: S, new_type: M, change: trade-for}}
  expect: {verdict: undecidable, cites: [E5.3.1]}
- id: hf3-transfer-cargo-alone-too-heavy
  title: Mass 24 fits no Rocket
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 24}}
  expect: {verdict: illegal, cites: [G1.1.1]}
- id: hf3-transfer-swap-overloads-giver
  title: A swap can overload the Freighter that gives
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, from_stack: freighter, cargo_mass: 1, returned_mass: 4, load_limit: 3, load_aboard: 1}}
  expect: {verdict: illegal, cites: [G1.1.2], figures: {load: 4}}
- id: hf3-transfer-swap-dedicated
  title: A dedicated Freighter takes no card in a swap
  move: {ruleset: hf3, action: transfer-cargo, without: [freighter], facts: {to_stack: rocket, from_stack: freighter, cargo_mass: 1, returned_mass: 1}}
  expect: {verdict: illegal, cites: [R2.2]}
- id: hf3-jettison-adjusts-at-once
  title: The indicators wait for the end of the move
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, moment: during-movement, adjusts_at_once: true}}
  expect: {verdict: illegal, cites: [G2, E1]}
- id: hf3-convert-leo-asks
  title: Whether LEO is home turns on the Bernal
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo}}
  expect: {verdict: needs-facts, cites: [B11], asks: bernal_at_home}
- id: hf3-convert-bernal-in-leo
  title: A Bernal in LEO has left its starting orbit
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, craft: bernal, place: leo}}
  expect: {verdict: legal, cites: [G3.1, B11]}
- id: hf3-convert-bernal-in-leo-ersatz
  title: Unless an Ersatz-Bernal took its place
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, craft: bernal, place: leo, ersatz_bernal: true}}
  expect: {verdict: illegal, cites: [G3.1, B11]}
- id: hf3-decommission-pad-at-bernal
  title: A promoted Bernal keeps off a Pad Explosion
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: pad-explosion, at_promoted_bernal: true}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-decommission-robot-asks
  title: Scrapping a robot turns on emancipation
  move: {ruleset: hf3, action: decommission, facts: {component: robot-colonist, place: elsewhere}}
  expect: {verdict: needs-facts, cites: [B12], asks: robots_emancipated}
- id: hf3-decommission-founds-colony
  title: A support that settles is not murdered
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, cause: industrialize, place: elsewhere, founds_colony: true}}
  expect: {verdict: legal, cites: [C3.9, G5]}
- id: hf3-pad-asks-promotion
  title: Cards at the Bernal turn on its promotion
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 3, place: with-your-bernal}], chosen: 0}}
  expect: {verdict: needs-facts, cites: [L2.3], asks: bernal_promoted}
- id: hf3-glitch-says-loss
  title: The ruling names the mass at risk
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 3}, {mass: 5, company: crew}]}}
  expect: {verdict: legal, cites: [L2.2], says: has mass 3}
