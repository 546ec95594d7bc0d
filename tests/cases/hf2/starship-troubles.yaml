# Model-written moves for: mutiny, demote, gray-goo, starship-event, bail-out.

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
- id: hf2-058
  title: White's bonus is not enough
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {politics: white, colonist_color: red, badges: 0, stress: 3, rolls: [1], stated_mutiny: false}}
  expect: {verdict: illegal, cites: ['24.4'], figures: {modified_roll: 2, stress: 3}}
- id: hf2-r1-38
  title: A mutiny roll turns on the stress
  move:
    ruleset: hf2
    action: mutiny
    with: [interstellar]
    facts: {politics: green, colonist_color: red, badges: 0, rolls: [2], stated_mutiny: false}
  expect: {verdict: needs-facts, cites: ["24.4"], asks: stress}
- id: hf2-r2-35
  title: The White polity averts a mutiny
  move:
    ruleset: hf2
    action: mutiny
    with: [interstellar]
    facts: {politics: white, colonist_color: green, badges: 0, stress: 3, rolls: [2], stated_mutiny: false}
  expect: {verdict: legal, cites: ['24.4']}
- id: hf2-mutiny-too-many-re-rolls-are-caught
  title: Too many re-rolls are caught beside a claim
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, rolls: [1, 2, 6], badges: 1, stated_rerolls: 1, politics: green, colonist_color: red}}
  expect: {verdict: illegal, cites: [24.4B]}
- id: hf2-mutiny-button-outweighs-word-that-it-matches
  title: The button outweighs the word that it matches
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stress: 3, rolls: [1], same_color: true, politics: green, colonist_color: red, stated_mutiny: false}}
  expect: {verdict: illegal, cites: ['24.4']}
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
- id: hf2-demote-regressing-sheds-no-stress
  title: Regressing sheds no stress
  move: {ruleset: hf2, action: demote, with: [interstellar], facts: {method: regress, promoted: true, stress: 3, stated_stress_left: 1}}
  expect: {verdict: illegal, cites: [24.4C]}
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
- id: hf2-r1-35
  title: The Red polity gives each waking human a badge
  move:
    ruleset: hf2
    action: gray-goo
    with: [interstellar]
    facts: {politics: red, goo_roll: 5, stack_badges: 1, humans: 2, stated_demotions: 2}
  expect: {verdict: legal, cites: ["24.5", "24.5A"], figures: {demotions: 2}}
- id: hf2-r2-32
  title: The Red polity's badges go to waking humans
  move:
    ruleset: hf2
    action: gray-goo
    with: [interstellar]
    facts: {politics: red, humans: 2, stack_badges: 1, goo_roll: 5, stated_demotions: 2}
  expect: {verdict: legal, cites: ['24.5', 24.5A], figures: {demotions: 2}}
- id: hf2-starship-event-event-row-on-map
  title: The Event Row is on the map
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: meteoroid, table_disputed: true}}
  expect: {verdict: undecidable, cites: [24.7B]}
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
- id: hf2-starship-event-runaway-ecology-means-beehive
  title: A runaway ecology means a beehive
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: runaway-ecology, roll: 4, terraform_icons: 1, stated_demotions: 3}}
  expect: {verdict: legal, cites: [24.7B]}
- id: hf2-starship-event-meteoroid-asks-for-card
  title: A meteoroid asks for the card
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: meteoroid, stated_affected: true}}
  expect: {verdict: needs-facts, cites: [24.7B], asks: card}
- id: hf2-bail-out-badges-less-age-give-re
  title: Badges less age give re-rolls
  move: {ruleset: hf2, action: bail-out, with: [interstellar], facts: {plight: drogue-crash, badges: 3, age: 2, rolls: [2, 6], stated_survives: true}}
  expect: {verdict: legal, cites: [24.8D], figures: {rerolls: 1}, says: "Does the passenger survive: yes, as stated"}
- id: hf2-bail-out-no-escape-from-accident
  title: No escape from an accident
  move: {ruleset: hf2, action: bail-out, with: [interstellar], facts: {plight: drogue-crash, escapes_accident: true}}
  expect: {verdict: illegal, cites: [24.8D]}
- id: hf2-r2-39
  title: A bail-out's re-roll turns on badges
  move:
    ruleset: hf2
    action: bail-out
    with: [interstellar]
    facts: {plight: stopped-at-a-world, age: 3, rolls: [4], politics: purple, stated_rerolls: 1}
  expect: {verdict: needs-facts, cites: [24.8D]}
- id: hf2-claimed-re-rolls-have-the-badges-asked
  title: Claimed re-rolls have the badges asked
  move: {ruleset: hf2, action: mutiny, with: [interstellar], facts: {stated_rerolls: 2, politics: green, colonist_color: red}}
  expect: {verdict: needs-facts, cites: [24.4B], asks: badges}
- id: hf2-a-beehives-shield-failure-has-the-bernal-asked
  title: A beehive's shield failure has the Bernal asked
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: em-shield-fail, beehive: true, card: generator, stated_affected: true}}
  expect: {verdict: needs-facts, cites: [24.7B], asks: bernal_aboard}
