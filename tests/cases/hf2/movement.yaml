- id: hf2-activate-thruster-crew-lands-on-isotope
  title: A crew lands on isotope
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, last_fuel: isotope}}
  expect: {verdict: legal, cites: ['21.2', 17.0D], says: An MW thruster or robonaut}
- id: hf2-activate-thruster-gw-thruster-runs-on-isotope
  title: A GW thruster runs on its isotope
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: isotope, thruster_type: M, isotope_type: M}}
  expect: {verdict: legal, cites: [17.0D]}
- id: hf2-activate-thruster-not-on-mixture
  title: Not on a mixture
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: part-isotope}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-dirt-chokes-water-thruster
  title: Dirt chokes a water thruster
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, last_fuel: dirt}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-freighter-at-limit
  title: A freighter at its limit
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: freighter, last_fuel: water, cargo_mass: 4, load_limit: 4}}
  expect: {verdict: legal, cites: [17.0D]}
- id: hf2-activate-thruster-freighter-over-limit
  title: A freighter over its limit
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: freighter, cargo_mass: 5, load_limit: 4}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-colonist-needs-missile
  title: A colonist needs a missile
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, colonist: true, missile: false}}
  expect: {verdict: illegal, cites: [20.3D]}
- id: hf2-net-thrust-spheromak-afterburns-to-10
  title: A Spheromak afterburns to 10
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, base_thrust: 6, mass_modifier: -1, afterburn_gain: 5}}
  expect: {verdict: legal, cites: [17.0A, '21.3'], figures: {net_thrust: 10, therms: 1, afterburn_steps: 1, largest_site: 9}, says: Modified thrust is the printed}
- id: hf2-net-thrust-reds-bernal-has-thrust-3
  title: Red's Bernal has thrust 3
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: bernal, base_thrust: 3, mass_modifier: -1, support_modifier: 1, stated_net_thrust: 3}}
  expect: {verdict: legal, cites: [17.0A], says: Modified thrust is the printed}
- id: hf2-net-thrust-powersat-pushes-bernal
  title: The Powersat pushes a Bernal
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: bernal, base_thrust: 3, mass_modifier: 0, powersat_thrust: 1}}
  expect: {verdict: legal, cites: ['14.7'], figures: {net_thrust: 4}, says: The Powersat adds its thrust}
- id: hf2-net-thrust-powersat-pushes-no-gw-thruster
  title: The Powersat pushes no GW thruster
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, powersat_thrust: 1}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-net-thrust-gw-afterburn-costs-one-step
  title: A GW afterburn costs one step
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, stated_afterburn_steps: 2}}
  expect: {verdict: illegal, cites: ['21.3', '21.0']}
- id: hf2-net-thrust-mw-afterburn-in-base-game
  title: An MW afterburn is in the base game
  move: {ruleset: hf2, action: net-thrust, facts: {stated_afterburn_steps: 2}}
  expect: {verdict: undecidable, cites: [17.0A]}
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
- id: hf2-land-thrust-5-lands-on-size
  title: Thrust 5 lands on size 4
  move: {ruleset: hf2, action: land, facts: {craft: rocket, net_thrust: 5, site: {size: 4}}}
  expect: {verdict: legal, cites: [17.0A], figures: {net_thrust: 5}}
- id: hf2-land-equal-thrust-needs-help
  title: Equal thrust needs help
  move: {ruleset: hf2, action: land, facts: {craft: rocket, net_thrust: 4, site: {size: 4, factory: you}}}
  expect: {verdict: illegal, cites: [17.0A], remedy: {method: factory-assist}}
- id: hf2-land-assist-needs-factory
  title: Assist needs a factory
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: factory-assist, site: {factory: nobody, claim: you}}}
  expect: {verdict: illegal, cites: ['17.1']}
- id: hf2-land-freighter-lands-on-size-1
  title: A freighter lands on size 1
  move: {ruleset: hf2, action: land, facts: {craft: freighter, site: {size: 1}}}
  expect: {verdict: legal, cites: [17.0A], says: A freighter needs no help}
- id: hf2-land-freighter-needs-assist-on-size
  title: A freighter needs assist on size 2
  move: {ruleset: hf2, action: land, facts: {craft: freighter, site: {size: 2}}}
  expect: {verdict: illegal, cites: ['18.4']}
- id: hf2-land-promoted-cube-assists-itself
  title: A promoted cube assists itself
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, method: factory-assist, site: {size: 5, factory: nobody, claim: you}, track: 10}}
  expect: {verdict: legal, cites: [18.6A], figures: {track: 8}}
- id: hf2-land-cube-on-foreign-claim-jump
  title: A cube on a foreign claim is a jump
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1, factory: nobody, claim: opponent}, felony_privilege: false}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-land-bernal-lands-on-size-1
  title: A Bernal lands on size 1
  move: {ruleset: hf2, action: land, facts: {craft: bernal, net_thrust: 3, site: {size: 1}}}
  expect: {verdict: legal, cites: [17.0A]}
- id: hf2-land-no-assist-lands-bernal-on
  title: No assist lands a Bernal on size 2
  move: {ruleset: hf2, action: land, facts: {craft: bernal, method: factory-assist, site: {size: 2, factory: you}}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-land-cargo-may-land-next-door
  title: Cargo may land next door
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, carried_as_cargo: true, adjacent: true}}
  expect: {verdict: legal, cites: ['17.0', '19.3'], says: A craft that was carried}
- id: hf2-land-starship-catches-any-comet
  title: A starship catches any comet
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, starship: true, site: {off_season: true}}}
  expect: {verdict: legal, cites: [21.2A], says: A starship may enter a}
- id: hf2-land-other-craft-are-in-base
  title: Other craft are in the base game
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, site: {off_season: true}}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-land-lander-fuel-in-base-game
  title: Lander fuel is in the base game
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, stated_fuel_steps: 3}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-lift-off-thrust-9-does-not-leave
  title: Thrust 9 does not leave Ganymede
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, thruster: gw, base_thrust: 6, afterburn_gain: 5, mass_modifier: -2, site: {size: 9, factory: you}}}
  expect: {verdict: illegal, cites: [17.0A], figures: {net_thrust: 9}}
- id: hf2-lift-off-assist-leaves-mars-for-4
  title: Assist leaves Mars for 4 WT
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, method: factory-assist, site: {size: 10, factory: you}, paid: 4}}
  expect: {verdict: legal, cites: ['17.1'], figures: {cost: 4, fuel_steps: 0}, says: "The fee in WT: 4, as stated"}
- id: hf2-lift-off-assist-hazard
  title: Assist is a hazard
  move: {ruleset: hf2, action: lift-off, facts: {method: factory-assist, hazard_skipped: true}}
  expect: {verdict: illegal, cites: ['17.1']}
- id: hf2-lift-off-leaving-claim-raises-track
  title: Leaving a claim raises the track
  move: {ruleset: hf2, action: lift-off, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1}, track: 6, stated_track: 6}}
  expect: {verdict: illegal, cites: [18.6A], figures: {track: 8}}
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
- id: hf2-refuel-factory-gives-gw-thruster-one
  title: A factory gives a GW thruster one tank
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, stated_fuel: 1}}
  expect: {verdict: legal, cites: ['21.2'], figures: {fuel: 1}}
- id: hf2-refuel-not-two
  title: Not two
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, stated_fuel: 2}}
  expect: {verdict: illegal, cites: ['21.2'], remedy: {stated_fuel: 1}}
- id: hf2-refuel-not-twice-turn
  title: Not twice a turn
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, earlier_tanks: 1}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-isru-1-on-hydra-gives
  title: ISRU 1 on Hydra gives four
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: isru, thruster_type: D, site.spectral_type: D, isru: 1, site.hydration: 4, stated_fuel: 4}}
  expect: {verdict: legal, cites: ['21.2'], figures: {fuel: 4}}
- id: hf2-refuel-each-matching-dirtside-gives-one
  title: Each matching dirtside gives one
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, place: bernal, thruster_type: S, dirtsides: [S, C, S], stated_fuel: 2}}
  expect: {verdict: legal, cites: ['21.2'], figures: {fuel: 2}}
- id: hf2-refuel-zubrin-needs-s
  title: The Zubrin needs S
  move: {ruleset: hf2, action: refuel, facts: {thruster: zubrin, method: factory, site.spectral_type: M}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-without-module-zubrin-takes-water
  title: Without the module the Zubrin takes water
  move: {ruleset: hf2, action: refuel, without: [gw-thruster], facts: {thruster: zubrin, method: factory, site.spectral_type: M}}
  expect: {verdict: legal, cites: [17.0C], says: "Without the GW Thruster Module, the"}
- id: hf2-refuel-wt-do-not-fuel-gw
  title: WT do not fuel a GW thruster
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: wt}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-dirtside-sends-water-up
  title: A dirtside sends water up
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: factory, place: bernal, dirtsides: [C]}}
  expect: {verdict: legal, cites: [19.4A], says: An MW rocket may take}
- id: hf2-refuel-reds-bernal-fills-up-at
  title: Red's Bernal fills up at home for free
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: factory, place: bernal, player: red, stated_fuel: 6, paid: 0}}
  expect: {verdict: legal, cites: [19.5B], figures: {cost: 0}, says: One factory refuel fills all}
- id: hf2-refuel-oranges-bernal-takes-no-dirt
  title: Orange's Bernal takes no dirt
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: dirt, player: orange}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-refuel-water-amounts-are-in-base
  title: Water amounts are in the base game
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: factory, stated_fuel: 8}}
  expect: {verdict: undecidable, cites: [17.0C]}
- id: hf2-convert-fuel-wt-are-at-bernal
  title: WT are at the Bernal
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo}}
  expect: {verdict: illegal, cites: [19.2B]}
- id: hf2-convert-fuel-wt-are-in-leo-once
  title: WT are in LEO once it leaves
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo, bernal_at_home: false}}
  expect: {verdict: legal, cites: [19.2B]}
- id: hf2-convert-fuel-dirt-does-not-become-wt
  title: Dirt does not become WT
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: fuel-to-wt, thruster: bernal, player: red}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-convert-fuel-oranges-water-does
  title: Orange's water does
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: fuel-to-wt, thruster: bernal, player: orange}}
  expect: {verdict: legal, cites: [19.5B], says: Any Bernal may be fueled}
- id: hf2-convert-fuel-odd-steps-are-lost
  title: Odd steps are lost
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: transfer, keeps_odd_steps: true}}
  expect: {verdict: illegal, cites: [17.0C]}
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
- id: hf2-jettison-cargo-may-be-dropped-in
  title: Cargo may be dropped in mid-move
  move: {ruleset: hf2, action: jettison, facts: {moment: during-movement}}
  expect: {verdict: legal, cites: ['17.0'], says: A craft may drop cargo}
- id: hf2-jettison-mass-waits-for-next-move
  title: The mass waits for the next move
  move: {ruleset: hf2, action: jettison, facts: {moment: during-movement, lightens_this_move: true}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-movement-hybrid-freighter-speed
  title: A hybrid on its freighter makes one burn
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: freighter, burns: 2}}
  expect: {verdict: illegal, cites: [17.0A], figures: {speed: 1}}
- id: hf2-movement-hybrid-freighter-load
  title: A hybrid on its freighter keeps to the load limit
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: freighter, cargo_mass: 7, load_limit: 6}}
  expect: {verdict: illegal, cites: ["18.4"]}
- id: hf2-movement-hybrid-freighter-landing
  title: A hybrid on its freighter needs help above size 1
  move: {ruleset: hf2, action: land, facts: {craft: rocket, thruster: freighter, site: {size: 2}}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-movement-hybrid-bernal-unpromoted
  title: An unpromoted Bernal cannot drive a hybrid
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: bernal, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-movement-hybrid-bernal-landing
  title: A hybrid on its Bernal lands only on size 1
  move: {ruleset: hf2, action: land, facts: {craft: rocket, thruster: bernal, net_thrust: 3, site: {size: 2}}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-movement-assist-without-thrust
  title: Factory-assist does not move a rocket of thrust 0
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, net_thrust: 0, method: factory-assist, site: {factory: you}}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-movement-assist-with-thrust-one
  title: Thrust 1 is enough with factory-assist
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, base_thrust: 3, mass_modifier: -2, method: factory-assist, site: {factory: you}}}
  expect: {verdict: legal, cites: ["17.1"], says: "A factory spares the craft its"}
- id: hf2-movement-gw-landing-left-out
  title: No GW thruster lands without its module
  move: {ruleset: hf2, action: land, without: [gw-thruster], facts: {craft: rocket, thruster: gw, net_thrust: 9, site: {size: 2}}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-movement-cube-on-defended-claim
  title: A human keeps a cube off its owner's claim
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1, factory: nobody, claim: opponent}, felony_privilege: true, opposing_human: true}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-movement-cube-on-open-claim
  title: A felon's cube may take an undefended claim
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1, factory: nobody, claim: opponent}, felony_privilege: true}}
  expect: {verdict: legal, cites: [18.6A]}
- id: hf2-movement-bernal-fills-nowhere
  title: Away from home and dirtsides a Bernal has no factory refuel
  move: {ruleset: hf2, action: refuel, facts: {player: red, thruster: bernal, method: factory, bernal_at_home: false, dirtsides: []}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-land-powersat-in-war
  title: The Powersat lands nobody in War
  move: {ruleset: hf2, action: land, facts: {craft: rocket, base_thrust: 4, mass_modifier: 0, powersat_thrust: 1, politics: war, site: {size: 4}}}
  expect: {verdict: illegal, cites: [17.0A], figures: {net_thrust: 4}}
- id: hf2-net-thrust-powersat-bernal-away
  title: Green loses the Powersat with its Bernal away
  move: {ruleset: hf2, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, powersat_thrust: 1, player: green, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [19.3A]}
- id: hf2-net-thrust-powersat-ersatz
  title: An Ersatz-Bernal brings the Powersat back
  move: {ruleset: hf2, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, powersat_thrust: 1, player: green, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [17.0A], figures: {net_thrust: 5}}
- id: hf2-activate-thruster-no-freighter-card
  title: Without its module no freighter is activated
  move: {ruleset: hf2, action: activate-thruster, without: [freighter], facts: {thruster: freighter}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-net-thrust-war-without-powersat
  title: War changes nothing for a rocket that is not pushed
  move: {ruleset: hf2, action: net-thrust, facts: {base_thrust: 4, mass_modifier: -1, politics: war}}
  expect: {verdict: legal, cites: [17.0A], figures: {net_thrust: 3}}
