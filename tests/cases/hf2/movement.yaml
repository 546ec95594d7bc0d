# Model-written moves for: fly, inspiration, hazard-roll, transfer-cargo, jettison.

- id: hf2-fly-five-burns-cost-one-step
  title: Five burns cost one step
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, net_thrust: 5, burns: 5, fuel_consumption: 1/10, dry_mass: 20}}
  expect: {verdict: legal, cites: ['21.3'], figures: {fuel_steps: 1}}
- id: hf2-fly-starship-afterburns-13-for-one
  title: A starship afterburns 13 for one step
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: tw, net_thrust: 13, burns: 13, fuel_consumption: 0, afterburn: true, stated_fuel_steps: 1}}
  expect: {verdict: legal, cites: [21.2A]}
- id: hf2-fly-burns-are-limited-by-thrust
  title: Burns are limited by thrust
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 5, burns: 6}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-fly-thrust-0-moves-nothing
  title: Thrust 0 moves nothing
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 0}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-fly-dry-mass-21-too-much
  title: Dry mass 21 is too much
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, dry_mass: 21}}
  expect: {verdict: illegal, cites: ['17.0']}
- id: hf2-fly-mw-rocket-moves-15
  title: An MW rocket moves 15
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, dry_mass: 15, net_thrust: 1}}
  expect: {verdict: legal, cites: ['17.0']}
- id: hf2-fly-mw-rocket-does-not-move
  title: An MW rocket does not move 16
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, dry_mass: 16}}
  expect: {verdict: illegal, cites: ['17.0', 23.0H]}
- id: hf2-fly-fuel-burned-in-steps
  title: Fuel is burned in steps
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, fuel_in_tanks: true}}
  expect: {verdict: illegal, cites: [17.0C]}
- id: hf2-fly-reds-bernal-has-free-pivot
  title: Red's Bernal has a free pivot
  move: {ruleset: hf2, action: fly, facts: {craft: bernal, bernal_promoted: true, player: red, dry_mass: 15, free_pivots_taken: 1}}
  expect: {verdict: legal, cites: [19.5B, 19.5A], figures: {free_pivots: 1}, says: A promoted Bernal moves as}
- id: hf2-fly-unpromoted-bernal-stays
  title: An unpromoted Bernal stays
  move: {ruleset: hf2, action: fly, facts: {craft: bernal, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-fly-ersatz-stays
  title: An Ersatz stays
  move: {ruleset: hf2, action: fly, facts: {craft: ersatz-bernal}}
  expect: {verdict: illegal, cites: [19.3B]}
- id: hf2-fly-push-adds-burn
  title: A push adds a burn
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, push_factories: 1, burns: 2, cargo_mass: 3, load_limit: 3, stated_fuel_steps: 0}}
  expect: {verdict: legal, cites: ['18.4'], figures: {speed: 2}}
- id: hf2-fly-freighter-makes-one-burn
  title: A freighter makes one burn
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, burns: 2}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-fly-overloaded-freighter-stays
  title: An overloaded freighter stays
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, cargo_mass: 4, load_limit: 3}}
  expect: {verdict: illegal, cites: ['18.4'], remedy: {cargo_mass: 3}}
- id: hf2-fly-cruiser-takes-three-pivots
  title: A cruiser takes three pivots
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, player: white, cruiser_bonus: 3, free_pivots_taken: 3}}
  expect: {verdict: legal, cites: [18.4B], figures: {free_pivots: 3}}
- id: hf2-fly-cruiser-stops-at-fourth
  title: A cruiser stops at the fourth
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, player: white, cruiser_bonus: 3, free_pivots_taken: 4}}
  expect: {verdict: illegal, cites: [18.4B]}
- id: hf2-fly-promoted-fleet-moves
  title: A promoted fleet moves
  move: {ruleset: hf2, action: fly, facts: {craft: mobile-factory, freighter_promoted: true, cargo_mass: 0}}
  expect: {verdict: legal, cites: [18.6A], says: With a promoted Freighter Card}
- id: hf2-fly-small-cube-carries-nothing
  title: A small cube carries nothing
  move: {ruleset: hf2, action: fly, facts: {craft: mobile-factory, freighter_promoted: true, cargo_mass: 1}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-fly-cargo-does-not-fly-on
  title: Cargo does not fly on
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, carried_as_cargo: true}}
  expect: {verdict: illegal, cites: ['17.0']}
- id: hf2-fly-flyby-in-base-game
  title: A flyby is in the base game
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, other_maneuver: true}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-movement-hybrid-freighter-speed
  title: A hybrid on its freighter makes one burn
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: freighter, burns: 2}}
  expect: {verdict: illegal, cites: [17.0A], figures: {speed: 1}}
- id: hf2-movement-hybrid-freighter-load
  title: A hybrid on its freighter keeps to the load limit
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: freighter, cargo_mass: 7, load_limit: 6}}
  expect: {verdict: illegal, cites: ["18.4"]}
- id: hf2-movement-hybrid-bernal-unpromoted
  title: An unpromoted Bernal cannot drive a hybrid
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: bernal, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-permissions-freighter-how-far
  title: A bare freighter move asks how far
  move: {ruleset: hf2, action: fly, facts: {craft: freighter}}
  expect: {verdict: needs-facts, cites: [17.0A], asks: burns}
- id: hf2-permissions-rocket-how-far
  title: A bare rocket move asks how far
  move: {ruleset: hf2, action: fly, facts: {craft: rocket}}
  expect: {verdict: needs-facts, cites: [17.0A], asks: burns}
- id: hf2-permissions-freighter-one-burn
  title: A freighter makes its one burn
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, burns: 1}}
  expect: {verdict: legal, cites: ["18.4"], says: Within its load limit}
- id: hf2-permissions-gw-hauls-16
  title: A GW rocket moves 16
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, dry_mass: 16}}
  expect: {verdict: legal, cites: ["17.0"], says: A GW rocket moves with a dry mass}
- id: hf2-permissions-cruiser
  title: A cruiser pivots for free
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, cruiser_bonus: 1, free_pivots_taken: 1}}
  expect: {verdict: legal, cites: [18.4B], says: as many free pivots}
- id: hf2-permissions-antimatter
  title: Red's rocket pivots for free
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, player: red, bernal_promoted: true, free_pivots_taken: 1}}
  expect: {verdict: legal, cites: [19.5A], says: 1 free pivot}
- id: hf2-permissions-green-pushes
  title: Green's Bernal pushes its freighter
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, player: green, bernal_promoted: true, bernal_at_home: true, burns: 2}}
  expect: {verdict: legal, cites: ["18.4"], figures: {speed: 2}}
- id: hf2-permissions-white-does-not-push
  title: White's Bernal pushes nothing
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, player: white, bernal_promoted: true, burns: 2}}
  expect: {verdict: illegal, cites: ["18.4"], figures: {speed: 1}}
- id: hf2-r1-15
  title: A GW rocket moves at dry mass twenty
  move:
    ruleset: hf2
    action: fly
    facts: {player: white, craft: rocket, thruster: gw, dry_mass: 20, net_thrust: 3, burns: 1}
  expect: {verdict: legal, cites: ["17.0"], says: A GW rocket moves with a dry mass of up to 20}
- id: hf2-r1-18
  title: Each Push Factory adds a burn
  move:
    ruleset: hf2
    action: fly
    facts: {player: green, craft: freighter, push_factories: 2, bernal_promoted: false, burns: 3}
  expect: {verdict: legal, cites: ["18.4"], figures: {speed: 3}}
- id: hf2-r2-08
  title: Two Push Factories give three burns
  move:
    ruleset: hf2
    action: fly
    facts: {player: green, craft: freighter, freighter_promoted: false, bernal_promoted: true, bernal_at_home: true, push_factories: 2, load_limit: 4, cargo_mass: 4, burns: 3}
  expect: {verdict: legal, cites: ['18.4'], figures: {speed: 3}}
- id: hf2-r2-09
  title: Red's free pivot adds to a cruiser bonus in War
  move:
    ruleset: hf2
    action: fly
    facts: {player: red, craft: freighter, bernal_promoted: true, cruiser_bonus: 2, load_limit: 3, cargo_mass: 1, push_factories: 0, politics: war, free_pivots_taken: 3, burns: 1}
  expect: {verdict: legal, cites: [19.5A, 18.4B|18.4]}
- id: hf2-r3-03
  title: Two Push Factories give a full freighter three burns
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, load_limit: 4, cargo_mass: 4, push_factories: 2, burns: 3}}
  expect: {verdict: legal, cites: ["18.4|14.5C"], figures: {speed: 3}}
- id: hf2-r3-04
  title: A GW rocket of dry mass 21 stays put
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, dry_mass: 21, net_thrust: 4, burns: 1}}
  expect: {verdict: illegal, cites: ["17.0"]}
- id: hf2-fly-flight-lists-fuel-as-unchecked
  title: A flight lists fuel as unchecked
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 3, burns: 2}}
  expect: {verdict: legal, cites: [17.0A], unchecked: [fuel_aboard]}
- id: hf2-fly-gw-flight-runs-dry
  title: A GW flight runs dry
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, net_thrust: 5, burns: 4, fuel_consumption: 1, fuel_aboard: 3}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-fly-no-burn-is-made-on-empty
  title: No burn is made on empty tanks
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 3, burns: 1, fuel_consumption: 2, fuel_aboard: 0}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-fly-legacy-thruster-that-is-low-on
  title: A legacy thruster that is low on fuel is left to the base game
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 3, burns: 2, fuel_consumption: 2, fuel_aboard: 3}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-fly-flight-takes-fractional-wet-mass
  title: A flight takes a fractional wet mass
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 3, burns: 1, dry_mass: 7, wet_mass: 9 1/2}}
  expect: {verdict: legal, cites: [17.0A], figures: {wet_mass: 19/2}}
- id: hf2-fly-wet-mass-equal-to-dry-mass
  title: A wet mass equal to the dry mass is no fuel
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 3, burns: 1, fuel_consumption: 2, dry_mass: 7, wet_mass: 7}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-fly-flight-works-out-its-thrust-from
  title: A flight works out its thrust from the parts
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, base_thrust: 3, mass_modifier: -1, burns: 3}}
  expect: {verdict: illegal, cites: [17.0A], figures: {net_thrust: 2}}
- id: hf2-fly-water-thruster-does-not-fly-on
  title: A water thruster does not fly on dirt
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, net_thrust: 3, burns: 1, last_fuel: dirt}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-fly-oranges-bernal-does-not-fly-on
  title: Orange's Bernal does not fly on dirt
  move: {ruleset: hf2, action: fly, facts: {craft: bernal, bernal_promoted: true, player: orange, last_fuel: dirt}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-042
  title: Two triangles cycle two decks
  move: {ruleset: hf2, action: inspiration, facts: {craft: rocket, triangle_burns: 2, cards: 2, paid: 0}}
  expect: {verdict: legal, cites: [17.0B], figures: {decks: 2}}
- id: hf2-r3-06
  title: Two triangles do not cycle three decks
  move: {ruleset: hf2, action: inspiration, facts: {craft: rocket, triangle_burns: 2, cards: 3}}
  expect: {verdict: illegal, cites: ["17.0B"]}
- id: hf2-r3-07
  title: A freighter inspires nobody
  move: {ruleset: hf2, action: inspiration, facts: {craft: freighter, triangle_burns: 1, cards: 1}}
  expect: {verdict: illegal, cites: ["17.0B"]}
- id: hf2-inspiration-two-triangles-cycle-two-decks
  title: Two triangles cycle two decks
  move: {ruleset: hf2, action: inspiration, facts: {triangle_burns: 2, cards: 2}}
  expect: {verdict: legal, cites: [17.0B], figures: {cost: 0, decks: 2}, says: "Each triangle burn crossed cycles one"}
- id: hf2-inspiration-two-triangles-do-not-cycle
  title: Two triangles do not cycle three
  move: {ruleset: hf2, action: inspiration, facts: {triangle_burns: 2, cards: 3}}
  expect: {verdict: illegal, cites: [17.0B]}
- id: hf2-inspiration-freighter-does-not-inspire
  title: A freighter does not inspire
  move: {ruleset: hf2, action: inspiration, facts: {craft: freighter}}
  expect: {verdict: illegal, cites: [17.0B]}
- id: hf2-hazard-roll-fee-4
  title: The fee is 4
  move: {ruleset: hf2, action: hazard-roll, facts: {craft: rocket, paid: 4}}
  expect: {verdict: legal, cites: ['17.1'], figures: {cost: 4}, says: A fee of 4 WT}
- id: hf2-hazard-roll-crashed-bernal-stays-and-unpromotes
  title: A crashed Bernal stays and unpromotes
  move: {ruleset: hf2, action: hazard-roll, facts: {craft: bernal, crashed: true, stated_bernal_lost: false, stated_stays_promoted: false, stated_cards_survive: false}}
  expect: {verdict: legal, cites: ['19.2'], says: "Is the Bernal Card lost: no, as stated"}
- id: hf2-hazard-roll-roll-in-base-game
  title: The roll is in the base game
  move: {ruleset: hf2, action: hazard-roll, facts: {craft: rocket, roll: 2}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-hazard-roll-hazard-fee-needs-wt
  title: The hazard fee needs the WT
  move: {ruleset: hf2, action: hazard-roll, facts: {craft: rocket, paid: 4, wt: 2}}
  expect: {verdict: illegal, cites: ['17.1']}
- id: hf2-hazard-roll-no-fee-avoids-hazard-between-stars
  title: No fee avoids a hazard between the stars
  move: {ruleset: hf2, action: hazard-roll, with: [interstellar], facts: {craft: rocket, paid: 4}}
  expect: {verdict: illegal, cites: [24.6D]}
- id: hf2-transfer-cargo-second-outpost-allowed
  title: A second outpost is allowed
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: outpost, outposts: 1}}
  expect: {verdict: legal, cites: ['14.7'], says: You may start an outpost}
- id: hf2-transfer-cargo-third-not
  title: A third is not
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: outpost, outposts: 2}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-transfer-cargo-nothing-picked-up-in-mid
  title: Nothing is picked up in mid-move
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: rocket, moment: during-movement}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-transfer-cargo-factory-loading-barred-in-leo
  title: Factory loading is barred in LEO
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: leo}}
  expect: {verdict: illegal, cites: [18.4A]}
- id: hf2-transfer-cargo-cubes-and-bernal-have-mass
  title: Cubes and a Bernal have mass
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: rocket, cubes: 2, freighter_mass: 3, bernal_aboard: true}}
  expect: {verdict: legal, cites: [18.6A, '19.3'], figures: {towed_mass: 16}, says: A stack at rest holds}
- id: hf2-permissions-loads-at-factory
  title: Factory Loading Only at a factory
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: factory}}
  expect: {verdict: legal, cites: [18.4A], says: may load at a factory}
- id: hf2-permissions-cargo-at-rest
  title: A rocket at rest takes cards
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: rocket}}
  expect: {verdict: legal, cites: ["17.0"], says: A stack at rest holds}
- id: hf2-r1-17
  title: Factory Loading Only never loads in LEO
  move:
    ruleset: hf2
    action: transfer-cargo
    facts: {to_stack: freighter, factory_loading_only: true, place: leo}
  expect: {verdict: illegal, cites: ["18.4A"]}
- id: hf2-r3-19
  title: Factory Loading Only allows a promoted Bernal
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: promoted-bernal}}
  expect: {verdict: legal, cites: ["18.4A"]}
- id: hf2-transfer-cargo-fixed-factory-is-no-cargo
  title: A fixed factory is no cargo
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: rocket, cubes: 1, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-jettison-cargo-may-be-dropped-in
  title: Cargo may be dropped in mid-move
  move: {ruleset: hf2, action: jettison, facts: {moment: during-movement}}
  expect: {verdict: legal, cites: ['17.0'], says: A craft may drop cargo}
- id: hf2-jettison-mass-waits-for-next-move
  title: The mass waits for the next move
  move: {ruleset: hf2, action: jettison, facts: {moment: during-movement, lightens_this_move: true}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-a-freighter-has-no-afterburn
  title: A freighter has no afterburn
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, burns: 1, afterburn: true}}
  expect: {verdict: illegal, cites: ['18.4']}
- id: hf2-a-tw-thruster-flies-on-empty-tanks
  title: A TW thruster flies on empty tanks
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: tw, net_thrust: 8, burns: 8, fuel_aboard: 0}}
  expect: {verdict: legal, cites: [17.0A]}
- id: hf2-a-tw-thruster-spends-no-fuel-on-burns
  title: A TW thruster spends no fuel on burns
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: tw, net_thrust: 8, burns: 8, stated_fuel_steps: 3}}
  expect: {verdict: illegal, cites: ['21.3']}
- id: hf2-an-mw-afterburn-needs-fuel
  title: An MW afterburn needs fuel
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: mw, net_thrust: 3, burns: 0, afterburn: true, fuel_aboard: 0}}
  expect: {verdict: illegal, cites: [17.0A]}
