# Model-written moves for: starship-operation, brake, launch-wisp, explore.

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
- id: hf2-057
  title: A promoted Bernal lowers the roll
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: breakthrough, icons: [scientist], bernal_promoted: true, age: 3, roll: 3, stated_success: true}}
  expect: {verdict: legal, cites: [24.3B], figures: {modified_roll: 2}}
- id: hf2-r1-31
  title: In the Orange polity a human works past four stress
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: 3d-print, politics: orange, passenger: colonist, icons: [engineer], stress: 5,
      card: generator, side: black}
  expect: {verdict: legal, cites: ["24.2A"], says: "An engineer may print a black"}
- id: hf2-r1-33
  title: A promoted Bernal takes one off the breakthrough roll
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: breakthrough, icons: [scientist], stress: 0, age: 3, roll: 3, bernal_promoted: true,
      stated_success: true}
  expect: {verdict: legal, cites: ["24.3B"]}
- id: hf2-r1-39
  title: The rule rounds the relief of the vats up, whatever the advice says
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: vats, passenger: colonist, stress: 2, stated_stress_left: 1}
  expect: {verdict: legal, cites: ["24.3H", "24.10"], says: "The stress left: 1, as stated"}
- id: hf2-r2-33
  title: A promoted Bernal tips a breakthrough
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: breakthrough, icons: [scientist], age: 3, stress: 1, bernal_promoted: true, roll: 3, stated_success: true}
  expect: {verdict: legal, cites: [24.3B], says: "Is there a breakthrough: yes, as stated"}
- id: hf2-r2-34
  title: An emancipated robot cannot be printed
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: 3d-print, icons: [engineer], stress: 0, card: robot-colonist, robots_emancipated: true}
  expect: {verdict: illegal, cites: [24.3A]}
- id: hf2-r2-36
  title: A fuel planet has no S fuel
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: refuel, icons: [explorer], stress: 0, dead_stop: true, planets: [fuel], thruster_type: S, isru: 2, stated_decatanks: 3}
  expect: {verdict: illegal, cites: [24.3E|24.8B]}
- id: hf2-r2-38
  title: Parenthood turns on the Bernal's side
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: parenthood, age: 2, stress: 0, roll: 5, bernal_promoted: null, stated_success: true}
  expect: {verdict: needs-facts, cites: [24.3H]}
- id: hf2-r2-40
  title: The Vats operation removes two of three disks, whatever the advice says
  move:
    ruleset: hf2
    action: starship-operation
    with: [interstellar]
    facts: {operation: vats, stress: 2, stated_stress_removed: 2}
  expect: {verdict: legal, cites: [24.3H, '24.10'], says: "The stress removed: 2, as stated"}
- id: hf2-r3-35
  title: A promoted Bernal turns a three into a breakthrough
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: breakthrough, icons: [scientist], age: 3, roll: 3, bernal_promoted: true, stated_success: true}}
  expect: {verdict: legal, cites: ["24.3B"]}
- id: hf2-r3-36
  title: An emancipated robot has no child
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: parenthood, passenger: emancipated-robot, bernal_promoted: true, age: 2, roll: 5}}
  expect: {verdict: illegal, cites: ["24.3H"]}
- id: hf2-r3-37
  title: Five stress is bearable in the Orange Polity
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, politics: orange, icons: [engineer], stress: 5, card: generator, side: black}}
  expect: {verdict: legal, cites: ["24.2A"]}
- id: hf2-r3-38
  title: S fuel needs a gas giant
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: refuel, icons: [explorer], dead_stop: true, planets: [fuel], thruster_type: S, isru: 2, stated_decatanks: 3}}
  expect: {verdict: illegal, cites: ["24.3E"]}
- id: hf2-r3-40
  title: A cruising starship breeds nobody
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: bio-engineering, icons: [terraformer], beehive: false, dead_stop: false}}
  expect: {verdict: illegal, cites: ["24.3G"]}
- id: hf2-crew-3d-prints
  title: A legacy crew does an engineer's operation
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, passenger: crew}}
  expect: {verdict: illegal, cites: [24.2A, '24.3']}
- id: hf2-starship-operation-robonaut-is-no-scientist
  title: A robonaut is no scientist
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: eureka, passenger: robonaut}}
  expect: {verdict: illegal, cites: [24.2A]}
- id: hf2-starship-operation-crew-prints-by-sos-wisp
  title: A crew prints by SOS Wisp
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, passenger: crew, sos_wisp: true, icons: [wisp]}}
  expect: {verdict: legal, cites: [24.3F]}
- id: hf2-starship-operation-printing-brings-no-gray-goo
  title: Printing brings no gray goo
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: 3d-print, stated_demotions: 2}}
  expect: {verdict: illegal, cites: ['24.5']}
- id: hf2-starship-operation-nobody-decants-from-stack
  title: Nobody decants from the stack
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: self-decant, in_vats: false}}
  expect: {verdict: illegal, cites: [24.3H]}
- id: hf2-starship-operation-child-with-no-age-disk-does
  title: A passenger with no Age Disk may be a child
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: parenthood, age: 0}}
  expect: {verdict: needs-facts, asks: immature, cites: [24.3G]}
- id: hf2-brake-pilots-second-kind-brake-open
  title: A pilot's second kind of brake is open
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: beam-core, mass_class: lighter, mass_burned: 10, pilot_braked: true}}
  expect: {verdict: undecidable, cites: [24.3D]}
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
- id: hf2-056
  title: Braking turns on the mass class
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: mag-sail, speed: 4, speed_steps: 4, icons: [pilot]}}
  expect: {verdict: needs-facts, cites: [24.3D], asks: mass_class}
- id: hf2-permissions-star-dive
  title: An engineer dives through a star
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: star-dive, icons: [engineer], mass_class: lighter}}
  expect: {verdict: legal, cites: [24.3D], says: with no pilot}
- id: hf2-r1-32
  title: No brake works in the Goddard class
  move:
    ruleset: hf2
    action: brake
    with: [interstellar]
    facts: {brake: mag-sail, mass_class: goddard, speed: 3, speed_steps: 2, icons: [pilot], stress: 0,
      has_brake_icon: true}
  expect: {verdict: illegal, cites: ["24.3D"]}
- id: hf2-r2-37
  title: The speeds at which surfing works are on the map
  move:
    ruleset: hf2
    action: brake
    with: [interstellar]
    facts: {brake: surfer, mass_class: lighter, near_cloud: true, icons: [pilot], speed: 1, speed_steps: 1, used_this_turn: false, listed_at_speed: null}
  expect: {verdict: undecidable, cites: [24.3D]}
- id: hf2-r3-32
  title: A Goddard class ship cannot brake
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: mag-sail, mass_class: goddard, speed: 4, speed_steps: 2, icons: [pilot]}}
  expect: {verdict: illegal, cites: ["24.3D"]}
- id: hf2-brake-crew-does-not-brake
  title: A crew does not brake
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: surfer, passenger: crew}}
  expect: {verdict: illegal, cites: [24.2A]}
- id: hf2-launch-wisp-wisp-reaches-12
  title: A wisp reaches 12
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {spaces: 12, target: starship}}
  expect: {verdict: legal, cites: [24.3F], figures: {stress_removed: 1}, says: "A wisp reaches 12 spaces"}
- id: hf2-launch-wisp-not-13
  title: Not 13
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {spaces: 13}}
  expect: {verdict: illegal, cites: [24.3F]}
- id: hf2-r1-34
  title: Thirteen spaces is too far for a wisp
  move:
    ruleset: hf2
    action: launch-wisp
    with: [interstellar]
    facts: {target: sol, spaces: 13, passenger: robonaut, icons: [wisp], stress: 0}
  expect: {verdict: illegal, cites: ["24.3F"]}
- id: hf2-r3-39
  title: A wisp turns on the distance
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {passenger: robonaut, icons: [wisp], stress: 0, target: unexplored-site}}
  expect: {verdict: needs-facts, cites: ["24.3F"]}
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
- id: hf2-interstellar-explorer-in-cloud
  title: An explorer cannot explore a cloud
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {space: lic, dead_stop: true, icons: [explorer]}}
  expect: {verdict: illegal, cites: [24.3E]}
- id: hf2-interstellar-scientist-in-cloud
  title: A scientist can explore a cloud
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {space: lic, dead_stop: true, icons: [scientist], roll: 4, stated_success: true}}
  expect: {verdict: legal, cites: [24.8C], says: "Is a fuel planet found: yes, as stated"}
- id: hf2-060
  title: A star's table is on the map
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: true, space: star, icons: [scientist], roll: 5, stated_success: true}}
  expect: {verdict: undecidable, cites: [24.8B]}
- id: hf2-explore-crew-does-not-explore-cloud
  title: A crew does not explore a cloud
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {space: lic, dead_stop: true, passenger: crew}}
  expect: {verdict: illegal, cites: [24.3E]}
- id: hf2-explore-exploring-wisp-has-its-range
  title: An exploring wisp has its range
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {by_wisp: true, spaces: 13}}
  expect: {verdict: illegal, cites: [24.3F]}
- id: hf2-a-eureka-draws-no-bernal
  title: A eureka draws no Bernal
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: eureka, card: bernal}}
  expect: {verdict: illegal, cites: [24.3B]}
- id: hf2-a-promoted-bernal-is-not-promoted-again
  title: A promoted Bernal is not promoted again
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: promote, card: bernal, bernal_promoted: true, working_generator: true}}
  expect: {verdict: illegal, cites: [24.3B]}
- id: hf2-a-birth-has-the-bernals-side-asked
  title: A birth has the Bernal's side asked
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], facts: {operation: parenthood, age: 2, roll: 5, stated_success: true}}
  expect: {verdict: needs-facts, cites: [24.3H], asks: bernal_promoted}
- id: hf2-bio-engineering-needs-the-colonist-module
  title: Bio-engineering needs the Colonist Module
  move: {ruleset: hf2, action: starship-operation, with: [interstellar], without: [colonist], facts: {operation: bio-engineering, beehive: true}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-a-stopped-ship-does-not-brake
  title: A stopped ship does not brake
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: drogue, gas_giant: true, speed: 0, mass_class: lighter}}
  expect: {verdict: illegal, cites: [24.3D]}
- id: hf2-a-far-site-takes-a-wisp
  title: A far site takes a wisp
  move: {ruleset: hf2, action: explore, with: [interstellar], facts: {dead_stop: true, by_wisp: false, spaces: 5, space: lic}}
  expect: {verdict: illegal, cites: [24.8A]}
- id: hf2-sol-is-too-far-for-a-wisp
  title: Sol is too far for a wisp
  move: {ruleset: hf2, action: launch-wisp, with: [interstellar], facts: {target: sol, spaces_from_sol: 15}}
  expect: {verdict: illegal, cites: [24.3F]}
