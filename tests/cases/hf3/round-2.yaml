# Model-written disputes, drawn from the rulebook without sight of the rules.

- id: hf3-r2-01
  title: A busted site still gives ISRU fuel
  move:
    ruleset: hf3
    action: refuel
    facts: {method: isru, player: orange, politics: capitalism, site: {hydration: 4, busted: true, factory: nobody}, isru: 2, isru_card: robonaut, performer: crew, performer_elsewhere: true, grade: water, stated_fuel: 3}
  expect: {verdict: legal, cites: [I8.2.4, I8.2.1], figures: {fuel: 3}}

- id: hf3-r2-02
  title: Boosting through the belt to a promoted Bernal
  move:
    ruleset: hf3
    action: boost
    facts: {player: green, sunspot: yellow, bernal_promoted: true, bernal_at_home: true, destination: bernal, cards: [{kind: thruster, rad_hardness: 2}], roll: 6, stated_cards_lost: 0}
  expect: {verdict: undecidable, cites: [I7.5|H6.2.7, H6.2.3|C3.4]}

- id: hf3-r2-03
  title: Hydration 7 allows a third human Colonist
  move:
    ruleset: hf3
    action: boost
    facts: {player: white, bernal_promoted: true, bernal_at_home: false, ersatz_bernal: true, dirtside_hydration: 7, colonists_in_play: 2, wt: 8, cards: [{kind: colonist, mass: 2, side: white}], destination: leo, paid: 2}
  expect: {verdict: legal, cites: [I7.7], figures: {cost: 2}}

- id: hf3-r2-04
  title: Anti-Nuke bars selling an on-board reactor from hand
  move:
    ruleset: hf3
    action: free-market
    facts: {player: red, politics: anti-nuke, bernal_promoted: false, sold_from: hand, card: freighter, on_board_support: true}
  expect: {verdict: illegal, cites: [I6.6]}

- id: hf3-r2-05
  title: A sale to a willing opponent's Bernal with other letters
  move:
    ruleset: hf3
    action: free-market
    facts: {player: purple, sold_from: opponents-bernal, card: refinery, side: black, spectral_type: S, buyer_at_home: false, dirtsides: [C, M], factories: 2, permission: true, stated_price: 8}
  expect: {verdict: legal, cites: [I6.3, D11|I6.3], figures: {price: 8}}

- id: hf3-r2-06
  title: No Digital Swap without Freighters
  move:
    ruleset: hf3
    action: digital-swap
    without: [freighter]
    facts: {player: orange, product: {kind: thruster, mass: 3, spectral_type: M}, spent: [{mass: 2, spectral_type: M}, {mass: 2, spectral_type: M}]}
  expect: {verdict: illegal, cites: [R2]}

- id: hf3-r2-07
  title: No combat without its module, even in War
  move:
    ruleset: hf3
    action: declare-combat
    without: [combat]
    facts: {politics: war, component: isru-card, operational: true, opponent_has: factory, moves_later: false}
  expect: {verdict: illegal, cites: [R6]}

- id: hf3-r2-08
  title: Five factories do not end a short game of three
  move:
    ruleset: hf3
    action: end-game
    without: [endgame]
    facts: {call: end-is-triggered, players: 3, factories: 5}
  expect: {verdict: illegal, cites: [R7.1]}

- id: hf3-r2-09
  title: Without Bernals, LEO is the place to buy fuel
  move:
    ruleset: hf3
    action: convert-fuel
    without: [bernal]
    facts: {conversion: wt-to-fuel, amount: 4, place: leo, craft: rocket, dry_mass: 6, wet_mass: 6, wt: 5}
  expect: {verdict: legal, cites: [R3, G3.1]}

- id: hf3-r2-10
  title: LEO sells no fuel while the Bernal is at home
  move:
    ruleset: hf3
    action: convert-fuel
    facts: {conversion: wt-to-fuel, amount: 3, place: leo, bernal_at_home: true, craft: rocket, dry_mass: 5, wet_mass: 5, wt: 6}
  expect: {verdict: illegal, cites: [G3.1|B11]}

- id: hf3-r2-11
  title: A reactor adds nothing to a GW Thruster's landing
  move:
    ruleset: hf3
    action: land
    facts: {player: green, gw_thruster: true, base_thrust: 2, afterburn: true, afterburn_gain: 3, mass_modifier: -1, supports: [{thrust: 2, role: in-chain}], solar_powered: false, site: {size: 4, factory: nobody}, approach: direct}
  expect: {verdict: illegal, cites: [H5.1, H3.1.3|K6.1], figures: {net_thrust: 4}}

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

- id: hf3-r2-14
  title: A starship Rocket lands on a comet out of season
  move:
    ruleset: hf3
    action: land
    facts: {player: white, sunspot: red, craft: rocket, starship: true, net_thrust: 3, site: {size: 1, comet_color: blue}, approach: direct}
  expect: {verdict: legal, cites: [H6.4|L1.1.1]}

- id: hf3-r2-15
  title: Radiation equal to the rad-hardness does no harm
  move:
    ruleset: hf3
    action: radiation-roll
    facts: {player: green, sunspot: red, net_thrust: 2, roll: 4, rad_hardness: 4, earth_belt: false, promoted_bernal_here: nobody, stated_decommissioned: true}
  expect: {verdict: illegal, cites: [H6.2, H6.2.2|L1.2], figures: {result: 4}}

- id: hf3-r2-16
  title: The radiation hazards around Sol give no shelter from a flare
  move:
    ruleset: hf3
    action: solar-flare
    facts: {roll: 5, solar_modifier: 2, zone: mercury, place: radiation-hazard-around-sol, rad_hardness: 3, promoted_bernal_here: nobody, stated_decommissioned: false}
  expect: {verdict: illegal, cites: [L2.4, L2.4.3]}

- id: hf3-r2-17
  title: A Glitch takes the heaviest unguarded card
  move:
    ruleset: hf3
    action: glitch
    facts: {cards: [{company: cube, mass: 6}, {company: nothing, mass: 4}, {company: nothing, mass: 2}], chosen: 3}
  expect: {verdict: illegal, cites: [L2.2]}

- id: hf3-r2-18
  title: A factory is never entrenched
  move:
    ruleset: hf3
    action: fire
    facts: {politics: war, weapon: missile, roll: 9, on_site: true, target: factory, there_since_turn_began: true, stated_outcome: decommissioned}
  expect: {verdict: legal, cites: [J4.1, J2.7|J2.5]}

- id: hf3-r2-19
  title: FFTs do not keep a buggy from a factory
  move:
    ruleset: hf3
    action: fire
    facts: {politics: war, weapon: buggy, check_won_by: you, on_site: true, target: factory, opposing_cards: only-ffts, opposing_human: false, colony_on_factory: false, pieces_at_hand: true, roll: 7, stated_outcome: captured}
  expect: {verdict: legal, cites: [J5.2.1|J5.2|J2.6, J5.3.2]}

- id: hf3-r2-20
  title: No interception of a spacecraft that only arrives
  move:
    ruleset: hf3
    action: declare-combat
    facts: {politics: war, interception: true, passage: entering, component: isru-card, opponent_has: stack}
  expect: {verdict: illegal, cites: [J1.2]}

- id: hf3-r2-21
  title: Colonists vote by color, and the ruler breaks the tie
  move:
    ruleset: hf3
    action: election
    facts: {occasion: already-under-way, sunspot: blue, ruler: orange, bids: [{player: white, bid: 3}, {player: green, bid: 5}], colonists: [{color: white, owner: green, votes: 1}, {color: white, owner: green, votes: 1}], tie_broken_by: orange, stated_winner: white, spaces_moved: 1}
  expect: {verdict: legal, cites: [I15.3, I15.4]}

- id: hf3-r2-22
  title: Footfall on its twelfth turn
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: red, future: footfall, site: {factory: you, synodic_comet: true}, comet: {announcing: false, turns_since: 12, factory_removed: false}, progress_interrupted: false, scored_same_kind: false}
  expect: {verdict: undecidable, cites: [P2.2]}

- id: hf3-r2-23
  title: Antitrust with a full hand
  move:
    ruleset: hf3
    action: antitrust
    facts: {player: white, in_power: you, hand_size: 5, victim_hand: [radiator, radiator, thruster], card: radiator, victim_chooses: true}
  expect: {verdict: legal, cites: [I16.3, I16.1|I16.2|I16]}

- id: hf3-r2-24
  title: A raygun prospects out of an atmosphere
  move:
    ruleset: hf3
    action: prospect
    facts: {player: purple, tool: raygun, isru: 1, site: {between: nothing, size: 2, hydration: 1, atmospheric: false, marker: none}}
  expect: {verdict: legal, cites: [I9.3]}

- id: hf3-r2-25
  title: Metallic Hydrogen cannot industrialize
  move:
    ruleset: hf3
    action: industrialize
    facts: {player: orange, claim: you, factory_on_claim: false, odd_support: metallic-hydrogen}
  expect: {verdict: illegal, cites: [Q2.7.1]}

- id: hf3-r2-26
  title: The Beam-Rider is built on Io
  move:
    ruleset: hf3
    action: et-produce
    facts: {player: red, factory: you, site: {spectral_type: M}, card: freighter, beam_rider: true, push_factory: true, freighter_in_play: false, large_cube_on_map: false}
  expect: {verdict: legal, cites: [Q2.10.3]}

- id: hf3-r2-27
  title: Anarchy does not free a dome
  move:
    ruleset: hf3
    action: decommission
    facts: {player: green, component: space-colony, politics: anarchy, crew_in_hand: false, freighter_promoted: false}
  expect: {verdict: illegal, cites: [G11.3]}

- id: hf3-r2-28
  title: A Colonist retires at an opponent's Space Colony
  move:
    ruleset: hf3
    action: decommission
    facts: {player: white, component: colonist, place: space-colony, politics: capitalism, felony_privilege: false}
  expect: {verdict: legal, cites: [C3.9]}

- id: hf3-r2-29
  title: A heavy radiator scrapped once gives only the difference
  move:
    ruleset: hf3
    action: dirt-refuel
    facts: {player: orange, dirt_thruster: operational, dry_mass: 9, wet_mass: 12, cards: [{kind: radiator, mass: 3, light_mass: 1, spent_twice: false}], stated_fuel: 3}
  expect: {verdict: illegal, cites: [G4|C3.7|K5.6.1.1], figures: {fuel: 2}}

- id: hf3-r2-30
  title: A Venture is paid for after a claim is lost
  move:
    ruleset: hf3
    action: claim-venture
    facts: {venture: space-pharmacy, claims: 2, earlier_claims: 3, opponent_first: false, wt: 5, paid: 5}
  expect: {verdict: legal, cites: [M2.1], figures: {cost: 5}}

- id: hf3-r2-31
  title: An Ocean Search needs the searcher's own claim
  move:
    ruleset: hf3
    action: search-site
    facts: {player: red, search_for: ocean, site: {claim: opponent, wave: true, size: 8}, buggy_present: true, searched_before: false, performer: crew}
  expect: {verdict: illegal, cites: [M1.5.1~2|M1.6]}

- id: hf3-r2-32
  title: A lent factory scores no Future
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: white, future: planet-hunt, borrowed: true, factory_sites: [], promoted: true, stars_left: 4, scored_same_kind: false}
  expect: {verdict: illegal, cites: [P1.2|P2.1]}

- id: hf3-r2-33
  title: A promoted Bernal with no Dirtside scores nothing
  move:
    ruleset: hf3
    action: score
    facts: {player: green, claim_disks: 4, factories: [{same_letter: 1, science: tno-science}, {same_letter: 3, science: none}], domes: 1, ersatz_bernal: true, bernal_promoted: true, has_dirtside: false, in_power: opponent, stated_vp: 29}
  expect: {verdict: legal, cites: [N3], figures: {vp: 29}}

- id: hf3-r2-34
  title: Loading a Freighter turns on its limit
  move:
    ruleset: hf3
    action: transfer-cargo
    facts: {to_stack: freighter, from_stack: rocket, cargo_mass: 2, load_aboard: 3, factory_loading_only: false, place: elsewhere}
  expect: {verdict: needs-facts, cites: [G1.1.2]}

- id: hf3-r2-35
  title: A claim jump turns on who guards the site
  move:
    ruleset: hf3
    action: claim-jump
    facts: {player: orange, politics: anarchy, human_present: true, claim: opponent, factory_on_claim: false}
  expect: {verdict: needs-facts, cites: [G6|B6.2]}

- id: hf3-r2-36
  title: A Bernal away from home needs a Dirtside to promote
  move:
    ruleset: hf3
    action: promote
    facts: {player: green, card: bernal, bernal_at_home: false, missing_support: none, solar_powered: false, performer: crew}
  expect: {verdict: needs-facts, cites: [I13.2]}

- id: hf3-r2-37
  title: A sail's landing turns on the zone
  move:
    ruleset: hf3
    action: land
    facts: {player: white, sail: solar-sail, solar_powered: true, base_thrust: 1, mass_modifier: 1, site: {size: 2, factory: nobody}, approach: direct}
  expect: {verdict: needs-facts, cites: [H3.1.4|K6.2]}

- id: hf3-r2-38
  title: A third player's human stops a claim jump
  move:
    ruleset: hf3
    action: claim-jump
    facts: {player: orange, politics: anarchy, human_present: true, claim: opponent, factory_on_claim: false, opposing_human: true, third_player: true, opponent_objects: true}
  expect: {verdict: illegal, cites: [B6.2]}

- id: hf3-r2-39
  title: A promoted Freighter does not return to hand
  move:
    ruleset: hf3
    action: decommission
    facts: {player: purple, component: freighter-card, freighter_promoted: true, small_cubes: 2, stated_destination: hand}
  expect: {verdict: illegal, cites: [C3.6]}

- id: hf3-r2-40
  title: One event does not end the game
  move:
    ruleset: hf3
    action: end-game
    facts: {call: game-is-over, players: 4, stars_scored: 2, busted_stars: 1, events: 1}
  expect: {verdict: illegal, cites: [N1|O3]}

- id: hf3-r2-more-consent-cited
  title: An opponent's consent is cited for an assist
  move:
    ruleset: hf3
    action: land
    facts: {site: {size: 3, factory: opponent, permission: true}, net_thrust: 1}
  expect: {verdict: legal, cites: [H5.4.4, D8]}

- id: hf3-r2-more-privilege-no-bernal
  title: A faction privilege needs no Bernal without the module
  move:
    ruleset: hf3
    action: use-privilege
    without: [bernal]
    facts: {privilege: cycler, player: purple}
  expect: {verdict: legal, cites: [R3]}

- id: hf3-r2-more-boosted-to-shield
  title: A boost to a promoted Bernal is as open for one card as for the boost
  move:
    ruleset: hf3
    action: radiation-roll
    facts: {arrival: boosted, promoted_bernal_here: you, roll: 6, rad_hardness: 2, sunspot: blue, stated_decommissioned: false}
  expect: {verdict: undecidable, cites: [I7.5]}
