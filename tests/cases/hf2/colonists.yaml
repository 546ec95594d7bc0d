# Model-written moves for: hostile-recruit, keep-colonists, count-dirtsides, use-ability, emancipate, build-colony.

- id: hf2-hostile-recruit-purple-takes-vatican-observers
  title: Purple takes the Vatican Observers
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, performer: colonist, colonist_specialties: [finance]}}
  expect: {verdict: legal, cites: ['16.5'], figures: {surcharge: 1}, says: A colonist with finance may}
- id: hf2-hostile-recruit-crew-may-do-it
  title: A crew may do it
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0}}
  expect: {verdict: legal, cites: ['16.5'], says: The colonist moves to your}
- id: hf2-hostile-recruit-target-must-be-loyal
  title: The target must be loyal
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: white, bernal_promoted: false, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: ['16.5', 20.3B]}
- id: hf2-hostile-recruit-not-in-war
  title: Not in War
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, politics: war}}
  expect: {verdict: illegal, cites: ['16.5']}
- id: hf2-hostile-recruit-there-must-be-room
  title: There must be room
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, bernal_promoted: false, colonists_in_play: 1}}
  expect: {verdict: illegal, cites: ['16.5', '20.4']}
- id: hf2-hostile-recruit-robot-loyal-to-emancipator
  title: A robot is loyal to the Emancipator
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: gear, bernal_promoted: false, colonists_in_play: 1, emancipator: you}}
  expect: {verdict: legal, cites: ['16.5'], says: The colonist moves to your}
- id: hf2-hostile-recruit-press-gangs-ignore-loyalty
  title: Press Gangs ignore loyalty
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: red, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, politics: press-gangs}}
  expect: {verdict: legal, cites: ['14.4']}
- id: hf2-hostile-recruit-purples-bernal-resists-press-gangs
  title: Purple's Bernal resists Press Gangs
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: red, colonist_color: purple, bernal_promoted: false, colonists_in_play: 0, politics: press-gangs, opponent_political_bernal: true}}
  expect: {verdict: illegal, cites: [19.5A]}
- id: hf2-012
  title: A loyal colonist within the limit
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, performer: colonist, colonist_specialties: [finance], colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 4, wt: 3, stated_surcharge: 1}}
  expect: {verdict: legal, cites: ['16.5']}
  figure_names: {cost: surcharge}
- id: hf2-013
  title: No hostile recruit in War
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: purple, colonist_color: purple, performer: colonist, colonist_specialties: [finance], colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 4, wt: 3, stated_surcharge: 1, politics: war}}
  expect: {verdict: illegal, cites: ['16.5']}
- id: hf2-r1-11
  title: Press Gangs take a colonist of any loyalty
  move:
    ruleset: hf2
    action: hostile-recruit
    facts: {player: red, politics: press-gangs, colonist_color: green, colocated: true, target_in_hand: false,
      colonists_in_play: 0}
  expect: {verdict: legal, cites: ["14.4"]}
- id: hf2-r2-04
  title: Press Gangs do not lift the colonist limit
  move:
    ruleset: hf2
    action: hostile-recruit
    facts: {player: red, politics: press-gangs, colonist_color: white, colocated: true, colonists_in_play: 1, bernal_promoted: true, dirtside_drops: [2, 1], ersatz_bernal: false, performer: crew}
  expect: {verdict: illegal, cites: [16.5|20.4], figures: {colonist_limit: 1}}
- id: hf2-r2-05
  title: Diplomatic Immunity stops Press Gangs
  move:
    ruleset: hf2
    action: hostile-recruit
    facts: {player: red, politics: press-gangs, colonist_color: green, colocated: true, colonists_in_play: 0, opponent_political_bernal: true, performer: crew}
  expect: {verdict: illegal, cites: [19.5A]}
- id: hf2-r3-13
  title: Press Gangs ignore loyalty
  move: {ruleset: hf2, action: hostile-recruit, facts: {player: red, politics: press-gangs, colonist_color: green, colocated: true, colonists_in_play: 0}}
  expect: {verdict: legal, cites: ["14.4"]}
- id: hf2-keep-colonists-colonists-stay-when-limit-falls
  title: Colonists stay when the limit falls
  move: {ruleset: hf2, action: keep-colonists, facts: {colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 0}}
  expect: {verdict: legal, cites: ['20.4'], figures: {colonist_limit: 1}, says: Colonists already in space stay}
- id: hf2-keep-colonists-pluto-supports-eight
  title: Pluto supports eight
  move: {ruleset: hf2, action: keep-colonists, facts: {colonists_in_play: 0, bernal_promoted: true, dirtside_drops: [4, 4, 4, 4]}}
  expect: {verdict: legal, cites: ['20.4', '19.4'], figures: {colonist_limit: 8}, says: one for every 2 drops}
- id: hf2-keep-colonists-listed-drops-outweigh-miscounted-hydration
  title: Listed drops outweigh a miscounted hydration
  move: {ruleset: hf2, action: keep-colonists, facts: {colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 8, dirtside_drops: [2, 2]}}
  expect: {verdict: illegal, cites: ['19.4']}
- id: hf2-count-dirtsides-two-mars-sites-support-three
  title: Two Mars sites support three humans
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{hydration: 4}, {hydration: 3}, {hydration: 4, between: [burn]}]}}
  expect: {verdict: legal, cites: [14.5A, '19.4', '20.4'], figures: {dirtside_count: 2, dirtside_hydration: 7, colonist_limit: 3}, says: Only your own factories count}
- id: hf2-count-dirtsides-aerobrake-path-not-adjacency
  title: An aerobrake path is not adjacency
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{}, {}, {between: [aerobrake]}], stated_dirtside_count: 3}}
  expect: {verdict: illegal, cites: [14.5A], figures: {dirtside_count: 2}}
- id: hf2-count-dirtsides-crash-hazard-no-obstacle
  title: A crash hazard is no obstacle
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{between: [crash-hazard]}], stated_dirtside_count: 1}}
  expect: {verdict: legal, cites: [14.5A], says: Only your own factories count}
- id: hf2-count-dirtsides-foreign-factory-none
  title: A foreign factory is none
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{factory: opponent}], stated_dirtside_count: 1}}
  expect: {verdict: illegal, cites: [14.5A]}
- id: hf2-count-dirtsides-comet-needs-landing
  title: A comet needs a landing
  move: {ruleset: hf2, action: count-dirtsides, facts: {bernal_promoted: true, sites: [{synodic_comet: true}], stated_dirtside_count: 1}}
  expect: {verdict: illegal, cites: [14.5A]}
- id: hf2-043
  title: Phobos and Deimos are dirtsides
  move: {ruleset: hf2, action: count-dirtsides, facts: {sites: [{factory: you}, {factory: you}, {factory: you, between: [aerobrake]}], stated_dirtside_count: 2}}
  expect: {verdict: legal, cites: [14.5A]}
  figure_names: {dirtsides: dirtside_count}
- id: hf2-use-ability-ability-works-in-space
  title: An ability works in space
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true}}
  expect: {verdict: legal, cites: [20.3E]}
- id: hf2-use-ability-not-from-hand
  title: Not from the hand
  move: {ruleset: hf2, action: use-ability, facts: {in_space: false}}
  expect: {verdict: illegal, cites: ['20.3']}
- id: hf2-use-ability-in-bernal-means-there
  title: In Bernal means there
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true, in_bernal_only: true, in_bernal: false}}
  expect: {verdict: illegal, cites: [20.3E]}
- id: hf2-use-ability-old-side-lost
  title: The old side is lost
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true, face_down: true}}
  expect: {verdict: illegal, cites: ['20.5']}
- id: hf2-use-ability-green-border-for-stars
  title: The green border is for the stars
  move: {ruleset: hf2, action: use-ability, facts: {in_space: true, green_border: true}}
  expect: {verdict: illegal, cites: [20.3G]}
- id: hf2-use-ability-green-ability-works-in-interstellar
  title: A green ability works in Interstellar
  move: {ruleset: hf2, action: use-ability, with: [interstellar], facts: {in_space: true, green_font: true}}
  expect: {verdict: legal, cites: [24.2A]}
- id: hf2-009
  title: A 3 is not below three purple cards
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, purple_cards: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: ['16.3'], figures: {roll: 3, purple_cards: 3}}
- id: hf2-emancipate-roll-below-count-frees-them
  title: A roll below the count frees them
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, purple_cards: 4, roll: 3, stated_success: true}}
  expect: {verdict: legal, cites: ['16.3'], says: "Are the robots emancipated: yes, as stated"}
- id: hf2-emancipate-equal-roll-fails
  title: An equal roll fails
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, purple_cards: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-emancipate-suffrage-needs-power
  title: Suffrage needs power
  move: {ruleset: hf2, action: emancipate, facts: {in_power: opponent, robots_in_play: 1}}
  expect: {verdict: illegal, cites: ['16.3', '14.4']}
- id: hf2-emancipate-there-one-emancipator
  title: There is one Emancipator
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, emancipator: opponent}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-r1-10
  title: A suffrage roll equal to the purple cards fails
  move:
    ruleset: hf2
    action: emancipate
    facts: {player: purple, in_power: you, robots_in_play: 1, emancipator: nobody, purple_cards: 3,
      roll: 3, stated_success: true}
  expect: {verdict: illegal, cites: ["16.3"]}
- id: hf2-r2-01
  title: A financier cannot perform Suffrage
  move:
    ruleset: hf2
    action: emancipate
    facts: {player: purple, in_power: you, emancipator: nobody, robots_in_play: 1, purple_cards: 4, roll: 2, performer: colonist, colonist_specialties: [finance], wt: 3, stated_surcharge: 1}
  expect: {verdict: illegal, cites: [16.0A|20.3A]}
- id: hf2-r3-14
  title: A suffrage roll equal to the purple cards fails
  move: {ruleset: hf2, action: emancipate, facts: {player: purple, in_power: you, robots_in_play: 1, purple_cards: 4, roll: 4, stated_success: true, emancipator: nobody}}
  expect: {verdict: illegal, cites: ["16.3"]}
- id: hf2-build-colony-colonist-founds-one
  title: A colonist founds one
  move: {ruleset: hf2, action: build-colony, facts: {card: colonist}}
  expect: {verdict: legal, cites: ['20.6'], says: Decommissioning a human to found}
- id: hf2-build-colony-unfree-robot-does-not
  title: An unfree robot does not
  move: {ruleset: hf2, action: build-colony, facts: {emancipator: nobody, card: robot-colonist}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-build-colony-it-disbands-into-crew
  title: It disbands into a crew
  move: {ruleset: hf2, action: build-colony, facts: {card: crew, disbanding: true}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-build-colony-never-into-colonist
  title: Never into a colonist
  move: {ruleset: hf2, action: build-colony, facts: {card: colonist, disbanding: true}}
  expect: {verdict: illegal, cites: ['20.6']}
