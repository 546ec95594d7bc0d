- id: hf2-launch-starship-bernal-leaves-25-wt
  title: A Bernal leaves 25 WT
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, bernal_aboard: true, stated_starting_wt: 25, paid: 2, card: gw-thruster, stated_side: purple}}
  expect: {verdict: legal, cites: [24.1A], figures: {starting_wt: 25, cost: 2}}
- id: hf2-launch-starship-beehive-has-18-wt
  title: A beehive has 18 WT
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: beehive-quick-start, stated_starting_wt: 25}}
  expect: {verdict: illegal, cites: [24.1B], figures: {starting_wt: 18}}
- id: hf2-launch-starship-beehive-has-8-free-decatanks
  title: A beehive has 8 free decatanks
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: beehive-from-colonization, bernal_aboard: true, stated_decatanks: 8, stated_dry_mass: 35, stated_dead_stop: true}}
  expect: {verdict: legal, cites: [24.1F]}
- id: hf2-launch-starship-promoted-human-starts-at-4
  title: A promoted human starts at 4
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, promoted: true, stated_age: 2}}
  expect: {verdict: illegal, cites: [24.1C], figures: {age: 4}}
- id: hf2-launch-starship-eighteen-wt-reach-8-column
  title: Eighteen WT reach the 8 column
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_wt: 18, stated_fuel_column: 8}}
  expect: {verdict: legal, cites: [24.1E], figures: {decatanks: 9}}
- id: hf2-launch-starship-seven-decatanks-reach-6-column
  title: Seven decatanks reach the 6 column
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_wt: 12, fuel_tanks: 2, cards_mass: 5, bernal_aboard: true, cubes: 2}}
  expect: {verdict: legal, cites: [24.1E], figures: {decatanks: 7, fuel_column: 6, dry_mass: 25}}
- id: hf2-launch-starship-one-thruster-only
  title: One thruster only
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {thrusters: 2}}
  expect: {verdict: illegal, cites: [24.1E]}
- id: hf2-launch-starship-oort-exit-rolls-twice
  title: The Oort exit rolls twice
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: oort, stated_event_rolls: 1}}
  expect: {verdict: illegal, cites: [24.1D], figures: {event_rolls: 2}}
- id: hf2-launch-starship-jupiter-takes-highest-die
  title: Jupiter takes the highest die
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: jupiter, rolls: [2, 5, 3], rad_hardness: 5, stated_stressed: false}}
  expect: {verdict: legal, cites: [24.1D], figures: {result: 5}, says: "Is the card stressed: no, as stated"}
- id: hf2-launch-starship-robots-get-their-own-deck
  title: Robots get their own deck
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {decks_prepared: false}}
  expect: {verdict: illegal, cites: ['24.1']}
- id: hf2-starship-operation-engineer-prints
  title: An engineer prints
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, icons: [engineer], stress: 2, stated_retires: false}}
  expect: {verdict: legal, cites: ['24.3'], figures: {stress: 3, rows: 0}, says: "Must the passenger retire to the vats: no, as stated"}
- id: hf2-starship-operation-scientist-does-not
  title: A scientist does not
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, icons: [scientist]}}
  expect: {verdict: illegal, cites: ['24.3']}
- id: hf2-starship-operation-sos-wisp-lends-skill
  title: An SOS wisp lends the skill
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, icons: [wisp], sos_wisp: true, spaces_from_sol: 12}}
  expect: {verdict: legal, cites: [24.3F]}
- id: hf2-starship-operation-fourth-stress-retires-human
  title: The fourth stress retires a human
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: eureka, stress: 3, stated_retires: false}}
  expect: {verdict: illegal, cites: [24.2A]}
- id: hf2-starship-operation-orange-bears-eight
  title: Orange bears eight
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: eureka, stress: 4, politics: orange}}
  expect: {verdict: legal, cites: [24.2A], figures: {stress_limit: 8}, says: A scientist may draw the}
- id: hf2-starship-operation-stressed-robot-done
  title: A stressed robot is done
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: eureka, passenger: robot, stress: 1}}
  expect: {verdict: illegal, cites: ['24.3']}
- id: hf2-starship-operation-operations-come-before-move
  title: Operations come before the move
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {after_move: true}}
  expect: {verdict: illegal, cites: ['24.2']}
- id: hf2-starship-operation-nothing-follows-vats
  title: Nothing follows the vats
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {vatted_this_turn: true}}
  expect: {verdict: illegal, cites: [24.4D]}
- id: hf2-starship-operation-no-emancipated-robot-printed
  title: No emancipated robot is printed
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, card: robot-colonist, robots_emancipated: true}}
  expect: {verdict: illegal, cites: [24.3A]}
- id: hf2-starship-operation-cube-made-from-parts
  title: A cube is made from parts
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: cube-nanofacture}}
  expect: {verdict: legal, cites: [24.3A], says: An engineer may turn a}
- id: hf2-starship-operation-protium-gives-impulse
  title: Protium gives an impulse
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: nano-reconfigure, protium: true, stated_impulses: 1}}
  expect: {verdict: legal, cites: [24.3A], figures: {rows: 1}, says: "The number of free impulses: 1, as stated"}
- id: hf2-starship-operation-promotion-needs-less-than-age
  title: Promotion needs less than the age
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: promote, age: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [24.3B]}
- id: hf2-starship-operation-promotion-needs-less-than-age-put-right
  title: Promotion needs less than the age, and the right claim stands
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: promote, age: 3, roll: 3, stated_success: false}}
  expect: {verdict: legal, cites: [24.3B], says: 'Is the card promoted: no, as stated'}
- id: hf2-starship-operation-bernal-needs-no-dirtside
  title: A Bernal needs no dirtside
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: promote, card: bernal, working_generator: true, age: 3, roll: 2, stated_success: true}}
  expect: {verdict: legal, cites: [24.0B], says: A Bernal in a starship}
- id: hf2-starship-operation-terraformer-decants
  title: A terraformer decants
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: decant, icons: [terraformer], card: colonist}}
  expect: {verdict: legal, cites: [24.3B, 24.3G], says: A scientist or terraformer may}
- id: hf2-starship-operation-eureka-draws-no-colonist
  title: A eureka draws no colonist
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: eureka, card: colonist}}
  expect: {verdict: illegal, cites: [24.3B]}
- id: hf2-starship-operation-alchemist-finds-protium
  title: The alchemist finds protium
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: breakthrough, age: 3, roll: 2, stated_success: true}}
  expect: {verdict: legal, cites: [24.3B], figures: {modified_roll: 2}}
- id: hf2-starship-operation-promoted-bernal-helps-by-one
  title: A promoted Bernal helps by one
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: breakthrough, age: 3, roll: 4, bernal_promoted: true, stated_success: true}}
  expect: {verdict: illegal, cites: [24.3B]}
- id: hf2-starship-operation-orange-doubles-service
  title: Orange doubles the service
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: service-industry, politics: orange, stated_stress_removed: 2}}
  expect: {verdict: legal, cites: [24.3C], says: "The stress removed: 2, as stated"}
- id: hf2-starship-operation-activism-moves-one-space
  title: Activism moves one space
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: activism}}
  expect: {verdict: legal, cites: [24.3C], says: A business passenger may move}
- id: hf2-starship-operation-suffrage-needs-less-than-count
  title: Suffrage needs less than the count
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: suffrage, purple_cards: 2, roll: 2, stated_success: false}}
  expect: {verdict: legal, cites: [24.3C]}
- id: hf2-starship-operation-radiator-patched
  title: A radiator is patched
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: patch-radiator, card: radiator}}
  expect: {verdict: legal, cites: [24.3E]}
- id: hf2-starship-operation-isru-2-gains-three
  title: ISRU 2 gains three
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: refuel, dead_stop: true, planets: [fuel], thruster_type: M, isru: 2, stated_decatanks: 3}}
  expect: {verdict: legal, cites: [24.3E], says: "The number of decatanks gained: 3, as stated"}
- id: hf2-starship-operation-s-fuel-needs-gas-giant
  title: S fuel needs a gas giant
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: refuel, planets: [fuel], thruster_type: S}}
  expect: {verdict: illegal, cites: [24.3E]}
- id: hf2-starship-operation-beehive-breeds
  title: A beehive breeds
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: bio-engineering, beehive: true}}
  expect: {verdict: legal, cites: [24.3G]}
- id: hf2-starship-operation-moving-starship-does-not
  title: A moving starship does not
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: bio-engineering, dead_stop: false}}
  expect: {verdict: illegal, cites: [24.3G]}
- id: hf2-starship-operation-human-decants-itself
  title: A human decants itself
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: self-decant, in_vats: true}}
  expect: {verdict: legal, cites: [24.3H], says: A human may leave the}
- id: hf2-starship-operation-which-rolls-kill-open
  title: Which rolls kill is open
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: self-decant, in_vats: true, roll: 3, stated_success: true}}
  expect: {verdict: undecidable, cites: [24.3H]}
- id: hf2-starship-operation-vats-remove-half-rounded-up
  title: The vats remove half, rounded up
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: vats, stress: 2, stated_stress_left: 1}}
  expect: {verdict: legal, cites: [24.3H], figures: {stress_removed: 2}}
- id: hf2-starship-operation-child-needs-more-than-age
  title: A child needs more than the age
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: parenthood, bernal_promoted: true, age: 3, roll: 3, stated_success: false}}
  expect: {verdict: legal, cites: [24.3H], says: "Is a child born: no, as stated"}
- id: hf2-starship-operation-self-promotion-needs-less
  title: Self-promotion needs less
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: self-promote, age: 3, roll: 3, stated_success: false}}
  expect: {verdict: legal, cites: [24.3H], says: "Is the card promoted: no, as stated"}
- id: hf2-starship-operation-green-skips-goo
  title: Green skips the goo
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: nano-reconfigure, goo_roll_skipped: true, politics: green}}
  expect: {verdict: legal, cites: ['24.5']}
- id: hf2-move-starship-daedalus-spends-14-steps
  title: Daedalus spends 14 steps
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 7, base_thrust: 7, fuel_consumption: 2, fuel_aboard: 14, speed: 2, spaces: 2}}
  expect: {verdict: legal, cites: [24.6A, 24.6B], figures: {fuel_steps: 14, speed_steps: 7}, says: "The distance in spaces: 2, as stated"}
- id: hf2-move-starship-thrust-caps-impulses
  title: Thrust caps the impulses
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 8, base_thrust: 7}}
  expect: {verdict: illegal, cites: [24.6A]}
- id: hf2-move-starship-beam-rider-cannot-slow
  title: The Beam-Rider cannot slow
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 1, beam_rider: true, slowing: true}}
  expect: {verdict: illegal, cites: [24.6A]}
- id: hf2-move-starship-figure-on-side-stands-up
  title: A figure on its side stands up
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 0, speed: 1/2, on_its_side: true, spaces: 1}}
  expect: {verdict: illegal, cites: [24.6C], figures: {spaces: 0}}
- id: hf2-move-starship-explored-flare-star-safe
  title: An explored flare star is safe
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 0, hazard: true, hazard_rolled: false, explored_flare_star: true}}
  expect: {verdict: legal, cites: [24.6D]}
- id: hf2-move-starship-event-comes-last
  title: The event comes last
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {event_first: true}}
  expect: {verdict: illegal, cites: ['24.2', 24.2B, 24.2C]}
- id: hf2-brake-mag-sail-at-speed-4
  title: A mag-sail at speed 4 slows four
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: lighter, brake: mag-sail, speed: 4, speed_steps: 4, icons: [pilot]}}
  expect: {verdict: legal, cites: [24.3D], figures: {max_steps: 4}}
- id: hf2-brake-not-five
  title: Not five
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: lighter, brake: mag-sail, speed: 4, speed_steps: 5}}
  expect: {verdict: illegal, cites: [24.3D]}
- id: hf2-brake-goddard-cannot-brake
  title: A Goddard cannot brake
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: goddard, brake: surfer}}
  expect: {verdict: illegal, cites: [24.3D]}
- id: hf2-brake-scoop-to-stop-gains-tank
  title: A scoop to a stop gains a tank
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: lighter, brake: scoop, gas_giant: true, to_dead_stop: true}}
  expect: {verdict: legal, cites: [24.3D], figures: {tanks: 1}}
- id: hf2-brake-beam-core-takes-10
  title: A beam core takes 10
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: lighter, brake: beam-core, mass_burned: 10}}
  expect: {verdict: legal, cites: [24.3D]}
- id: hf2-brake-beehive-dives-on-4
  title: A beehive dives on 4
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: lighter, brake: star-dive, icons: [engineer], beehive: true, roll: 4, stated_success: true}}
  expect: {verdict: legal, cites: [24.3D], says: "Does the ship survive the dive: yes, as stated"}
- id: hf2-brake-starship-dies-on-5
  title: A starship dies on 5
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {mass_class: lighter, brake: star-dive, roll: 5, stated_success: true}}
  expect: {verdict: illegal, cites: [24.3D]}
- id: hf2-launch-wisp-wisp-reaches-12
  title: A wisp reaches 12
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {spaces: 12, target: starship}}
  expect: {verdict: legal, cites: [24.3F], figures: {stress_removed: 1}, says: "A wisp reaches 12 spaces"}
- id: hf2-launch-wisp-not-13
  title: Not 13
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {spaces: 13}}
  expect: {verdict: illegal, cites: [24.3F]}
- id: hf2-mutiny-roll-below-stress-mutinies
  title: A roll below the stress mutinies
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: green, colonist_color: red, rolls: [2], stated_mutiny: true}}
  expect: {verdict: legal, cites: ['24.4'], figures: {demotions: 1}, says: A roll below the passenger's}
- id: hf2-mutiny-white-adds-one
  title: White adds one
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: white, colonist_color: red, rolls: [2], stated_mutiny: true}}
  expect: {verdict: illegal, cites: ['24.4'], figures: {modified_roll: 3}}
- id: hf2-mutiny-war-demotes-everyone
  title: War demotes everyone
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: war, colonist_color: red, rolls: [1], humans_aboard: 4}}
  expect: {verdict: legal, cites: ['24.4'], figures: {demotions: 4}, says: A roll below the passenger's}
- id: hf2-mutiny-politically-correct-never-do
  title: The politically correct never do
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: green, colonist_color: green, rolls: [1], stated_mutiny: true}}
  expect: {verdict: illegal, cites: [24.4A]}
- id: hf2-mutiny-badge-re-roll-cancels-it
  title: A badge re-roll cancels it
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: green, colonist_color: red, rolls: [1, 5], badges: 1, stated_mutiny: false}}
  expect: {verdict: legal, cites: [24.4B], figures: {rerolls: 1}}
- id: hf2-mutiny-freed-robot-needs-no-roll
  title: A freed robot needs no roll
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: green, colonist_color: red, passenger: emancipated-robot, stated_mutiny: false}}
  expect: {verdict: legal, cites: [24.4A]}
- id: hf2-mutiny-incorrect-human-must-roll
  title: An incorrect human must roll
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: green, colonist_color: red, rolls: []}}
  expect: {verdict: illegal, cites: ['24.4']}
- id: hf2-mutiny-no-badge-gives-no-re
  title: No badge gives no re-roll
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, politics: green, colonist_color: red, rolls: [1, 5]}}
  expect: {verdict: illegal, cites: [24.4B]}
- id: hf2-demote-vats-halve-stress
  title: The vats halve stress
  move: {ruleset: hf2, action: demote, with: [interstellar], facts: {method: vats, stress: 3, stated_stress_left: 1}}
  expect: {verdict: legal, cites: [24.4C]}
- id: hf2-demote-crew-dies
  title: A crew dies
  move: {ruleset: hf2, action: demote, with: [interstellar], facts: {method: vats, passenger: crew}}
  expect: {verdict: illegal, cites: [24.2A]}
- id: hf2-demote-card-in-vats-dies
  title: A card in the vats dies
  move: {ruleset: hf2, action: demote, with: [interstellar], facts: {method: vats, in_vats: true}}
  expect: {verdict: illegal, cites: [24.4D]}
- id: hf2-demote-purple-card-in-vats-does
  title: A purple card in the vats does not regress
  move: {ruleset: hf2, action: demote, with: [interstellar], facts: {method: regress, promoted: true, in_vats: true}}
  expect: {verdict: illegal, cites: [24.4D]}
- id: hf2-demote-purple-card-in-stack-regresses
  title: A purple card in the stack regresses
  move: {ruleset: hf2, action: demote, with: [interstellar], facts: {method: regress, promoted: true}}
  expect: {verdict: legal, cites: [24.4C], says: "Only a purple card regresses"}
- id: hf2-gray-goo-6-against-three-badges-demotes
  title: A 6 against three badges demotes three
  move: {ruleset: hf2, action: gray-goo, with: [interstellar], facts: {goo_roll: 6, stack_badges: 3}}
  expect: {verdict: legal, cites: ['24.5'], figures: {demotions: 3}, says: Gray goo brings as many}
- id: hf2-gray-goo-red-adds-badge-each
  title: Red adds a badge each
  move: {ruleset: hf2, action: gray-goo, with: [interstellar], facts: {goo_roll: 6, stack_badges: 3, politics: red, humans: 2, stated_demotions: 3}}
  expect: {verdict: illegal, cites: [24.5A], figures: {demotions: 1, stack_badges: 5}}
- id: hf2-gray-goo-green-has-no-roll
  title: Green has no roll
  move: {ruleset: hf2, action: gray-goo, with: [interstellar], facts: {politics: green, goo_roll: 6, stack_badges: 0, stated_demotions: 0}}
  expect: {verdict: legal, cites: ['24.5']}
- id: hf2-starship-event-soft-human-ages-twice
  title: A soft human ages twice
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: radiation, roll: 5, rad_hardness: 4, stated_age_disks: 2}}
  expect: {verdict: legal, cites: [24.7A, '24.7'], says: "The number of Age Disks added: 2, as stated"}
- id: hf2-starship-event-equal-rad-hardness-survives
  title: Equal rad-hardness survives
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: radiation, card: reactor, roll: 4, rad_hardness: 4, stated_affected: false}}
  expect: {verdict: legal, cites: [24.7A], says: Radiation decommissions a non-human card}
- id: hf2-starship-event-promoted-bernal-shields-reactor
  title: A promoted Bernal shields a reactor
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: radiation, card: reactor, roll: 6, rad_hardness: 1, bernal_promoted: true, stated_affected: true}}
  expect: {verdict: illegal, cites: [24.7A]}
- id: hf2-starship-event-it-does-not-shield-radiator
  title: It does not shield a radiator
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: radiation, card: radiator, roll: 6, rad_hardness: 1, bernal_promoted: true, stated_affected: true}}
  expect: {verdict: legal, cites: [24.7A], says: Radiation decommissions a non-human card}
- id: hf2-starship-event-cancer-needs-less-than-age
  title: Cancer needs less than the age
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: cancer, age: 3, roll: 3, stated_affected: false}}
  expect: {verdict: legal, cites: [24.7A], says: A roll below a human's}
- id: hf2-starship-event-cure-ends-cancer
  title: The cure ends cancer
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: cancer, age: 5, roll: 1, cancer_cure: true, stated_affected: true}}
  expect: {verdict: illegal, cites: [24.7A]}
- id: hf2-starship-event-alzheimers-needs-less-than-age
  title: Alzheimers needs less than the age
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: alzheimers, age: 3, roll: 3, stated_affected: false}}
  expect: {verdict: legal, cites: [24.7B], says: Each event takes only the}
- id: hf2-starship-event-one-stress-no-accident
  title: One stress is no accident
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: accident, stress: 1, stated_affected: true}}
  expect: {verdict: illegal, cites: [24.7B]}
- id: hf2-starship-event-one-stress-no-accident-put-right
  title: One stress is no accident, and the right claim stands
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: accident, stress: 1, stated_affected: false}}
  expect: {verdict: legal, cites: [24.7B], says: 'Can the event take this card: no, as stated'}
- id: hf2-starship-event-terraformers-tame-ecology
  title: Terraformers tame the ecology
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: runaway-ecology, beehive: true, roll: 5, terraform_icons: 2}}
  expect: {verdict: legal, cites: [24.7B], figures: {demotions: 3}, says: 'On a beehive, a runaway'}
- id: hf2-explore-4-finds-fuel-in-cloud
  title: A 4 finds fuel in the cloud
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: true, space: lic, roll: 4, stated_success: true}}
  expect: {verdict: legal, cites: [24.8C]}
- id: hf2-explore-moving-ship-cannot-explore
  title: A moving ship cannot explore
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: false}}
  expect: {verdict: illegal, cites: [24.8A]}
- id: hf2-explore-stars-table-on-map
  title: A star's table is on the map
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: true, roll: 7, stated_success: true}}
  expect: {verdict: undecidable, cites: [24.8B]}
- id: hf2-explore-3-finds-planets-at-tau
  title: A 3 finds planets at Tau Ceti
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: true, roll: 3, on_table: true, stated_success: true}}
  expect: {verdict: legal, cites: [24.8B], says: "Is a planet found: yes, as stated"}
- id: hf2-bail-out-badges-less-age-give-re
  title: Badges less age give re-rolls
  move: {ruleset: hf2, action: bail-out, with: [interstellar], facts: {plight: drogue-crash, badges: 3, age: 2, rolls: [2, 6], stated_survives: true}}
  expect: {verdict: legal, cites: [24.8D], figures: {rerolls: 1}, says: "Does the passenger survive: yes, as stated"}
- id: hf2-bail-out-no-escape-from-accident
  title: No escape from an accident
  move: {ruleset: hf2, action: bail-out, with: [interstellar], facts: {plight: drogue-crash, escapes_accident: true}}
  expect: {verdict: illegal, cites: [24.8D]}
- id: hf2-score-voyage-thirteen-victory
  title: Thirteen is a victory
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {human_mass: 11, claim_disks: 2, stated_result: victory}}
  expect: {verdict: legal, cites: [24.8F], figures: {vp: 13}, says: "The result: victory, as stated"}
- id: hf2-score-voyage-living-planet-doubles
  title: A living planet doubles
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: living, human_mass: 4, robot_mass: 3, robots_emancipated: false, stated_vp: 8}}
  expect: {verdict: legal, cites: [24.8F], says: 'Each claim scores 1, and'}
- id: hf2-score-voyage-doubling-claims-open
  title: Doubling the claims is open
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: living, human_mass: 4, claim_disks: 1}}
  expect: {verdict: undecidable, cites: [24.8F]}
- id: hf2-score-voyage-voyage-must-end-first
  title: The voyage must end first
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: under-way}}
  expect: {verdict: illegal, cites: [24.8E]}
- id: hf2-interstellar-failed-suffrage-no-goo
  title: A failed suffrage makes no gray goo roll
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: suffrage, roll: 3, purple_cards: 3, goo_roll_skipped: true, stated_demotions: 0, stated_success: false}}
  expect: {verdict: legal, cites: [24.3C], says: "Are the robots emancipated: no, as stated"}
- id: hf2-interstellar-failed-suffrage-demotes
  title: A failed suffrage demotes nobody
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: suffrage, roll: 3, purple_cards: 3, stated_demotions: 1}}
  expect: {verdict: illegal, cites: [24.3C]}
- id: hf2-interstellar-won-suffrage-skips-goo
  title: A successful suffrage must roll for gray goo
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: suffrage, roll: 2, purple_cards: 3, goo_roll_skipped: true}}
  expect: {verdict: illegal, cites: ["24.5"]}
- id: hf2-interstellar-sos-without-raygun
  title: An engineer with no raygun sends no SOS
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, icons: [engineer], sos_wisp: true}}
  expect: {verdict: illegal, cites: [24.3F]}
- id: hf2-interstellar-explorer-in-cloud
  title: An explorer cannot explore a cloud
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {space: lic, dead_stop: true, icons: [explorer]}}
  expect: {verdict: illegal, cites: [24.3E]}
- id: hf2-interstellar-scientist-in-cloud
  title: A scientist can explore a cloud
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {space: lic, dead_stop: true, icons: [scientist], roll: 4, stated_success: true}}
  expect: {verdict: legal, cites: [24.8C], says: "Is a fuel planet found: yes, as stated"}
- id: hf2-interstellar-odd-wt-and-tank
  title: An odd WT and an odd tank make no decatank
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_wt: 13, fuel_tanks: 1, stated_decatanks: 7}}
  expect: {verdict: illegal, cites: [24.1E], figures: {decatanks: 6}}
- id: hf2-launch-starship-disloyal-kept
  title: A fellow traveler keeps a disloyal colonist
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, steals_colonists: true, stolen_loyal: false, victim_stays: false}}
  expect: {verdict: illegal, cites: [24.1C]}
- id: hf2-launch-starship-unearned-protium
  title: The breakthrough needs its Future
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, protium: true, protium_fusion: false}}
  expect: {verdict: illegal, cites: [24.1E]}
- id: hf2-launch-starship-planet-hunt
  title: The Planet Hunt earns an exploration
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, explores_first: true, planet_hunt: true}}
  expect: {verdict: legal, cites: [24.1E]}
- id: hf2-score-voyage-no-explorer
  title: With no explorer, settlers must bail out
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: habitable, human_mass: 5, explorer_aboard: false, bailed_out: false}}
  expect: {verdict: illegal, cites: [24.8D]}
