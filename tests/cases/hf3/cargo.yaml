# Model-written from the rulebook.
- id: hf3-transfer-plain
  title: Cargo moves between colocated stacks
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 3, dry_mass: 5, wet_mass: 8, moment: own-turn}}
  expect: {verdict: legal, cites: [G1.1, G], figures: {dry_mass: 8, wet_mass: 11}, says: Any number}
- id: hf3-transfer-unload
  title: The giver grows lighter
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, from_stack: rocket, cargo_mass: 5, dry_mass: 5, wet_mass: 8}}
  expect: {verdict: legal, cites: [G1.1], figures: {dry_mass: 1, wet_mass: 4}}
- id: hf3-transfer-apart
  title: Not across spaces
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, colocated: false}}
  expect: {verdict: illegal, cites: [G1.1, B3, B24]}
- id: hf3-transfer-elevator
  title: Unless your elevator joins them
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, colocated: false, space_elevator: true}}
  expect: {verdict: legal, cites: [M2.3]}
- id: hf3-transfer-bernal-card
  title: The Bernal card stays
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo: bernal-card}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf3-transfer-freighter-card
  title: The Freighter card stays
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo: freighter-card}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf3-transfer-kamikaze
  title: Nothing leaves a kamikaze
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-transfer-mobile-factory
  title: A Mobile Factory holds nothing
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: mobile-factory}}
  expect: {verdict: illegal, cites: [B16]}
- id: hf3-transfer-cube-on-freighter
  title: A Freighter takes no cube
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, cargo: towed-cube}}
  expect: {verdict: illegal, cites: [G1.3]}
- id: hf3-transfer-no-deal
  title: An opponent must agree
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, opponents_stack: true, permission: false}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf3-transfer-limits
  title: Dry 23 and wet 32 fit
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: bernal, cargo_mass: 3, dry_mass: 20, wet_mass: 29}}
  expect: {verdict: legal, cites: [G1.1.1]}
- id: hf3-transfer-over-dry
  title: Dry 24 does not
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 4, dry_mass: 20}}
  expect: {verdict: illegal, cites: [G1.1.1, E1.1]}
- id: hf3-transfer-over-wet
  title: Nor wet 33
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 3, wet_mass: 30}}
  expect: {verdict: illegal, cites: [G1.1.1, E2.1]}
- id: hf3-transfer-wrong-dry
  title: The dry mass is checked
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 3, dry_mass: 5, stated_dry_mass: 5}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-transfer-wrong-wet
  title: The wet mass is checked
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 3, dry_mass: 5, wet_mass: 8, stated_wet_mass: 8}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-transfer-load-full
  title: A Freighter may be filled exactly
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, cargo_mass: 3, load_aboard: 2, returned_mass: 1, load_limit: 4}}
  expect: {verdict: legal, cites: [G1.1.2], figures: {load: 4, room_left: 0}, says: within the limit}
- id: hf3-transfer-load-over
  title: But no further
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, cargo_mass: 3, load_aboard: 2, load_limit: 4}}
  expect: {verdict: illegal, cites: [G1.1.2], remedy: {cargo_mass: 2}}
- id: hf3-transfer-load-unknown
  title: It turns on the limit
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, cargo_mass: 3}}
  expect: {verdict: needs-facts, cites: [G1.1.2], asks: load_limit}
- id: hf3-transfer-dock-leo
  title: No factory loading in LEO
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: leo}}
  expect: {verdict: illegal, cites: [G1.1.3]}
- id: hf3-transfer-dock-unpromoted
  title: Nor at an unpromoted Bernal
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: your-unpromoted-bernal}}
  expect: {verdict: illegal, cites: [G1.1.3]}
- id: hf3-transfer-dock-promoted
  title: A promoted Bernal will do
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: your-promoted-bernal-outside-leo}}
  expect: {verdict: legal, cites: [G1.1.3], says: unloads anywhere}
- id: hf3-transfer-dock-unload
  title: It unloads anywhere
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, from_stack: freighter, factory_loading_only: true, place: leo}}
  expect: {verdict: legal, cites: [G1.1.3]}
- id: hf3-transfer-dedicated
  title: The basic Freighter takes no more cards
  move: {ruleset: hf3, action: transfer-cargo, without: [freighter], facts: {to_stack: freighter}}
  expect: {verdict: illegal, cites: [R2.2]}
- id: hf3-transfer-dedicated-unload
  title: And goes when unloaded
  move: {ruleset: hf3, action: transfer-cargo, without: [freighter], facts: {to_stack: leo, from_stack: freighter}}
  expect: {verdict: legal, cites: [R2.2, C2.2], says: decommissioned}
- id: hf3-transfer-emptied
  title: An emptied Rocket goes
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: bernal, from_stack: rocket, empties_stack: true}}
  expect: {verdict: legal, cites: [C2.2, C3.1]}
- id: hf3-transfer-emptied-kept
  title: And cannot be kept
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: bernal, from_stack: rocket, keeps_empty_figure: true}}
  expect: {verdict: illegal, cites: [C2.2]}
- id: hf3-transfer-combat
  title: Not during combat
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, moment: during-combat}}
  expect: {verdict: illegal, cites: [G, J2.10]}
- id: hf3-transfer-piped
  title: Fuel moves only as FFTs
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, fuel_from_strip: true}}
  expect: {verdict: illegal, cites: [G1.1, G3.3]}
- id: hf3-transfer-no-bernals
  title: No Bernal stack without the module
  move: {ruleset: hf3, action: transfer-cargo, without: [bernal], facts: {to_stack: bernal}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-create-outpost
  title: A third Outpost in mid-turn
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: outpost, outposts: 2}}
  expect: {verdict: legal, cites: [G1.2, B18], says: any number}
- id: hf3-create-second-rocket
  title: Only one Rocket
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, rocket_in_play: true}}
  expect: {verdict: illegal, cites: [G1.2, B20], remedy: {rocket_in_play: false}}
- id: hf3-create-no-thruster
  title: A Rocket needs no thruster
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, rocket_in_play: false, has_thruster: false, cargo_mass: 23}}
  expect: {verdict: legal, cites: [G1.2], figures: {dry_mass: 23}, says: cannot move}
- id: hf3-create-too-heavy
  title: Its dry mass is limited
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, cargo_mass: 24}}
  expect: {verdict: illegal, cites: [G1.1.1]}
- id: hf3-create-wrong-mass
  title: Mass 0 counts as 1
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, cargo_mass: 0, stated_dry_mass: 0}}
  expect: {verdict: illegal, cites: [G1.2]}
- id: hf3-create-elsewhere
  title: It forms where its cards are
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: outpost, colocated: false}}
  expect: {verdict: illegal, cites: [G1.2]}
- id: hf3-create-empty
  title: It needs a card
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: outpost, cards: 0}}
  expect: {verdict: illegal, cites: [C2.2]}
- id: hf3-create-swap
  title: A swap works at any distance
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, method: swap-rocket-and-outpost, colocated: false}}
  expect: {verdict: legal, cites: [G1.2.1], says: anywhere}
- id: hf3-create-swap-fuel
  title: But loses the fuel
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, method: swap-rocket-and-outpost, keeps_fuel: true}}
  expect: {verdict: illegal, cites: [G1.2.1]}
- id: hf3-create-freighter
  title: No Freighter is formed this way
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: freighter}}
  expect: {verdict: illegal, cites: [G1.2.2, B9]}
- id: hf3-outposts-two
  title: Two may be kept
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 2}}
  expect: {verdict: legal, cites: [G1.2], figures: {excess: 0}, says: any number}
- id: hf3-outposts-three
  title: Three may not, on anyone's turn
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 3, own_turn: false}}
  expect: {verdict: illegal, cites: [G1.2], figures: {excess: 1}, remedy: {outposts: 2}}
- id: hf3-outposts-mid-turn
  title: There is no limit in mid-turn
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 5, turn_ends: false}}
  expect: {verdict: legal, cites: [G1.2]}
- id: hf3-outposts-stranded
  title: Stranded humans leave it open
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 3, humans_stranded: true}}
  expect: {verdict: undecidable, cites: [G1.2]}
- id: hf3-outposts-miscounted
  title: The excess is checked
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 4, turn_ends: false, stated_excess: 1}}
  expect: {verdict: illegal, cites: [G1.2]}
- id: hf3-tow-freighter
  title: The whole Freighter stack counts
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, freighter_mass: 2, cargo_mass: 4, dry_mass: 6}}
  expect: {verdict: legal, cites: [G1.3, G1.3.1], figures: {towed_mass: 6, dry_mass: 12}, says: adds a mass of 6}
- id: hf3-tow-miscounted
  title: Its own card counts too
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, freighter_mass: 2, cargo_mass: 4, stated_towed_mass: 4}}
  expect: {verdict: illegal, cites: [G1.3.1]}
- id: hf3-tow-drop
  title: Dropping it takes the mass off
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, freighter_mass: 2, dry_mass: 6, dropped_off: true}}
  expect: {verdict: legal, cites: [G1.3], figures: {dry_mass: 4}}
- id: hf3-tow-too-heavy
  title: A tow obeys the mass limit
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, freighter_mass: 2, cargo_mass: 4, dry_mass: 18}}
  expect: {verdict: illegal, cites: [G1.1.1]}
- id: hf3-tow-by-freighter
  title: A Freighter cannot tow
  move: {ruleset: hf3, action: tow, facts: {cube: factory-cube, craft: freighter}}
  expect: {verdict: illegal, cites: [G1.3]}
- id: hf3-tow-apart
  title: The cube must be there
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, colocated: false}}
  expect: {verdict: illegal, cites: [G1.3]}
- id: hf3-tow-fixed
  title: A fixed factory cannot be towed
  move: {ruleset: hf3, action: tow, facts: {cube: factory-cube, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [G1.3.2]}
- id: hf3-tow-mobile
  title: Mobile Factories weigh as the Freighter card
  move: {ruleset: hf3, action: tow, facts: {cube: factory-cube, freighter_promoted: true, freighter_mass: 3, cubes: 2}}
  expect: {verdict: legal, cites: [G1.3.2], figures: {towed_mass: 6}, says: adds a mass of 6}
- id: hf3-tow-colony
  title: Not with a colony
  move: {ruleset: hf3, action: tow, facts: {cube: factory-cube, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [G1.3.2]}
- id: hf3-tow-stolen
  title: Not an opponent's against their will
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, opponents_cube: true, permission: false}}
  expect: {verdict: illegal, cites: [G1.3]}
- id: hf3-tow-by-deal
  title: The book is silent on a deal
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, opponents_cube: true, permission: true}}
  expect: {verdict: undecidable, cites: [G1.3]}
- id: hf3-jettison-mid-move
  title: Cargo may be dropped in flight
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, moment: during-movement}}
  expect: {verdict: legal, cites: [G2], says: one free action}
- id: hf3-jettison-before
  title: Dropping it first lightens the move
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, cargo_mass: 3, dry_mass: 8, lightens_this_move: true}}
  expect: {verdict: legal, cites: [G2], figures: {dry_mass: 5}, says: may leave any}
- id: hf3-jettison-no-gain
  title: Dropping it in flight does not
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, moment: during-movement, lightens_this_move: true}}
  expect: {verdict: illegal, cites: [G2, H3.2]}
- id: hf3-jettison-lander
  title: No cargo on a Lander Burn
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, on_lander_burn: true}}
  expect: {verdict: illegal, cites: [G2.1]}
- id: hf3-jettison-lander-fuel
  title: Fuel may be dumped there
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, on_lander_burn: true}}
  expect: {verdict: legal, cites: [G2.1]}
- id: hf3-jettison-all-fuel
  title: All the fuel may go
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 4, fuel_aboard: 4}}
  expect: {verdict: legal, cites: [G2], figures: {fuel_left: 0, leaves_outpost: false}}
- id: hf3-jettison-too-much
  title: But no more
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 5, fuel_aboard: 4}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-jettison-miscounted
  title: The fuel left is checked
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 1, fuel_aboard: 4, stated_fuel_left: 4}}
  expect: {verdict: illegal, cites: [G2]}
- id: hf3-jettison-kept
  title: Dumped fuel is lost
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, keeps_fuel: true}}
  expect: {verdict: illegal, cites: [G2]}
- id: hf3-jettison-elsewhere
  title: Cargo stays on the space
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, colocated: false}}
  expect: {verdict: illegal, cites: [G2]}
- id: hf3-jettison-outpost
  title: An Outpost jettisons nothing
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, craft: outpost}}
  expect: {verdict: illegal, cites: [G2]}
- id: hf3-jettison-freighter-fuel
  title: A Freighter has no fuel
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, craft: freighter}}
  expect: {verdict: illegal, cites: [E]}
- id: hf3-jettison-combat
  title: Not in combat
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, moment: during-combat}}
  expect: {verdict: illegal, cites: [J2.10]}
- id: hf3-jettison-buggy-step
  title: Except for the buggy step
  move: {ruleset: hf3, action: jettison, facts: {what: both, moment: during-combat, breakthrough_check: true}}
  expect: {verdict: legal, cites: [J5.1.2]}
- id: hf3-jettison-passenger
  title: A rescued Crew may be put off
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, opponents_crew: true}}
  expect: {verdict: legal, cites: [D2]}
- id: hf3-corner-dump-on-lander
  title: Fuel, unlike cargo, may be dumped on a Lander Burn
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, on_lander_burn: true, fuel_steps: 1, fuel_aboard: 3}}
  expect: {verdict: legal, cites: [G2.1], figures: {fuel_left: 2}}
- id: hf3-corner-full-load
  title: A cargo of 23 fits an otherwise empty Rocket
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo_mass: 23}}
  expect: {verdict: legal, cites: [G1.1]}
- id: hf3-079
  title: Two FFTs fill a Freighter exactly
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, from_stack: outpost, cargo: ffts, cargo_mass: 2, load_aboard: 3, load_limit: 5, factory_loading_only: false, moment: own-turn}}
  expect: {verdict: legal, cites: [G1.1.2], figures: {load: 5}}
- id: hf3-080
  title: Factory loading at a promoted Bernal in LEO
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, from_stack: bernal, cargo_mass: 3, load_limit: 6, factory_loading_only: true, place: leo, moment: own-turn}}
  expect: {verdict: illegal, cites: [G1.1.3]}
- id: hf3-081
  title: A tow to dry mass 24
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, craft: rocket, dry_mass: 17, wet_mass: 17, freighter_mass: 3, cargo_mass: 4, moment: own-turn}}
  expect: {verdict: illegal, cites: [G1.3.1, G1.1.1], figures: {dry_mass: 24}}
- id: hf3-082
  title: A third Outpost of FFTs alone
  move: {ruleset: hf3, action: keep-outposts, facts: {outposts: 3, turn_ends: true}}
  expect: {verdict: illegal, cites: [G1.2], figures: {outpost_limit: 2}}
- id: hf3-115
  title: A second card for the basic Freighter
  move: {ruleset: hf3, action: transfer-cargo, without: [freighter], facts: {to_stack: freighter, from_stack: outpost, cargo_mass: 1, moment: own-turn}}
  expect: {verdict: illegal, cites: [R2.2]}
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
- id: hf3-r1-22
  title: A promoted Bernal in LEO cannot load a factory-only Freighter
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: freighter, from_stack: bernal, cargo_mass: 2, load_limit: 5, load_aboard: 1,
      factory_loading_only: true, place: leo}
  expect: {verdict: illegal, cites: [G1.1.3]}
- id: hf3-r1-27
  title: A cube under a colony cannot be towed
  move:
    ruleset: hf3
    action: tow
    facts: {cube: factory-cube, freighter_promoted: true, colony_on_factory: true, freighter_mass: 2,
      dry_mass: 5}
  expect: {verdict: illegal, cites: [G1.3.2|H1.5]}
- id: hf3-r2-34
  title: Loading a Freighter turns on its limit
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: freighter, from_stack: rocket, cargo_mass: 2, load_aboard: 3, factory_loading_only: false, place: elsewhere}
  expect: {verdict: needs-facts, cites: [G1.1.2]}
- id: hf3-r3-02
  title: A transfer cannot take dry mass to 24
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: rocket, from_stack: outpost, cargo_mass: 3, dry_mass: 21, wet_mass: 26}
  expect: {verdict: illegal, cites: [G1.1.1|E1.1]}
- id: hf3-r3-03
  title: A promoted Bernal in LEO does not load a factory-only Freighter
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: freighter, cargo_mass: 3, load_limit: 6, load_aboard: 2, factory_loading_only: true,
      place: leo}
  expect: {verdict: illegal, cites: [G1.1.3]}
- id: hf3-r3-40
  title: Three stranded Outposts are left open
  move:
    ruleset: hf3
    action: keep-outposts
    facts: {outposts: 3, humans_stranded: true}
  expect: {verdict: undecidable, cites: [G1.2]}
- id: hf3-setup-jettison-bernal
  title: No Bernal jettisons without the module
  move:
    ruleset: hf3
    action: jettison
    without: [bernal]
    facts: {what: cargo, craft: bernal}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-setup-tow-bernal
  title: No Bernal tows without the module
  move:
    ruleset: hf3
    action: tow
    without: [bernal]
    facts: {cube: freighter, craft: bernal}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-setup-load-cube
  title: No cargo goes to a Mobile Factory without Freighters
  move:
    ruleset: hf3
    action: transfer-cargo
    without: [freighter]
    facts: {to_stack: mobile-factory}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-factory-loading-skips-load-limit
  title: A Factory Loading Only Freighter is never asked its load limit
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: factory, cargo_mass: 12}}
  expect: {verdict: needs-facts, cites: [G1.1.2]}
- id: hf3-drop-tow-in-mid-move
  title: A towed Freighter may not be dropped in mid-move
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, dropped_off: true, moment: during-movement}}
  expect: {verdict: legal, cites: [G2]}
- id: hf3-defender-jettisons
  title: The Defender may not jettison for the buggy check
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, breakthrough_check: true, moment: opponents-turn}}
  expect: {verdict: legal, cites: [J5.1.2]}
- id: hf3-deal-past-colonist-limit
  title: A Colonist is handed to a player at their limit by transfer-cargo
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, opponents_stack: true, permission: true, card: colonist, receiver: {colonists_in_play: 1}}}
  expect: {verdict: illegal, cites: [D2, I7.7]}
- id: hf3-jettison-empty
  title: Empty tanks dump nothing
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 2, dry_mass: 4, wet_mass: 4}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-outpost-mid-move
  title: A new Outpost in mid-move is a Jettison
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: outpost, moment: during-movement}}
  expect: {verdict: legal, cites: [G2]}
- id: hf3-outpost-lander-burn
  title: No Outpost is left on a Lander Burn
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: outpost, moment: during-movement, on_lander_burn: true}}
  expect: {verdict: illegal, cites: [G2.1], says: "editors' own addition"}
- id: hf3-tow-pick-up-mid-move
  title: No cube is picked up in mid-move
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, moment: during-movement}}
  expect: {verdict: illegal, cites: [H1.3]}
- id: hf3-tow-too-heavy-alone
  title: A tow may be too heavy by itself
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, freighter_mass: 5, cargo_mass: 20}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-transfer-deal-out-of-turn
  title: A deal passes cargo on any turn
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, opponents_stack: true, permission: true, moment: opponents-turn}}
  expect: {verdict: legal, cites: [D]}
- id: hf3-transfer-refusal-asks
  title: A refusal asks whose stack it is
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, permission: false}}
  expect: {verdict: needs-facts, cites: [G1], asks: opponents_stack}
- id: hf3-transfer-from-factory
  title: A Mobile Factory has no cargo to give
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, from_stack: mobile-factory}}
  expect: {verdict: illegal, cites: [B16]}
- id: hf3-a-freighter-card-named-as-the-card-stays-in-its-stack
  title: A Freighter card named as the card stays in its stack
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, from_stack: freighter, card: freighter}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf3-the-bernal-stack-is-never-emptied
  title: The Bernal stack is never emptied
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, from_stack: bernal, empties_stack: true}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf3-a-receiver-makes-it-a-deal
  title: A receiver makes it a deal
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, card: gw-thruster, receiver: {has_gw_thruster: true}}}
  expect: {verdict: illegal, cites: [D2]}
- id: hf3-the-book-is-silent-on-handing-over-a-towed-cube
  title: The book is silent on handing over a towed cube
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo: towed-cube, opponents_stack: true, permission: true}}
  expect: {verdict: undecidable, cites: [G1.3]}
- id: hf3-a-giver-with-a-mass-has-a-fuel-strip
  title: A giver with a mass has a fuel strip
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: outpost, cargo_mass: 3, dry_mass: 10, stated_dry_mass: 2}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-cargo-of-14-is-too-much-for-any-bernal
  title: Cargo of 14 is too much for any Bernal
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: bernal, cargo_mass: 14}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-cargo-of-13-fits-a-bare-bernal
  title: Cargo of 13 fits a bare Bernal
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: bernal, cargo_mass: 13}}
  expect: {verdict: legal, cites: [G1.1]}
- id: hf3-isotope-of-the-wrong-letter-is-not-transferred-in-a-deal
  title: Isotope of the wrong letter is not transferred in a deal
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: rocket, cargo: ffts, permission: true, other_isotope: true}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-a-swap-needs-a-rocket
  title: A swap needs a Rocket
  move: {ruleset: hf3, action: create-stack, facts: {new_stack: rocket, method: swap-rocket-and-outpost, rocket_in_play: false}}
  expect: {verdict: illegal, cites: [G1.2.1]}
- id: hf3-a-towed-cargo-of-30-is-too-much-by-itself
  title: A towed cargo of 30 is too much by itself
  move: {ruleset: hf3, action: tow, facts: {cube: freighter, cargo_mass: 30}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-a-towed-factory-has-no-cargo
  title: A towed factory has no cargo
  move: {ruleset: hf3, action: tow, facts: {cube: factory-cube, freighter_promoted: true, freighter_mass: 2, cargo_mass: 3}}
  expect: {verdict: illegal, cites: [B16]}
- id: hf3-a-large-dump-turns-on-the-fuel-strip
  title: A large dump turns on the fuel strip
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 40, wet_mass: 20, dry_mass: 19}}
  expect: {verdict: undecidable, cites: [H4.1.3]}
- id: hf3-a-small-dump-needs-no-fuel-strip
  title: A small dump needs no fuel strip
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 2, wet_mass: 20, dry_mass: 10}}
  expect: {verdict: legal, cites: [G2]}
- id: hf3-dumped-fuel-leaves-the-dry-mass-alone
  title: Dumped fuel leaves the dry mass alone
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 2, wet_mass: 20, dry_mass: 10, stated_dry_mass: 8}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-dumped-fuel-lowers-the-wet-mass
  title: Dumped fuel lowers the wet mass
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 2, wet_mass: 20, dry_mass: 10, stated_wet_mass: 20}}
  expect: {verdict: illegal, cites: [E2.3]}
- id: hf3-a-dump-stops-at-the-dry-mass
  title: A dump stops at the dry mass
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 2, wet_mass: 20, dry_mass: 10, stated_wet_mass: 8}}
  expect: {verdict: illegal, cites: [E2.3]}
- id: hf3-a-claim-of-fuel-left-asks-for-the-fuel-aboard
  title: A claim of fuel left asks for the fuel aboard
  move: {ruleset: hf3, action: jettison, facts: {what: fuel, fuel_steps: 2, stated_fuel_left: 9}}
  expect: {verdict: needs-facts, cites: [G2]}
- id: hf3-a-freighter-has-no-cube-to-drop
  title: A Freighter has no cube to drop
  move: {ruleset: hf3, action: jettison, facts: {what: cargo, craft: freighter, cargo: towed-cube}}
  expect: {verdict: illegal, cites: [G1.3]}
- id: hf3-transfer-no-indicators
  title: Two stacks with no fuel strip move no indicator
  move: {ruleset: hf3, action: transfer-cargo, facts: {to_stack: leo, from_stack: outpost, stated_dry_mass: 2}}
  expect: {verdict: illegal, cites: [E]}
