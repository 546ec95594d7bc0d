# Model-written cases.
- id: hf4-transfer-cargo-between-colocated-stacks
  title: Between Colocated Stacks
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true}}
  expect: {verdict: legal, cites: [G1]}
- id: hf4-transfer-cargo-not-across-spaces
  title: Not across Spaces
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: false}}
  expect: {verdict: illegal, cites: [G1]}
- id: hf4-transfer-cargo-where-the-stacks-are-is-asked
  title: Where the Stacks are is asked
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {}}
  expect: {verdict: needs-facts, cites: [G1], asks: colocated}
- id: hf4-transfer-cargo-not-out-of-turn
  title: Not out of Turn
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true, own_turn: false}}
  expect: {verdict: illegal, cites: [G, N3c]}
- id: hf4-transfer-cargo-not-during-an-operation
  title: Not during an Operation
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true, during_operation: true}}
  expect: {verdict: illegal, cites: [G]}
- id: hf4-transfer-cargo-fts-add-dry-mass
  title: FTs add Dry Mass
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true, dry_mass: 4, cargo_mass: 3, stated_dry_mass: 4}}
  expect: {verdict: illegal, cites: [G1a], figures: {dry_mass: 7}}
- id: hf4-transfer-cargo-a-glitch-spreads
  title: A Glitch spreads
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true, glitched: true, stated_both_glitched: false}}
  expect: {verdict: illegal, cites: [G1h]}
- id: hf4-transfer-cargo-it-is-a-glitch-trigger
  title: It is a Glitch Trigger
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true, glitched: true, stated_glitch_roll: false}}
  expect: {verdict: illegal, cites: [K2b]}
- id: hf4-transfer-cargo-not-from-an-unwilling-opponent
  title: Not from an unwilling opponent
  move: {ruleset: hf4, action: transfer-cargo, without: [module-1, module-2, module-3, futures],
    facts: {colocated: true, opponents_stack: true, permission: false}}
  expect: {verdict: illegal, cites: [N3]}
- id: hf4-dirt-refuel-any-amount
  title: Any amount
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: isru-card, dirt_thruster: true, tanks: 20}}
  expect: {verdict: legal, cites: [G1c]}
- id: hf4-dirt-refuel-a-crew-takes-one-tank
  title: A Crew takes one tank
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: isru-card, dirt_thruster: true, crew_thruster: true, tanks: 1}}
  expect: {verdict: legal, cites: [G1c]}
- id: hf4-dirt-refuel-and-not-two
  title: And not two
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: factory, dirt_thruster: true, crew_thruster: true, tanks: 2}}
  expect: {verdict: illegal, cites: [G1c], remedy: {tanks: 1}}
- id: hf4-dirt-refuel-not-for-a-water-thruster
  title: Not for a water thruster
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: factory, dirt_thruster: false}}
  expect: {verdict: illegal, cites: [G1c]}
- id: hf4-dirt-refuel-something-must-dig
  title: Something must dig
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: none}}
  expect: {verdict: illegal, cites: [G1c]}
- id: hf4-dirt-refuel-mooncable-gives-seven
  title: Mooncable gives seven
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: mooncable, privilege: mooncable, dirt_thruster: true, tanks: 7}}
  expect: {verdict: legal, cites: [N4c|B6a]}
- id: hf4-dirt-refuel-mooncable-gives-no-eighth
  title: Mooncable gives no eighth
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: mooncable, privilege: mooncable, dirt_thruster: true, tanks: 8}}
  expect: {verdict: illegal, cites: [N4c]}
- id: hf4-dirt-refuel-a-lent-mooncable
  title: A lent Mooncable
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: mooncable, privilege: taxes, mooncable_lent: true, dirt_thruster: true}}
  expect: {verdict: legal, cites: [N4c]}
- id: hf4-dirt-refuel-no-mooncable-in-anarchy
  title: No Mooncable in Anarchy
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures],
    facts: {dug_by: mooncable, privilege: mooncable, politics: anarchy}}
  expect: {verdict: illegal, cites: [B6a]}
- id: hf4-jettison-the-example-of-one-step
  title: The example of one step
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures],
    facts: {fuel_steps: 1, dry_mass: 7, wet_mass: 17/2, stated_wet_mass: 8}}
  expect: {verdict: legal, cites: [G1f]}
- id: hf4-jettison-no-more-than-is-aboard
  title: No more than is aboard
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures],
    facts: {fuel_steps: 4, fuel_aboard: 3}}
  expect: {verdict: illegal, cites: [G1f]}
- id: hf4-jettison-cargo-moves-both-chits
  title: Cargo moves both chits
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures],
    facts: {cargo_mass: 3, dry_mass: 7, wet_mass: 10}}
  expect: {verdict: legal, cites: [G1g], figures: {dry_mass: 4, wet_mass: 7}}
- id: hf4-jettison-no-more-cargo-than-there-is
  title: No more Cargo than there is
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures],
    facts: {cargo_mass: 8, dry_mass: 7}}
  expect: {verdict: illegal, cites: [G1g]}
- id: hf4-jettison-a-crew-overboard-is-a-felony
  title: A Crew overboard is a Felony
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures],
    facts: {what: cargo, kills_human: true}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-jettison-not-during-a-move
  title: Not during a move
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures],
    facts: {what: fuel, during_movement: true}}
  expect: {verdict: illegal, cites: [H1c]}
- id: hf4-convert-fuel-fts-into-fuel
  title: FTs into Fuel
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fts-to-fuel, amount: 2, dry_mass: 6, wet_mass: 8}}
  expect: {verdict: legal, cites: [G2a, G2, F2c, F3c], figures: {dry_mass: 4, wet_mass: 8}}
- id: hf4-convert-fuel-only-fts-that-are-aboard
  title: Only FTs that are aboard
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fts-to-fuel, amount: 3, fts: 2}}
  expect: {verdict: illegal, cites: [G2a]}
- id: hf4-convert-fuel-water-poured-into-dirt-is-dirt
  title: Water poured into dirt is dirt
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fts-to-fuel, grade: dirt, stated_grade: water}}
  expect: {verdict: illegal, cites: [F4d]}
- id: hf4-convert-fuel-fuel-into-fts
  title: Fuel into FTs
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fuel-to-fts, grade: water, amount: 2, dry_mass: 6, wet_mass: 8}}
  expect: {verdict: legal, cites: [G2b], figures: {dry_mass: 8}}
- id: hf4-convert-fuel-only-whole-tanks
  title: Only whole tanks
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fuel-to-fts, grade: water, amount: 3, dry_mass: 6, wet_mass: 17/2}}
  expect: {verdict: illegal, cites: [G2b]}
- id: hf4-convert-fuel-dirt-makes-no-fts
  title: Dirt makes no FTs
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fuel-to-fts, grade: dirt}}
  expect: {verdict: illegal, cites: [G2b]}
- id: hf4-convert-fuel-ground-cards-make-all-the-fuel-dirt
  title: Ground cards make all the Fuel dirt
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: cards-to-dirt, grade: water, stated_grade: dirt}}
  expect: {verdict: legal, cites: [G2c]}
- id: hf4-convert-fuel-half-a-radiator-needs-a-gray-chit
  title: Half a radiator needs a gray chit
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: cards-to-dirt, lightens_radiator: true, grade: water}}
  expect: {verdict: illegal, cites: [G2c]}
- id: hf4-convert-fuel-a-crew-is-no-fuel
  title: A Crew is no Fuel
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: cards-to-dirt, card: crew}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-build-colony-the-crew-settles
  title: The Crew settles
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: you}}}
  expect: {verdict: legal, cites: [G3, G3a, G3b]}
- id: hf4-build-colony-not-without-a-factory
  title: Not without a Factory
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: nobody}}}
  expect: {verdict: illegal, cites: [G3]}
- id: hf4-build-colony-not-a-second-dome
  title: Not a second dome
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: you, colony: true}}}
  expect: {verdict: illegal, cites: [G3]}
- id: hf4-build-colony-a-robonaut-is-no-settler
  title: A robonaut is no settler
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: robonaut, site: {factory: you}}}
  expect: {verdict: illegal, cites: [G3a]}
- id: hf4-build-colony-the-sungrazer-is-a-felony
  title: The sungrazer is a Felony
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: you, kreutz: true}}}
  expect: {verdict: illegal, cites: [G3a]}
- id: hf4-build-colony-the-sungrazer-in-anarchy
  title: The sungrazer in Anarchy
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: you, kreutz: true}, politics: anarchy}}
  expect: {verdict: legal, cites: [G3a|K2e]}
- id: hf4-build-colony-the-delegate-follows-the-card
  title: The delegate follows the card
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: you}, ideology: honor, delegate_into: unity}}
  expect: {verdict: illegal, cites: [G3c, O2c, B6b]}
- id: hf4-build-colony-a-colonist-is-replaced
  title: A Colonist is replaced
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-3, futures],
    facts: {card: colonist, site: {factory: you}}}
  expect: {verdict: legal, cites: [G3d]}
- id: hf4-build-colony-an-eighth-dome-is-a-stand-in
  title: An eighth dome is a stand-in
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures],
    facts: {card: crew, site: {factory: you}, domes_in_play: 7}}
  expect: {verdict: legal, cites: [B8]}
- id: hf4-claim-jump-the-example-at-encke
  title: The example at Encke
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: peace, privilege: felonious, human_present: true}}
  expect: {verdict: legal, cites: [G4, B6a]}
- id: hf4-claim-jump-not-against-a-factory
  title: Not against a Factory
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, site: {factory: opponent}}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-claim-jump-not-without-a-human
  title: Not without a Human
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, human_present: false}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-claim-jump-the-human-is-asked-for
  title: The Human is asked for
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy}}
  expect: {verdict: needs-facts, cites: [G4], asks: human_present}
- id: hf4-claim-jump-not-against-a-human
  title: Not against a Human
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, opposing_human: true}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-claim-jump-with-a-lent-privilege
  title: With a lent privilege
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: peace, felony_lent: true, human_present: true}}
  expect: {verdict: legal, cites: [N4b]}
- id: hf4-claim-jump-with-a-disk-from-another-claim
  title: With a disk from another Claim
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, human_present: true, claim_disk: another-claim}}
  expect: {verdict: legal, cites: [G4a]}
- id: hf4-claim-jump-not-with-a-factorys-disk
  title: Not with a Factory's disk
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, claim_disk: under-a-factory}}
  expect: {verdict: illegal, cites: [G4a]}
- id: hf4-claim-jump-luna-without-leave
  title: Luna without leave
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, human_present: true, site: {luna: true, claim: nobody}}}
  expect: {verdict: legal, cites: [G4b]}
- id: hf4-claim-jump-no-claim-to-jump
  title: No Claim to jump
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {politics: anarchy, site: {claim: nobody}}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-commit-felony-a-suicide-needs-nobody-else
  title: A suicide needs nobody else
  move: {ruleset: hf4, action: commit-felony, without: [module-1, module-2, module-3, futures],
    facts: {felony: suicide, politics: anarchy}}
  expect: {verdict: legal, cites: [K2e]}
- id: hf4-commit-felony-one-killing-in-a-turn
  title: One killing in a Turn
  move: {ruleset: hf4, action: commit-felony, without: [module-1, module-2, module-3, futures],
    facts: {felony: murder, politics: anarchy, killed_this_turn: true}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-commit-felony-a-colony-prevents-a-hijack
  title: A Colony prevents a hijack
  move: {ruleset: hf4, action: commit-felony, without: [module-1, module-2, module-3, futures],
    facts: {felony: hijack, politics: anarchy, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [N6a]}
- id: hf4-commit-felony-a-factory-guards-its-claim
  title: A Factory guards its Claim
  move: {ruleset: hf4, action: commit-felony, without: [module-1, module-2, module-3, futures],
    facts: {felony: claim-jump, politics: anarchy, factory_on_claim: true}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf4-commit-felony-a-colony-cannot-be-murdered
  title: A Colony cannot be murdered
  move: {ruleset: hf4, action: commit-felony, without: [module-1, module-2, module-3, futures],
    facts: {felony: murder, politics: anarchy, victim_is_colony: true}}
  expect: {verdict: illegal, cites: [G6b]}
- id: hf4-discard-a-hand-card
  title: A Hand card
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: hand-card}}
  expect: {verdict: legal, cites: [G6]}
- id: hf4-discard-not-for-money
  title: Not for money
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: hand-card, takes_aqua: true}}
  expect: {verdict: illegal, cites: [G6]}
- id: hf4-discard-never-the-crew
  title: Never the Crew
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: crew}}
  expect: {verdict: illegal, cites: [B6]}
- id: hf4-discard-a-factory
  title: A Factory
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: factory}}
  expect: {verdict: legal, cites: [G6a]}
- id: hf4-discard-not-the-disk-alone
  title: Not the disk alone
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: claim-disk, cube_stays: true}}
  expect: {verdict: illegal, cites: [G6a]}
- id: hf4-discard-not-under-a-dome
  title: Not under a dome
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: factory, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [G6b]}
- id: hf4-discard-not-the-sunspot-cube
  title: Not the Sunspot Cube
  move: {ruleset: hf4, action: discard, without: [module-1, module-2, module-3, futures],
    facts: {item: sunspot-cube}}
  expect: {verdict: illegal, cites: [I7f]}
- id: hf4-repair-glitch-the-example-at-a-colony
  title: The example at a Colony
  move: {ruleset: hf4, action: repair-glitch, without: [module-1, module-2, module-3, futures],
    facts: {repaired_by: colony}}
  expect: {verdict: legal, cites: [G7]}
- id: hf4-repair-glitch-not-by-a-robonaut
  title: Not by a robonaut
  move: {ruleset: hf4, action: repair-glitch, without: [module-1, module-2, module-3, futures],
    facts: {repaired_by: robot}}
  expect: {verdict: illegal, cites: [G7]}
- id: hf4-repair-glitch-scrum-reaches-anywhere
  title: Scrum reaches anywhere
  move: {ruleset: hf4, action: repair-glitch, without: [module-1, module-2, module-3, futures],
    facts: {repaired_by: none, privilege: scrum-troubleshooters}}
  expect: {verdict: legal, cites: [N4d]}
- id: hf4-repair-glitch-not-after-the-roll
  title: Not after the roll
  move: {ruleset: hf4, action: repair-glitch, without: [module-1, module-2, module-3, futures],
    facts: {repaired_by: none, scrum_lent: true, after_glitch_roll: true}}
  expect: {verdict: illegal, cites: [N4d]}
- id: hf4-repair-glitch-an-opponent-cannot-refuse
  title: An opponent cannot refuse
  move: {ruleset: hf4, action: repair-glitch, without: [module-1, module-2, module-3, futures],
    facts: {repaired_by: crew, opponents_human: true, withheld: true}}
  expect: {verdict: illegal, cites: [N8]}
- id: hf4-core-036
  title: Water in a dirt tank is lost
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures],
    facts: {conversion: fuel-to-fts, grade: dirt, amount: 3, dry_mass: 11, wet_mass: 17}}
  expect: {verdict: illegal, cites: ["G2b|F4c"]}
- id: hf4-core-109
  title: An enemy's Claim in War
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, futures],
    facts: {politics: war, bloc: independence, opponent_bloc: loyalist, human_present: true, opposing_human: false, felony_privilege: false, site: {claim: opponent, factory: nobody}, stated_bribe_cost: 0}}
  expect: {verdict: legal, cites: ["G4", "3A3a|3Da"]}
- id: hf4-claim-jump-anarchy-asked
  title: Anarchy is asked about
  move: {ruleset: hf4, action: claim-jump, without: [module-1, module-2, module-3, futures],
    facts: {human_present: true}}
  expect: {verdict: needs-facts, cites: [G4|B6a], asks: politics}
- id: hf4-jettison-one-murder-in-a-turn-by-jettison-too
  title: One murder in a Turn, by jettison too
  move: {ruleset: hf4, action: jettison, without: [module-1, module-2, module-3, futures], facts: {what: cargo, kills_human: true, privilege: felonious, murders: 1}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-convert-fuel-one-murder-in-a-turn-by-phileas-fogg-too
  title: One murder in a Turn, by Phileas Fogg too
  move: {ruleset: hf4, action: convert-fuel, without: [module-1, module-2, module-3, futures], facts: {conversion: cards-to-dirt, card: crew, privilege: felonious, murders: 1}}
  expect: {verdict: illegal, cites: [E7c]}
- id: hf4-build-colony-a-crews-delegate-is-optional
  title: A Crew's delegate is optional
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures], facts: {card: crew, site: {factory: you}, stated_delegates: 0}}
  expect: {verdict: legal, cites: [G3c]}
- id: hf4-build-colony-a-crew-brings-no-second-delegate
  title: A Crew brings no second delegate
  move: {ruleset: hf4, action: build-colony, without: [module-1, module-2, module-3, futures], facts: {card: crew, site: {factory: you}, stated_delegates: 2}}
  expect: {verdict: illegal, cites: [G3c]}
- id: hf4-dirt-refuel-seven-tanks-by-mooncable
  title: Seven tanks by Mooncable
  move: {ruleset: hf4, action: dirt-refuel, without: [module-1, module-2, module-3, futures], facts: {dug_by: mooncable, privilege: mooncable, dirt_thruster: true, tanks: 7}}
  expect: {verdict: legal, cites: [N4c], figures: {tanks_allowed: 7}}
