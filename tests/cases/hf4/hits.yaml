# Model-written cases.
- id: hf4-apply-hit-the-example-of-the-weak-zap
  title: The example of the weak zap
  move: {ruleset: hf4, action: apply-hit, facts: {effect: zap, fire_value: 6, rad_hardness: 6, stated_card_lost: true}}
  expect: {verdict: illegal, cites: [3E2f], figures: {card_lost: false}}
- id: hf4-apply-hit-the-example-of-the-strong-zap
  title: The example of the strong zap
  move: {ruleset: hf4, action: apply-hit, facts: {effect: zap, fire_value: 13, rad_hardness: 6, anchored_bernal: true}}
  expect: {verdict: legal, cites: [3E2f, 3E2m], figures: {card_lost: true, genocide: true}}
- id: hf4-apply-hit-one-card
  title: One card
  move: {ruleset: hf4, action: apply-hit, facts: {effect: zap, cards_zapped: 2}}
  expect: {verdict: illegal, cites: [3E2f]}
- id: hf4-apply-hit-the-example-of-the-overload
  title: The example of the overload
  move: {ruleset: hf4, action: apply-hit, facts: {effect: overload, fire_value: 3, glitch_dice: [3, 5, 6], rad_hardness: 6}}
  expect: {verdict: legal, cites: [3E2d], figures: {glitch_rolls: 3, card_lost: true}}
- id: hf4-apply-hit-rad-hardness-7-is-immune
  title: Rad-hardness 7 is immune
  move: {ruleset: hf4, action: apply-hit, facts: {effect: overload, rad_hardness: 7, stated_card_lost: true}}
  expect: {verdict: illegal, cites: [3E2d]}
- id: hf4-apply-hit-an-overload-places-no-glitch
  title: An overload places no Glitch
  move: {ruleset: hf4, action: apply-hit, facts: {effect: overload, stated_glitch_placed: true}}
  expect: {verdict: illegal, cites: [3E2d]}
- id: hf4-apply-hit-collateral
  title: Collateral
  move: {ruleset: hf4, action: apply-hit, facts: {effect: collateral, glitch_dice: [3], rad_hardness: 4}}
  expect: {verdict: legal, cites: [3E2i], figures: {glitch_rolls: 1, card_lost: false}}
- id: hf4-apply-hit-a-glitch
  title: A glitch
  move: {ruleset: hf4, action: apply-hit, facts: {effect: glitch}}
  expect: {verdict: legal, cites: [3E2h], figures: {glitch_placed: true}}
- id: hf4-apply-hit-a-loose-bernal
  title: A loose Bernal
  move: {ruleset: hf4, action: apply-hit, facts: {effect: unanchor, unanchored_bernal: true}}
  expect: {verdict: legal, cites: [3E9c, 3E2e], figures: {glitch_placed: true}}
- id: hf4-apply-hit-damage-twice
  title: Damage twice
  move: {ruleset: hf4, action: apply-hit, facts: {effect: damage, already_damaged: true, colony_on_factory: true, stated_factory: destroyed}}
  expect: {verdict: illegal, cites: ["3E7", 3E2g], figures: {factory: damaged, colony_lost: false}}
- id: hf4-apply-hit-destroy
  title: Destroy
  move: {ruleset: hf4, action: apply-hit, facts: {effect: destroy, colony_on_factory: true, last_of_type: true, stated_stock_price: 10}}
  expect: {verdict: legal, cites: [3E7b, 3E2j], figures: {factory: destroyed, genocide: true, stock_price: 10}}
- id: hf4-apply-hit-another-price-by-the-core
  title: Another price follows the Factories that are left
  move: {ruleset: hf4, action: apply-hit, facts: {effect: destroy, stated_stock_price: 8}}
  expect: {verdict: needs-facts, cites: [3E7b], asks: same_letter}
- id: hf4-apply-hit-capture
  title: Capture
  move: {ruleset: hf4, action: apply-hit, facts: {effect: capture, stated_track_adjusted: false, stated_tanks_seized: true}}
  expect: {verdict: legal, cites: [3E2k, 3E7a], figures: {factory: captured}}
- id: hf4-apply-hit-the-claim-stays
  title: The Claim stays
  move: {ruleset: hf4, action: apply-hit, facts: {effect: capture, takes_claim: true}}
  expect: {verdict: illegal, cites: ["3E8"]}
- id: hf4-apply-hit-no-destroying-under-water
  title: No destroying under water
  move: {ruleset: hf4, action: apply-hit, facts: {effect: destroy, submarine: true}}
  expect: {verdict: legal, cites: [3D8f], figures: {factory: unharmed}}
- id: hf4-apply-hit-no-capture-under-water
  title: No capture under water
  move: {ruleset: hf4, action: apply-hit, facts: {effect: capture, submarine: true}}
  expect: {verdict: legal, cites: [3D8f], figures: {factory: unharmed}}
- id: hf4-apply-hit-no-damage-under-water
  title: No damage under water
  move: {ruleset: hf4, action: apply-hit, facts: {effect: damage, submarine: true}}
  expect: {verdict: legal, cites: [3D8f], figures: {factory: unharmed}}
- id: hf4-apply-hit-an-exploding-world
  title: An exploding world
  move: {ruleset: hf4, action: apply-hit, facts: {effect: damage, frostline: true}}
  expect: {verdict: legal, cites: [3D7g], figures: {site_busted: true, factory: destroyed}}
- id: hf4-apply-hit-a-whole-comet
  title: A whole comet
  move: {ruleset: hf4, action: apply-hit, facts: {effect: destroy, comet: true}}
  expect: {verdict: legal, cites: [3F2g], figures: {site_busted: true}}
- id: hf4-apply-hit-an-elevator-falls
  title: An elevator falls
  move: {ruleset: hf4, action: apply-hit, facts: {effect: destroy, elevator: other-elevator}}
  expect: {verdict: legal, cites: [3E7i], figures: {elevator_lost: true}}
- id: hf4-apply-hit-not-at-earth
  title: Not at Earth
  move: {ruleset: hf4, action: apply-hit, facts: {effect: destroy, elevator: earth-elevator, stated_elevator_lost: true}}
  expect: {verdict: illegal, cites: [3E7i]}
- id: hf4-apply-hit-an-unanchored-dome-with-nowhere-to-go
  title: An unanchored dome with nowhere to go
  move: {ruleset: hf4, action: apply-hit, facts: {effect: unanchor, anchored_bernal: true, free_dirtsides: 0, stated_genocide: true}}
  expect: {verdict: legal, says: "It is genocide: yes, as stated", cites: [3E2m], figures: {genocide: true}}
- id: hf4-apply-hit-damage-takes-no-card
  title: Damage takes no card
  move: {ruleset: hf4, action: apply-hit, facts: {effect: damage, stated_card_lost: true}}
  expect: {verdict: illegal, cites: ["3E2"]}
- id: hf4-claim-victory-a-war-hero
  title: A war hero
  move: {ruleset: hf4, action: claim-victory, facts: {harm: damage, glory_stolen: 1}}
  expect: {verdict: legal, cites: [3D9, 3D9b], figures: {victorious: true}}
- id: hf4-claim-victory-two-chits
  title: Two chits
  move: {ruleset: hf4, action: claim-victory, facts: {harm: damage, glory_stolen: 2}}
  expect: {verdict: illegal, cites: [3D9b]}
- id: hf4-claim-victory-a-glitch-is-no-victory
  title: A glitch is no victory
  move: {ruleset: hf4, action: claim-victory, facts: {harm: glitch-only}}
  expect: {verdict: illegal, cites: [3D9]}
- id: hf4-claim-victory-prisoners-must-be-taken
  title: Prisoners must be taken
  move: {ruleset: hf4, action: claim-victory, facts: {harm: decommission, escape_thruster: false, takes_prisoners: false}}
  expect: {verdict: illegal, cites: [3D9c, 3D8i], figures: {prisoners: true}}
- id: hf4-claim-victory-not-if-they-can-flee
  title: Not if they can flee
  move: {ruleset: hf4, action: claim-victory, facts: {harm: decommission, escape_thruster: true, takes_prisoners: true}}
  expect: {verdict: illegal, cites: [3D9c]}
- id: hf4-handle-prisoners-a-parade
  title: A parade
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: parade}}
  expect: {verdict: legal, cites: [3D9c], figures: {vp: 2}}
- id: hf4-handle-prisoners-a-paraded-colonist-is-left-open
  title: A paraded Colonist is left open
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: parade, crew: false, stated_destination: owners-bank}}
  expect: {verdict: undecidable, cites: [3D9c]}
- id: hf4-handle-prisoners-no-work
  title: No work
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: put-to-work}}
  expect: {verdict: illegal, cites: [3D9d]}
- id: hf4-handle-prisoners-too-late
  title: Too late
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: parade, politics: space-republic}}
  expect: {verdict: illegal, cites: [3F4e]}
- id: hf4-handle-prisoners-release
  title: Release
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: release, politics: space-republic, crew: false}}
  expect: {verdict: legal, cites: [3F4e], figures: {destination: colonist-queue, vp: 0}}
- id: hf4-decommission-no-humans-by-choice
  title: No Humans by choice
  move: {ruleset: hf4, action: decommission, facts: {component: crew-or-colonist, voluntary: true}}
  expect: {verdict: illegal, cites: [3D8i]}
- id: hf4-decommission-a-heavy-radiator
  title: A heavy radiator
  move: {ruleset: hf4, action: decommission, facts: {component: heavy-radiator}}
  expect: {verdict: legal, cites: [3E2f], figures: {destination: turns-to-light-side}}
- id: hf4-decommission-fuel-is-saved
  title: Fuel is saved
  move: {ruleset: hf4, action: decommission, facts: {component: thruster, fuel_to_tanks: true}}
  expect: {verdict: legal, cites: [3E2i], says: turned into FTs}
- id: hf4-genocide-all-is-lost
  title: All is lost
  move: {ruleset: hf4, action: genocide, facts: {player: red, bribes: 2, own_delegates: 3, heroism_chits: 1}}
  expect: {verdict: legal, cites: [3E2m], figures: {bribes_lost: 2, delegates_lost: 3, heroism_lost: 1}}
- id: hf4-genocide-not-for-purple
  title: Not for Purple
  move: {ruleset: hf4, action: genocide, facts: {player: purple, bribes: 2, stated_bribes_lost: 0}}
  expect: {verdict: legal, cites: [3D6f], figures: {penalty: false}}
- id: hf4-genocide-the-extremist-stays
  title: The extremist stays
  move: {ruleset: hf4, action: genocide, facts: {loses_extremist: true}}
  expect: {verdict: illegal, cites: [3E2m]}
- id: hf4-cross-variant-victory
  title: No attack is victorious in a game without combat
  move: {ruleset: hf4, action: claim-victory, with: [modified-future-wars],
    facts: {harm: damage}}
  expect: {verdict: illegal, cites: ["3D9"]}
- id: hf4-cross-prisoners-glory
  title: Prisoners give up the glory that they carry
  move: {ruleset: hf4, action: handle-prisoners,
    facts: {treatment: hold, glory_left: true}}
  expect: {verdict: illegal, cites: ["3D9d"]}
- id: hf4-cross-execution
  title: Prisoners may be executed in War
  move: {ruleset: hf4, action: handle-prisoners,
    facts: {treatment: execute}}
  expect: {verdict: legal, cites: ["3A3a"]}
- id: hf4-grounds-war-hero
  title: A victor takes one glory chit
  move: {ruleset: hf4, action: claim-victory, facts: {harm: damage, glory_stolen: 1}}
  expect: {verdict: legal, cites: [3D9b], says: victorious attacker may take}
- id: hf4-grounds-prisoner-repair
  title: Prisoners repair a Glitch
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: repair-glitch}}
  expect: {verdict: legal, cites: [3D9d], says: repair a Glitch}
- id: hf4-grounds-prisoner-left
  title: Prisoners may be abandoned
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: abandon}}
  expect: {verdict: legal, cites: [3D9d], says: left behind}
- id: hf4-grounds-scuttle
  title: A survivor may be scuttled
  move: {ruleset: hf4, action: decommission, facts: {component: thruster, voluntary: true}}
  expect: {verdict: legal, cites: [3D8i], says: After a battle}
- id: hf4-071
  title: The thruster is asked
  move: {ruleset: hf4, action: claim-victory, facts: {politics: war, harm: decommission, takes_prisoners: true}}
  expect: {verdict: needs-facts, cites: [3D9c]}
- id: hf4-decommission-right-destination
  title: A right claim stands (The card)
  move: {ruleset: hf4, action: decommission, facts: {component: heavy-radiator, stated_destination: turns-to-light-side}}
  expect: {verdict: legal, cites: [3E2f], says: only turns to its light side}
- id: hf4-claim-victory-right-prisoners
  title: A right claim stands (Prisoners are taken)
  move: {ruleset: hf4, action: claim-victory, facts: {harm: decommission, escape_thruster: false, takes_prisoners: true}}
  expect: {verdict: legal, cites: [3D9c], says: 'Prisoners are taken: yes, as stated'}
- id: hf4-handle-prisoners-right-vp
  title: A right claim stands (VP for the chit)
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: parade, stated_vp: 2}}
  expect: {verdict: legal, cites: [3D9c], says: 'VP for the chit: 2, as stated'}
- id: hf4-handle-prisoners-right-destination
  title: A right claim stands (The card goes to)
  move: {ruleset: hf4, action: handle-prisoners, facts: {treatment: release, politics: space-republic, crew: false, stated_destination: colonist-queue}}
  expect: {verdict: legal, cites: [3F4e], says: 'The card goes to: colonist-queue, as stated'}
- id: hf4-apply-hit-right-card-lost
  title: A right claim stands (The card is lost)
  move: {ruleset: hf4, action: apply-hit, facts: {effect: zap, fire_value: 6, rad_hardness: 6, stated_card_lost: false}}
  expect: {verdict: legal, cites: [3E2f], says: 'The card is lost: no, as stated'}
- id: hf4-apply-hit-right-card-lost-2
  title: A right claim stands (The card is lost)
  move: {ruleset: hf4, action: apply-hit, facts: {effect: collateral, glitch_dice: [3], rad_hardness: 4, stated_card_lost: false}}
  expect: {verdict: legal, cites: [3E2d], says: 'The card is lost: no, as stated'}
- id: hf4-genocide-right-bribes-lost
  title: A right claim stands (Bribes lost)
  move: {ruleset: hf4, action: genocide, facts: {player: red, bribes: 2, own_delegates: 3, heroism_chits: 1, stated_bribes_lost: 2}}
  expect: {verdict: legal, cites: [3E2m], says: 'Bribes lost: 2, as stated'}
- id: hf4-genocide-right-delegates-lost
  title: A right claim stands (Delegates lost)
  move: {ruleset: hf4, action: genocide, facts: {player: red, bribes: 2, own_delegates: 3, heroism_chits: 1, stated_delegates_lost: 3}}
  expect: {verdict: legal, cites: [3E2m], says: 'Delegates lost: 3, as stated'}
- id: hf4-genocide-right-heroism-lost
  title: A right claim stands (Heroism chits lost)
  move: {ruleset: hf4, action: genocide, facts: {player: red, bribes: 2, own_delegates: 3, heroism_chits: 1, stated_heroism_lost: 1}}
  expect: {verdict: legal, cites: [3E2m], says: 'Heroism chits lost: 1, as stated'}
- id: hf4-r1-34
  title: A zap needs more than the rad-hardness
  move:
    ruleset: hf4
    action: apply-hit
    facts: {effect: zap, fire_value: 6, rad_hardness: 6, stated_card_lost: true}
  expect: {verdict: illegal, cites: ["3E2f"]}
- id: hf4-r2-37
  title: Prisoners turn on the thrusters that are left
  move:
    ruleset: hf4
    action: claim-victory
    facts: {politics: war, harm: decommission, takes_prisoners: yes, own_humans: yes, colocated: yes,
            enemy_humans: yes}
  expect: {verdict: needs-facts, cites: ["3D9c"]}
- id: hf4-fire-a-colony-among-the-occupants-falls-with-its-factory
  title: A Colony among the occupants falls with its Factory
  move: {ruleset: hf4, action: fire, facts: {weapon: buggy, target: site, occupants: [colony], roll: 9, isru: 4, stated_genocide: true}}
  expect: {verdict: legal, cites: [3E4c]}
