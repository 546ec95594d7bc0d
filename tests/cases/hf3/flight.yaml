# Model-written from the rulebook.
- id: hf3-fly-whole
  title: Each step shows its burns, free burns and fuel
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_consumption: 2, fuel_aboard: 4, route: [burn, {kind: flyby, bonus: 1}, pivot, hazard, {kind: site, size: 2}]}}
  expect: {verdict: legal, cites: [H4.1.1, H4.1.2, H6.1, H5.1], figures: {burns: 2, free_burns: 1, fuel_steps: 4, fuel_aboard: 4, crash_rolls: 1, skip_cost: 4, chance_intact: 5/6}, steps: {3: {burns: 1, free_burns_spent: 1, fuel_steps: 2}, 4: {crash_odds: 1/6, skip_cost: 4}}}
- id: hf3-fly-asks-route
  title: The route is asked first
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3}}
  expect: {verdict: needs-facts, cites: [H], asks: route}
- id: hf3-fly-limit-met
  title: A thruster fires as often as its net thrust
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, burn_spaces: 3}}
  expect: {verdict: legal, cites: [H4.1.1], figures: {burns: 3}, says: 3 burns (limit 3)}
- id: hf3-fly-limit-passed
  title: The first illegal step is named
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, route: [burn, lagrange, burn, burn, burn]}}
  expect: {verdict: illegal, cites: [H4.1.1], says: Step 4}
- id: hf3-fly-one-burn
  title: Any thruster has one burn
  move: {ruleset: hf3, action: fly, facts: {route: [burn]}}
  expect: {verdict: legal, cites: [H4.1], says: "The move takes 1 burn"}
- id: hf3-fly-two-burns
  title: A second burn turns on the thrust
  move: {ruleset: hf3, action: fly, facts: {burn_spaces: 2}}
  expect: {verdict: needs-facts, cites: [H4.1.1], asks: net_thrust}
- id: hf3-fly-rounds-once
  title: Fractional fuel rounds once
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, burn_spaces: 3, fuel_consumption: 1/2, stated_fuel_steps: 3}}
  expect: {verdict: illegal, cites: [H4.1.4], figures: {fuel_steps: 2}, remedy: {stated_fuel_steps: 2}}
- id: hf3-fly-rounds-up
  title: It rounds up
  move: {ruleset: hf3, action: fly, facts: {fuel_aboard: 5, net_thrust: 5, burn_spaces: 5, fuel_consumption: 1/4}}
  expect: {verdict: legal, cites: [H4.1.4], figures: {fuel_steps: 2}}
- id: hf3-fly-half-lander
  title: A half Lander Burn is a whole burn at half the fuel
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 6, fuel_aboard: 5, fuel_consumption: 3, route: [burn, half-lander-burn, {kind: site, size: 5}]}}
  expect: {verdict: legal, cites: [H4.1.4], figures: {burns: 2, fuel_steps: 5}, steps: {2: {burns: 1, fuel_steps: 3/2}}}
- id: hf3-fly-half-lander-limit
  title: It counts in full against thrust
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, burn_spaces: 2, half_lander_burns: 1}}
  expect: {verdict: illegal, cites: [H4.1.1], figures: {burns: 3}}
- id: hf3-fly-pivots-listed
  title: Each pivot is listed with its burns
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 4, free_pivots: 1, route: [pivot, straight, pivot, pivot]}}
  expect: {verdict: legal, cites: [H4.2.2], figures: {burns: 4}, steps: {1: {burns: 0}, 2: {burns: 0}, 3: {burns: 2}, 4: {burns: 2}}}
- id: hf3-fly-wrong-burns
  title: A pivot is not one burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 4, pivots: 1, stated_burns: 1}}
  expect: {verdict: illegal, cites: [H4.2.2]}
- id: hf3-fly-military
  title: Red's Bernal gives a free pivot
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, pivots: 1, player: red, starts_at_bernal: true}}
  expect: {verdict: legal, cites: [Q2.9.5], figures: {burns: 0}, says: "Red's Rocket or Freighter gets one free pivot if it starts at red's promoted Bernal"}
- id: hf3-fly-military-cube
  title: Not to a Mobile Factory
  move: {ruleset: hf3, action: fly, facts: {craft: mobile-factory, pivots: 1, player: red, starts_at_bernal: true}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-fly-out-of-fuel
  title: A burn needs its fuel
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_consumption: 2, fuel_aboard: 3, route: [burn, burn]}}
  expect: {verdict: illegal, cites: [H4.1.2, E2.3], says: Step 2, remedy: {fuel_aboard: 4}}
- id: hf3-fly-fuel-unknown
  title: Fuel that is in doubt is asked
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_consumption: 2, fuel_aboard: null, burn_spaces: 2}}
  expect: {verdict: needs-facts, cites: [H4.1.2], asks: fuel_aboard}
- id: hf3-fly-fuel-suggested
  title: Our copy of the strip never makes a route illegal
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_consumption: 4, wet_mass: 7, dry_mass: 6, burn_spaces: 2}}
  expect: {verdict: undecidable, cites: [H4.1.3], asks: fuel_aboard}
- id: hf3-fly-afterburn-fuel
  title: The afterburn's fuel is not modified
  move: {ruleset: hf3, action: fly, facts: {fuel_aboard: 5, net_thrust: 4, afterburn: true, afterburn_cost: 2, fuel_consumption: 4, supports: [{fuel: 1/2}, {fuel: 1/2}], burn_spaces: 3}}
  expect: {verdict: legal, cites: [H4.1.5, K6.3], figures: {fuel_steps: 5}}
- id: hf3-fly-gw-fuel
  title: Supports do not save a GW Thruster's fuel
  move: {ruleset: hf3, action: fly, facts: {fuel_aboard: 5, net_thrust: 4, gw_thruster: true, fuel_consumption: 1, supports: [{fuel: 1/2}], burn_spaces: 2}}
  expect: {verdict: legal, cites: [K6.3], figures: {fuel_steps: 2}}
- id: hf3-fly-tmp
  title: TMP are extra burns
  move: {ruleset: hf3, action: fly, facts: {craft: freighter, tmp: 2, burn_spaces: 3}}
  expect: {verdict: legal, cites: [H4.1.7], figures: {net_thrust: 1, fuel_steps: 0}}
- id: hf3-fly-tmp-no-thrust
  title: TMP are not thrust
  move: {ruleset: hf3, action: fly, facts: {craft: freighter, tmp: 2, route: [{kind: site, size: 1}]}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-fly-lagrange
  title: Turning on a symbol is free, and coasting is unlimited
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [burn, lagrange, straight]}}
  expect: {verdict: legal, cites: [H4.2.1, H4.3, H4]}
- id: hf3-fly-u-turn
  title: No U-turns
  move: {ruleset: hf3, action: fly, facts: {route: [lagrange, {kind: lagrange, reached_by: u-turn}]}}
  expect: {verdict: illegal, cites: [H4.2.3]}
- id: hf3-fly-new-heading
  title: A new move may reverse
  move: {ruleset: hf3, action: fly, facts: {new_heading: true, route: [straight]}}
  expect: {verdict: legal, cites: [H4.2.4]}
- id: hf3-fly-no-line
  title: A spacecraft keeps to the lines
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: lagrange, reached_by: no-line}]}}
  expect: {verdict: illegal, cites: [H4.2]}
- id: hf3-fly-occupied
  title: Figures share spaces
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: lagrange, occupied: true}]}}
  expect: {verdict: legal, cites: [H1.1], says: "Any number of figures may share a space, though in War you may be intercepted as you leave"}
- id: hf3-fly-refuels
  title: No free action in mid-move
  move: {ruleset: hf3, action: fly, facts: {during_move: free-action}}
  expect: {verdict: illegal, cites: [H1.3]}
- id: hf3-fly-jettisons
  title: Jettison is allowed
  move: {ruleset: hf3, action: fly, facts: {during_move: jettison, route: [{kind: lagrange, jettison: true}]}}
  expect: {verdict: legal, cites: [H1.3, H3.2]}
- id: hf3-fly-switches
  title: The supports are kept
  move: {ruleset: hf3, action: fly, facts: {during_move: switch-support}}
  expect: {verdict: illegal, cites: [H2.2, K3.4]}
- id: hf3-fly-recalculates
  title: The mass is kept
  move: {ruleset: hf3, action: fly, facts: {during_move: recalculate}}
  expect: {verdict: illegal, cites: [H3.2, E1, H4.1.3]}
- id: hf3-fly-dead
  title: A dead thruster cannot coast
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: radiation, thruster_becomes: non-operational}, lagrange]}}
  expect: {verdict: illegal, cites: [H2.6, H4.3]}
- id: hf3-fly-neptune
  title: Solar power fails at Neptune
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, solar_powered: true, zone: neptune, route: [lagrange]}}
  expect: {verdict: illegal, cites: [H2.6, H3.1.4]}
- id: hf3-fly-neptune-card
  title: Unless a card says otherwise
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, solar_powered: true, zone: neptune, works_in_neptune: true, route: [lagrange]}}
  expect: {verdict: legal, cites: [H3.1.4], says: takes no burn to enter}
- id: hf3-fly-solar-bernal
  title: A solar Bernal fails beyond Mars
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, thruster_on: bernal-card, player: red, solar_powered: true, zone: ceres, route: [lagrange]}}
  expect: {verdict: illegal, cites: [I13.2.2]}
- id: hf3-fly-pushed-bernal
  title: A push factory takes it to Saturn
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, thruster_on: bernal-card, player: red, solar_powered: true, zone: saturn, push_factory: you, route: [lagrange]}}
  expect: {verdict: legal, cites: [I13.2.2.1]}
- id: hf3-fly-green-bernal
  title: The green Bernal goes anywhere
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, thruster_on: bernal-card, player: green, solar_powered: true, zone: neptune, route: [lagrange]}}
  expect: {verdict: legal, cites: [Q2.9.2]}
- id: hf3-fly-flung
  title: A factory launches a dead thruster
  move: {ruleset: hf3, action: fly, facts: {operational: false, route: [{kind: site, size: 3, factory: you}, lagrange]}}
  expect: {verdict: legal, cites: [H2.6.1]}
- id: hf3-fly-flung-no-further
  title: It goes no further
  move: {ruleset: hf3, action: fly, facts: {operational: false, route: [{kind: site, size: 3, factory: you}, lagrange, lagrange]}}
  expect: {verdict: illegal, cites: [H2.6], says: Step 3}
- id: hf3-fly-sail-falls
  title: A shredded sail still lands
  move: {ruleset: hf3, action: fly, facts: {sail: solar-sail, route: [aerobrake, aerobrake, {kind: site, size: 10}]}}
  expect: {verdict: legal, cites: [H2.6.2, Q2.3.3], figures: {chance_intact: 25/36}}
- id: hf3-fly-sail-stranded
  title: It cannot leave the path
  move: {ruleset: hf3, action: fly, facts: {sail: solar-sail, route: [aerobrake, lagrange]}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-fly-fall-stopped
  title: A fall cannot stop halfway
  move: {ruleset: hf3, action: fly, facts: {operational: false, route: [aerobrake]}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-fly-slung
  title: Free burns carry a dead thruster
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: flyby, bonus: 1, thruster_becomes: non-operational}, burn]}}
  expect: {verdict: legal, cites: [H2.6.3, H6.3.3]}
- id: hf3-fly-slung-spent
  title: Until they are spent
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: flyby, bonus: 1, thruster_becomes: non-operational}, burn, lagrange]}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-fly-moves-on
  title: Landing ends the move
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [burn, {kind: site, size: 1}, lagrange]}}
  expect: {verdict: illegal, cites: [H5]}
- id: hf3-fly-hop
  title: Lift-off does not
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [{kind: site, size: 2}, burn, {kind: site, size: 1}]}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-fly-weak-lift-off
  title: The starting site's size counts
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, route: [{kind: site, size: 2}, lagrange]}}
  expect: {verdict: illegal, cites: [H5.1], says: Step 1}
- id: hf3-fly-lander-stop
  title: No stopping on a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {route: [lander-burn]}}
  expect: {verdict: illegal, cites: [H5.2]}
- id: hf3-fly-lander-then-burn
  title: A Lander Burn needs a way on
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [lander-burn, burn]}}
  expect: {verdict: illegal, cites: [H5.2, H4.1.1], says: Step 1}
- id: hf3-fly-lander-then-site
  title: Or a landing
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 5, route: [lander-burn, {kind: site, size: 5, factory: you}]}}
  expect: {verdict: illegal, cites: [H5.2, H5.1, H5.4.1]}
- id: hf3-fly-lander-bernal
  title: No Bernal in a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, lander_burns: 1}}
  expect: {verdict: illegal, cites: [H1.4]}
- id: hf3-fly-lander-jettison
  title: No cargo on a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, route: [{kind: lander-burn, jettison: true}, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H5.2, G2.1]}
- id: hf3-fly-lander-free
  title: No free burn for a Lander Burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, route: [{kind: flyby, bonus: 2}, {kind: lander-burn, paid_with: free-burns}, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H6.3.2]}
- id: hf3-fly-lander-charged
  title: So it is charged
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, flyby_burns: 3, burn_spaces: 1, lander_burns: 1}}
  expect: {verdict: legal, cites: [H6.3.2, H6.3.1], figures: {burns: 1, free_burns: 3}}
- id: hf3-fly-kamikaze
  title: A kamikaze's Lander Burns take no fuel
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, fuel_aboard: 2, fuel_consumption: 2, kamikaze: true, missile_aboard: true, route: [burn, lander-burn, lander-burn, {kind: site, size: 9}]}}
  expect: {verdict: legal, cites: [J4.3], figures: {burns: 3, fuel_steps: 2}}
- id: hf3-fly-arrowhead
  title: No crossing an arrowhead backwards
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: aerobrake, reached_by: against-arrowhead}]}}
  expect: {verdict: illegal, cites: [H5.3]}
- id: hf3-fly-parachute
  title: You may stop on a parachute
  move: {ruleset: hf3, action: fly, facts: {route: [aerobrake]}}
  expect: {verdict: legal, cites: [H5.3.1]}
- id: hf3-fly-seed-sail
  title: The sources disagree on the Seed Sail
  move: {ruleset: hf3, action: fly, facts: {seed_sail: true, route: [aerobrake]}}
  expect: {verdict: undecidable, cites: [Q2.11.5]}
- id: hf3-fly-flybys
  title: Flybys add up
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [lunar-flyby, {kind: flyby, bonus: 2}, burn, pivot, burn]}}
  expect: {verdict: legal, cites: [H6.3.5, H6.3.1], figures: {burns: 1, free_burns: 3}}
- id: hf3-fly-lunar
  title: A lunar flyby gives one
  move: {ruleset: hf3, action: fly, facts: {route: [lunar-flyby], stated_free_burns: 2}}
  expect: {verdict: illegal, cites: [H6.3, H6.3.4, H4.1.6]}
- id: hf3-fly-saved
  title: Free burns may be saved
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [lunar-flyby, {kind: burn, paid_with: own-burns}, {kind: burn, paid_with: free-burns}]}}
  expect: {verdict: legal, cites: [H6.3.1], steps: {2: {burns: 1}, 3: {burns: 0}}}
- id: hf3-fly-venus-passed
  title: Venus may be passed in any season
  move: {ruleset: hf3, action: fly, facts: {sunspot: red, route: [{kind: venus-flyby, bonus: 2}]}}
  expect: {verdict: legal, cites: [Q1.11], figures: {free_burns: 0}, says: "Venus may be passed in any season, but gives free burns only in the blue one"}
- id: hf3-fly-venus-blue
  title: Its bonus comes in the blue season
  move: {ruleset: hf3, action: fly, facts: {sunspot: blue, route: [{kind: venus-flyby, bonus: 2}]}}
  expect: {verdict: legal, cites: [Q1.11], figures: {free_burns: 2}, says: "Venus may be passed in any season, but gives free burns only in the blue one"}
- id: hf3-fly-oberth
  title: The Oberth flyby gives base thrust, and 1 for a GW afterburn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, base_thrust: 4, gw_thruster: true, afterburn: true, route: [oberth-flyby]}}
  expect: {verdict: legal, cites: [Q1.8], figures: {free_burns: 5, burns: 1, crash_rolls: 1}}
- id: hf3-fly-oberth-twice
  title: It pays out once
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, base_thrust: 3, route: [oberth-flyby, lagrange, oberth-flyby]}}
  expect: {verdict: legal, cites: [Q1.8], figures: {free_burns: 3}}
- id: hf3-fly-oberth-itself
  title: It cannot pay for itself
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: oberth-flyby, paid_with: free-burns}]}}
  expect: {verdict: illegal, cites: [H6.3.1, Q1.8]}
- id: hf3-fly-oberth-bernal
  title: A Bernal that crashes there gets nothing
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, net_thrust: 3, base_thrust: 3, route: [{kind: oberth-flyby, roll: 1}]}}
  expect: {verdict: legal, cites: [Q1.8], figures: {free_burns: 0}}
- id: hf3-fly-mag-sail
  title: A Mag Sail gains once from each belt
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, sail: mag-sail, route: [radiation, radiation, {kind: radiation, repeat: true}]}}
  expect: {verdict: legal, cites: [Q2.3.1], figures: {free_burns: 2}, says: "A Mag Sail gains one free burn from each radiation space, once in a move"}
- id: hf3-fly-road
  title: No movement on a buggy road
  move: {ruleset: hf3, action: fly, facts: {route: [site, {kind: site, reached_by: buggy-road}]}}
  expect: {verdict: illegal, cites: [H6.5]}
- id: hf3-fly-elevator
  title: Phobos is the way down to Arsia Mons
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, space_elevator: true, route: [burn, {kind: site, size: 2}, {kind: site, size: 10, reached_by: space-elevator}]}}
  expect: {verdict: legal, cites: [M2.3]}
- id: hf3-fly-elevator-through
  title: An elevator can be ridden in mid-move
  move: {ruleset: hf3, action: fly, facts: {space_elevator: true, route: [burn, {kind: lagrange, reached_by: space-elevator}, lagrange]}}
  expect: {verdict: legal, cites: [M2.3]}
- id: hf3-fly-not-your-elevator
  title: Only its owner rides
  move: {ruleset: hf3, action: fly, facts: {space_elevator: false, route: [{kind: lagrange, reached_by: space-elevator}]}}
  expect: {verdict: illegal, cites: [H6.5, M2.3]}
- id: hf3-fly-hermes
  title: Hermes A to Hermes B in any season
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, sunspot: red, route: [{kind: site, name: Hermes A, size: 1}, {kind: site, name: Hermes B, size: 1}]}}
  expect: {verdict: legal, cites: [Q1.3]}
- id: hf3-fly-odds
  title: The chances of all rolls multiply
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, sunspot: red, rad_hardness: 4, route: [radiation, {kind: burn, hazard: true}]}}
  expect: {verdict: legal, cites: [H6.2, H6.1], figures: {chance_intact: 5/9}, steps: {1: {radiation_odds: 1/3}}}
- id: hf3-fly-cycler
  title: Purple crosses Earth's belts unharmed
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, sunspot: red, rad_hardness: 1, cycler: you, route: [{kind: radiation, earth_belt: true}]}}
  expect: {verdict: legal, cites: [Q2.2.3], figures: {chance_intact: 1}}
- id: hf3-fly-shielded
  title: A promoted Bernal shields its stack
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, bernal_promoted: true, route: [radiation]}}
  expect: {verdict: legal, cites: [H6.2.3]}
- id: hf3-fly-parked
  title: A radiation space shelters from flares
  move: {ruleset: hf3, action: fly, facts: {route: [radiation]}}
  expect: {verdict: legal, cites: [H6.2.6]}
- id: hf3-fly-paid
  title: A roll that is paid off is safe
  move: {ruleset: hf3, action: fly, facts: {wt: 4, route: [{kind: hazard, pays_to_skip: true}, hazard]}}
  expect: {verdict: legal, cites: [H6.1], figures: {cost: 4, skip_cost: 8, chance_intact: 5/6}, says: skips the roll}
- id: hf3-fly-unpaid
  title: It must be affordable
  move: {ruleset: hf3, action: fly, facts: {wt: 3, route: [{kind: hazard, pays_to_skip: true}]}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-fly-one-payment
  title: One payment does not cover two hazards
  move: {ruleset: hf3, action: fly, facts: {paid: 4, route: [hazard, aerobrake]}}
  expect: {verdict: illegal, cites: [H6.1], figures: {cost: 8}}
- id: hf3-fly-cycler-war
  title: Purple's privilege is lost in War
  move: {ruleset: hf3, action: fly, facts: {politics: war, cycler: you, route: [{kind: radiation, earth_belt: true}]}}
  expect: {verdict: illegal, cites: [Q2.2.3]}
- id: hf3-fly-pays-radiation
  title: Radiation cannot be paid off
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: radiation, pays_to_skip: true}]}}
  expect: {verdict: illegal, cites: [H6.2.1]}
- id: hf3-fly-wrecked
  title: A wreck flies no further
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: hazard, roll: 1}, lagrange]}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-corner-lunar-flyby
  title: The Moon gives one free burn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [lunar-flyby]}}
  expect: {verdict: legal, cites: [H6.3.4], figures: {free_burns: 1}, says: A moon-shaped flyby}
- id: hf3-corner-sail-as-cargo
  title: A carried sail is lost to an aerobrake
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, sail: as-cargo, route: [aerobrake]}}
  expect: {verdict: legal, cites: [Q2.3.3, H5.3.1], says: A parachute is a crash hazard}
- id: hf3-004
  title: Fuel cashed in at home flies again
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, earlier: fuel-flew}}
  expect: {verdict: illegal, cites: [H1.2]}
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
- id: hf3-063
  title: A sail falls to Mars
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, sail: solar-sail, wt: 4, route: [{kind: aerobrake, pays_to_skip: true}, {kind: site, size: 10}]}}
  expect: {verdict: legal, cites: [H2.6.2|H5.3, Q2.3.3], figures: {cost: 4}}
- id: hf3-076
  title: Leaving Saturn
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 4, fuel_consumption: 1, fuel_aboard: 6, route: [{kind: site, size: 11, aerostat: true}, lander-burn, lagrange]}}
  expect: {verdict: legal, cites: [H5.1]}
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
  expect: {verdict: legal, cites: [H6.1], says: skips the roll}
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
- id: hf3-r1-02
  title: Powersat adds nothing to a push factory
  move:
    ruleset: hf3
    action: fly
    facts: {player: green, politics: capitalism, dry_mass: 7, wet_mass: 12, mass_modifier: -1,
      pushable: true, thruster_grade: water, base_thrust: 3, solar_powered: true,
      supports: [{thrust: -1}], solar_modifier: 1, powersat: you, push_factory: you, bernal_at_home: true,
      burn_spaces: 4, fuel_aboard: 9, fuel_consumption: 1}
  expect: {verdict: legal, cites: [H3.1.5, H4.1.1], figures: {net_thrust: 4, burns: 4}}
- id: hf3-r1-10
  title: A kamikaze with empty tanks passes two Lander Burns
  move:
    ruleset: hf3
    action: fly
    facts: {player: red, politics: war, net_thrust: 3, missile_aboard: true, kamikaze: true,
      fuel_aboard: 0, route: [lander-burn, lander-burn, {kind: site, size: 7, factory: opponent}]}
  expect: {verdict: legal, cites: [J4.3], figures: {burns: 2, fuel_steps: 0}}
- id: hf3-r1-24
  title: The Venus flyby out of season pays for no pivot
  move:
    ruleset: hf3
    action: fly
    facts: {player: white, net_thrust: 3, fuel_consumption: 1, sunspot: red, route: [burn, burn,
      {kind: venus-flyby, bonus: 2}, pivot]}
  expect: {verdict: illegal, cites: [H4.1.1, Q1.11|L1.3], figures: {burns: 4}}
- id: hf3-r1-38
  title: The Seed Sail at an aerobrake is unsettled
  move:
    ruleset: hf3
    action: fly
    facts: {player: green, politics: capitalism, net_thrust: 3, seed_sail: true, route: [{kind: aerobrake,
      pays_to_skip: true}], paid: 4}
  expect: {verdict: undecidable, cites: [Q2.11.5]}
- id: hf3-r2-12
  title: Fractions of a step are rounded once
  move:
    ruleset: hf3
    action: fly
    facts: {player: red, net_thrust: 3, thruster_grade: water, fuel_grade: water, fuel_consumption: 1/2, fuel_aboard: 6, route: [burn, burn, half-lander-burn, {kind: site, size: 2}], stated_fuel_steps: 2}
  expect: {verdict: legal, cites: [H4.1.4], figures: {burns: 3, fuel_steps: 2}}
- id: hf3-r2-13
  title: A saved free burn cannot pay for the Lander Burn
  move:
    ruleset: hf3
    action: fly
    facts: {player: orange, net_thrust: 2, fuel_consumption: 1, fuel_aboard: 10, afterburn: false, route: [{kind: flyby, bonus: 2}, {kind: burn, paid_with: own-burns}, {kind: burn, paid_with: own-burns}, {kind: lander-burn, paid_with: free-burns}, {kind: site, size: 1}]}
  expect: {verdict: illegal, cites: [H6.3.2|H5.2|H4.1.1]}
- id: hf3-r3-05
  title: Two beams do not buy a third burn
  move:
    ruleset: hf3
    action: fly
    facts: {base_thrust: 3, pushable: true, mass_modifier: -1, supports: [{thrust: -1}],
      solar_powered: true, solar_modifier: -1, push_factory: you, powersat: you, player: white,
      burn_spaces: 3}
  expect: {verdict: illegal, cites: [H4.1.1], figures: {net_thrust: 2}}
- id: hf3-r3-06
  title: Fractions are rounded once, after a half Lander Burn
  move:
    ruleset: hf3
    action: fly
    facts: {net_thrust: 7, fuel_consumption: 3, supports: [{fuel: 1/2}], fuel_aboard: 4, route: [burn, burn,
      half-lander-burn, {kind: site, size: 5}]}
  expect: {verdict: legal, cites: [H4.1.4], figures: {fuel_steps: 4}}
- id: hf3-r3-38
  title: A Seed Sail at an aerobrake is left open
  move:
    ruleset: hf3
    action: fly
    facts: {seed_sail: true, route: [aerobrake]}
  expect: {verdict: undecidable, cites: [Q2.11.5]}
- id: hf3-dirt-added-to-water-thruster
  title: A water thruster flies on fuel just spoiled with dirt
  move: {ruleset: hf3, action: fly, facts: {route: [burn], net_thrust: 3, thruster_grade: water, added_grade: dirt}}
  expect: {verdict: illegal, cites: [H2.3, E5.2]}
- id: hf3-big-site-empty-tanks-fly
  title: A rocket with no fuel lifts off from a size 6 site
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: site, size: 6}, lagrange], net_thrust: 7, fuel_consumption: 2, fuel_aboard: 0}}
  expect: {verdict: illegal, cites: [H5.4.1, H4.1.2]}
- id: hf3-basic-freighter-two-burns
  title: The cardless Freighter makes two burns with no push
  move: {ruleset: hf3, action: fly, without: [freighter], facts: {craft: freighter, route: [burn, burn], net_thrust: 2, push_factory: nobody, powersat: nobody}}
  expect: {verdict: illegal, cites: [R2.3, H4.1.1]}
- id: hf3-wet-mass-40
  title: A rocket flies at wet mass 40
  move: {ruleset: hf3, action: fly, facts: {route: [burn], net_thrust: 3, dry_mass: 20, tanks: 20, fuel_consumption: 1}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-reverse-at-start
  title: Setting off back the way that you came is a U-turn
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: burn, reached_by: u-turn}], net_thrust: 2, new_heading: true}}
  expect: {verdict: legal, cites: [H4.2.4]}
- id: hf3-kamikaze-jettisons-on-site
  title: A kamikaze drops nothing on its site
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, kamikaze: true, missile_aboard: true, route: [{kind: site, size: 3, jettison: true}]}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-kamikaze-flight-assumes-war
  title: A kamikaze flight says that it assumes War
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, kamikaze: true, missile_aboard: true, route: [{kind: site, size: 3}]}}
  expect: {verdict: legal, cites: [J4.3], assumes: [politics]}
- id: hf3-fly-suggests-aerobrake
  title: A weak landing in a flight suggests an aerobrake
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [lagrange, {kind: site, size: 8}]}}
  expect: {verdict: illegal, cites: [H5.1], remedy: {route.1.on_aerobrake_path: true}}
- id: hf3-fly-big-site-burn-limit
  title: An unlisted Lander Burn counts toward the limit
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [{kind: site, size: 11, aerostat: true}, burn]}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-fly-big-site-last-fuel
  title: An unlisted Lander Burn needs fuel too
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, fuel_consumption: 2, fuel_aboard: 2, route: [burn, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H4.1.2]}
- id: hf3-fly-sail-headline
  title: The headline says that the sail is lost
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, sail: mag-sail, route: [aerobrake, {kind: site, size: 10}]}}
  expect: {verdict: legal, cites: [Q2.3.3], says: decommissions the sail}
- id: hf3-fly-new-wet-mass
  title: The ruling gives the new wet mass
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, dry_mass: 5, wet_mass: 9, fuel_consumption: 3, route: [burn]}}
  expect: {verdict: legal, cites: [H4.1.1], says: wet mass ends at 7 1/2}
- id: hf3-fly-roll-due
  title: A radiation step says that a roll is due
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [burn, radiation]}}
  expect: {verdict: legal, cites: [H6.2], says: radiation roll is due at step 2}
- id: hf3-fly-fuel-unchecked
  title: A flight lists its fuel as unchecked
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [burn]}}
  expect: {verdict: legal, cites: [H4.1.1], unchecked: [fuel_aboard]}
- id: hf3-fly-u-turn-off-site
  title: A move from a site may start in any direction
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [{kind: site, size: 1}, {kind: burn, reached_by: u-turn}]}}
  expect: {verdict: legal, cites: [H4.2.4]}
- id: hf3-fly-overweight
  title: No spacecraft moves over the dry limit
  move: {ruleset: hf3, action: fly, facts: {craft: bernal, net_thrust: 1, dry_mass: 25, route: [lagrange]}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-fly-basic-freighter-asks-push
  title: A cardless Freighter at thrust 3 is asked for its push
  move: {ruleset: hf3, action: fly, without: [freighter], facts: {craft: freighter, net_thrust: 3, route: [burn, burn]}}
  expect: {verdict: needs-facts, cites: [R2.3]}
- id: hf3-fly-basic-freighter-pushed
  title: A push factory gives a cardless Freighter thrust 3
  move: {ruleset: hf3, action: fly, without: [freighter], facts: {craft: freighter, net_thrust: 3, push_factory: you, route: [burn, burn]}}
  expect: {verdict: legal, cites: [H4.1.1]}
- id: hf3-fly-tmp-without-module
  title: TMP come with the Freighter module
  move: {ruleset: hf3, action: fly, without: [freighter], facts: {craft: freighter, tmp: 2, route: [burn]}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-fly-elevator-yellow
  title: The elevator is the orange side's, in a flight too
  move: {ruleset: hf3, action: fly, without: [endgame], facts: {space_elevator: true, route: [{kind: lagrange, reached_by: space-elevator}]}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-fly-missing-reactor
  title: The supports aboard show that the thruster is dead
  move: {ruleset: hf3, action: fly, facts: {supports_required: [x-reactor], supports_aboard: [n-reactor], route: [lagrange]}}
  expect: {verdict: illegal, cites: [H2.6, K3]}
- id: hf3-fly-supports-listed
  title: The supports aboard show that the thruster works
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, supports_required: [any-reactor], supports_aboard: [n-reactor], route: [burn]}}
  expect: {verdict: legal, cites: [H4.1.1]}
- id: hf3-fly-one-therm-by-parts
  title: An afterburn makes up the one therm that the radiators lack
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, therms_needed: 3, radiator_therms: 2, afterburn: true, route: [burn]}}
  expect: {verdict: legal, cites: [H4.1.1]}
- id: hf3-fly-solar-asks-zone
  title: A solar thruster is asked for its zone
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, solar_powered: true, route: [burn]}}
  expect: {verdict: needs-facts, cites: [H3.1.4], asks: zone}
- id: hf3-a-freighter-does-not-fly-on-a-sail
  title: A Freighter does not fly on a sail
  move: {ruleset: hf3, action: fly, facts: {craft: freighter, route: [radiation, burn, burn], sail: mag-sail}}
  expect: {verdict: illegal, cites: [H2.4]}
- id: hf3-a-freighter-does-not-fly-on-a-gw-thruster
  title: A Freighter does not fly on a GW Thruster
  move: {ruleset: hf3, action: fly, facts: {craft: freighter, route: [burn], gw_thruster: true}}
  expect: {verdict: illegal, cites: [H2.4]}
- id: hf3-a-roll-on-the-way-is-not-paid-off-afterwards
  title: A roll on the way is not paid off afterwards
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, route: [{kind: hazard, roll: 1, pays_to_skip: true}, burn]}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-one-hazard-is-rolled-and-the-other-paid-off
  title: One hazard is rolled and the other paid off
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 2, route: [{kind: hazard, roll: 3}, hazard], paid: 4}}
  expect: {verdict: legal, cites: [H6.1]}
- id: hf3-an-unpromoted-bernal-gives-red-no-pivot
  title: An unpromoted Bernal gives red no pivot
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 1, route: [pivot], starts_at_bernal: true, player: red, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-no-card-of-the-basic-game-gives-a-free-pivot
  title: No card of the basic game gives a free pivot
  move: {ruleset: hf3, action: fly, without: [support], facts: {net_thrust: 1, route: [pivot], free_pivots: 1, space_elevator: false}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-two-large-sites-take-a-lander-burn-each
  title: Two large sites take a Lander Burn each
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, route: [{kind: site, size: 6}, burn, burn, burn, burn, burn, burn, {kind: site, size: 6}]}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-one-sites-lander-burn-does-not-serve-another
  title: One site's Lander Burn does not serve another
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 7, route: [{kind: site, size: 6}, burn, burn, burn, burn, burn, burn, lander-burn, {kind: site, size: 2}]}}
  expect: {verdict: illegal, cites: [H4.1.1]}
- id: hf3-a-sail-at-neptune-is-asked-about-solar-power
  title: A sail at Neptune is asked about solar power
  move: {ruleset: hf3, action: fly, facts: {route: [burn], net_thrust: 2, sail: solar-sail, zone: neptune}}
  expect: {verdict: needs-facts, cites: [H2.6]}
- id: hf3-the-wet-mass-never-ends-below-the-dry-mass
  title: The wet mass never ends below the dry mass
  move: {ruleset: hf3, action: fly, facts: {net_thrust: 3, route: [burn], wet_mass: 8, dry_mass: 5, fuel_consumption: 1, stated_wet_mass: 4}}
  expect: {verdict: illegal, cites: [E2.3]}
- id: hf3-a-mobile-factory-has-nothing-to-jettison
  title: A Mobile Factory has nothing to jettison
  move: {ruleset: hf3, action: fly, facts: {route: [{kind: burn, jettison: true}], craft: mobile-factory}}
  expect: {verdict: illegal, cites: [B16]}
