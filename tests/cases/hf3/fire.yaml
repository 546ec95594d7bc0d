# Model-written cases from the book.
- id: hf3-fire-raygun-may-fire
  title: A raygun may fire
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun}}
  expect: {verdict: legal, cites: [J3.1, J3], figures: {dice: 1}, says: Each raygun fires once at one}
- id: hf3-fire-beating-rad-hardness-destroys
  title: Beating the rad-hardness destroys
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5, rad_hardness: 4, stated_outcome: decommissioned}}
  expect: {verdict: legal, cites: [J3.1], figures: {odds: 1/3, roll_needed: 5, hit: true, losses: 1}, says: A total of 5 beats 4}
- id: hf3-fire-equalling-it-does-not
  title: Equalling it does not
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 4, rad_hardness: 4, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [J3.1], remedy: {stated_outcome: unharmed}}
- id: hf3-fire-hit-is-not-denied
  title: A hit is not denied
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 6, rad_hardness: 5, stated_hit: false}}
  expect: {verdict: illegal, cites: [J3.1]}
- id: hf3-fire-rad-hardness-is-asked
  title: The rad-hardness is asked
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: rad_hardness}
- id: hf3-fire-card-on-its-site-is-entrenched
  title: A card on its site is entrenched
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5, rad_hardness: 3, on_site: true, there_since_turn_began: true, stated_hit: true}}
  expect: {verdict: illegal, cites: [J2.5, J3.1], figures: {defense: 5}}
- id: hf3-fire-entrenchment-is-asked-on-site
  title: Entrenchment is asked on a site
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5, rad_hardness: 3, on_site: true, stated_hit: true}}
  expect: {verdict: needs-facts, cites: [J2.5], asks: there_since_turn_began}
- id: hf3-fire-no-entrenchment-in-orbit
  title: No entrenchment in orbit
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5, on_site: false, rad_hardness: 3, there_since_turn_began: true, stated_hit: true}}
  expect: {verdict: legal, cites: [J2.5], figures: {defense: 3}, says: A total of 5 beats 3}
- id: hf3-fire-mobile-factory-is-never-entrenched
  title: A Mobile Factory is never entrenched
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, target: mobile-factory, roll: 5, rad_hardness: 4, on_site: true, there_since_turn_began: true}}
  expect: {verdict: legal, cites: [J2.7, J2.5], figures: {defense: 4, outcome: decommissioned}}
- id: hf3-fire-one-die-cannot-hurt-factory
  title: One die cannot hurt a factory
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, target: factory, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [J3.1, J2.7]}
- id: hf3-fire-one-die-can-beat-five
  title: One die can beat five
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 5, stated_hit: true, stated_outcome: decommissioned}}
  expect: {verdict: legal, cites: [J3.1]}
- id: hf3-fire-one-die-cannot-show-seven
  title: One die cannot show seven
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 7, rad_hardness: 3}}
  expect: {verdict: illegal, cites: [J3.1]}
- id: hf3-fire-starship-rolls-two-dice
  title: A starship rolls two dice
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: starship-card, target: factory, roll: 9, factories: 2, stated_track: 10}}
  expect: {verdict: legal, cites: [J3.1, J2.7, J6.2], figures: {dice: 2, outcome: decommissioned}, says: A total of 9 beats 8}
- id: hf3-fire-miss-leaves-track
  title: A miss leaves the track
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, two_dice_card: true, target: factory, roll: 2, factories: 2, stated_track: 10}}
  expect: {verdict: illegal, cites: [J6.2]}
- id: hf3-fire-mobile-factory-rolls-one-die
  title: A Mobile Factory rolls one die
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: mobile-factory, two_dice_card: true, stated_dice: 2}}
  expect: {verdict: illegal, cites: [J3.1]}
- id: hf3-fire-no-raygun-at-colony
  title: No raygun at a colony
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, target: space-colony}}
  expect: {verdict: illegal, cites: [J3.1]}
- id: hf3-fire-one-target-for-raygun
  title: One target for a raygun
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, other_targets: [fft]}}
  expect: {verdict: illegal, cites: [J3.1]}
- id: hf3-fire-raygun-fires-once
  title: A raygun fires once
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, already_attacked: true}}
  expect: {verdict: illegal, cites: [J3, J2.2]}
- id: hf3-fire-attackers-raygun-waits
  title: The Attacker's raygun waits
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, ahead_of_defender: true}}
  expect: {verdict: illegal, cites: [J3, J2.1]}
- id: hf3-fire-card-that-lost-its-support-cannot-fire
  title: A card that lost its support cannot fire
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, operational: false}}
  expect: {verdict: illegal, cites: [J2.2]}
- id: hf3-fire-bernal-survives-hit
  title: A Bernal survives a hit
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, target: bernal, roll: 6, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [C3.3]}
- id: hf3-fire-heavy-radiator-flips
  title: A heavy radiator flips
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, target: heavy-radiator, roll: 6, rad_hardness: 2}}
  expect: {verdict: legal, cites: [C3.7], figures: {outcome: flipped-to-light}, says: A total of 6 beats 2}
- id: hf3-fire-soldier-caste-adds-two
  title: The Soldier Caste adds two
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, colonist: soldier-caste, roll: 3, rad_hardness: 4, stated_total: 5}}
  expect: {verdict: legal, cites: [Q2.11.20], figures: {hit: true, roll_needed: 3}}
- id: hf3-fire-survivalists-add-one
  title: The Survivalists add one
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, colonist: heavy-water-survivalists, roll: 3, rad_hardness: 4}}
  expect: {verdict: legal, cites: [Q2.11.11], figures: {total: 4, hit: false}, says: A total of 4 does not}
- id: hf3-fire-security-system-adds-one
  title: The Security System adds one
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, colonist: security-system, roll: 3, rad_hardness: 3}}
  expect: {verdict: legal, cites: [Q2.11.17], figures: {total: 4, hit: true}, says: A total of 4 beats 3}
- id: hf3-fire-no-shot-at-another-space
  title: No shot at another space
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, on_another_space: true}}
  expect: {verdict: illegal, cites: [J2.4]}
- id: hf3-fire-no-shot-at-third-player
  title: No shot at a third player
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, third_player: true}}
  expect: {verdict: illegal, cites: [J2.4]}
- id: hf3-fire-no-shot-at-claim
  title: No shot at a claim
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, target: claim-disk}}
  expect: {verdict: illegal, cites: [J2.4]}
- id: hf3-fire-card-needs-symbol
  title: A card needs the symbol
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, symbols: [buggy]}}
  expect: {verdict: illegal, cites: [J2.3]}
- id: hf3-fire-card-may-use-each-symbol
  title: A card may use each symbol
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, symbols: [raygun, missile], step: raygun}}
  expect: {verdict: legal, cites: [J2.3]}
- id: hf3-fire-raygun-keeps-to-its-step
  title: A raygun keeps to its step
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, step: missile}}
  expect: {verdict: illegal, cites: [J2.9]}
- id: hf3-fire-no-shot-in-peace
  title: No shot in peace
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, politics: anarchy}}
  expect: {verdict: illegal, cites: [J1.3]}
- id: hf3-fire-no-shot-without-module
  title: No shot without the module
  move: {ruleset: hf3, action: fire, without: [combat], facts: {weapon: raygun}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-fire-new-attica-limits-targets
  title: New Attica limits the targets
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, politics: start, new_attica: opponent, outside_attica_stack: true}}
  expect: {verdict: illegal, cites: [Q2.11.15]}
- id: hf3-fire-new-atticas-stack-may-fire
  title: New Attica's stack may fire
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, politics: start, new_attica: you, outside_attica_stack: false}}
  expect: {verdict: legal, cites: [J3.1]}
- id: hf3-fire-new-atticas-limits-in-war-are-open
  title: New Attica's limits in War are open
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, new_attica: you, outside_attica_stack: true}}
  expect: {verdict: undecidable, cites: [Q2.11.15]}
- id: hf3-fire-missile-may-fire
  title: A missile may fire
  move: {ruleset: hf3, action: fire, facts: {weapon: missile}}
  expect: {verdict: legal, cites: [J4.1, J4], figures: {dice: 2}, says: A missile makes one roll against}
- id: hf3-fire-one-roll-strikes-every-target
  title: One roll strikes every target
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 9, rad_hardness: 5, on_site: true, there_since_turn_began: true, other_targets: [factory, space-colony, {target: fft, there_since_turn_began: true}], stated_losses: 3}}
  expect: {verdict: legal, cites: [J4.1, J2.7, J2.6], steps: {4: {outcome: unharmed}}, says: A total of 9 beats 7}
- id: hf3-fire-eight-spares-factory
  title: An eight spares a factory
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 8, target: factory, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [J4.1, J2.7]}
- id: hf3-fire-another-stack-is-spared
  title: Another stack is spared
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 12, stack: another-stack, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [J4.1]}
- id: hf3-fire-freighter-is-always-struck
  title: The Freighter is always struck
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 12, target: freighter, rad_hardness: 6, stack: another-stack}}
  expect: {verdict: legal, cites: [J4.1], figures: {outcome: decommissioned}, says: A total of 12 beats 6}
- id: hf3-fire-towed-freighters-cargo-is-struck
  title: A towed Freighter's cargo is struck
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 7, rad_hardness: 6, stack: towed-with-it, stated_outcome: decommissioned}}
  expect: {verdict: legal, cites: [J2.8], says: A total of 7 beats 6}
- id: hf3-fire-one-stack-for-missile
  title: One stack for a missile
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, stacks_targeted: 2}}
  expect: {verdict: illegal, cites: [J4.1]}
- id: hf3-fire-no-separate-rolls
  title: No separate rolls
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, one_roll_for_all: false}}
  expect: {verdict: illegal, cites: [J4.1]}
- id: hf3-fire-missile-fires-once
  title: A missile fires once
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, already_attacked: true}}
  expect: {verdict: illegal, cites: [J4]}
- id: hf3-fire-attackers-missile-waits
  title: The Attacker's missile waits
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, ahead_of_defender: true}}
  expect: {verdict: illegal, cites: [J4]}
- id: hf3-fire-factory-has-no-missile
  title: A factory has no missile
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, component: factory}}
  expect: {verdict: illegal, cites: [J2.3]}
- id: hf3-fire-microfission-shields-rocket
  title: Microfission shields the Rocket
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 12, missile_shield: n-6li-microfission, in_rocket_stack: true, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [Q2.3.2]}
- id: hf3-fire-orion-shields-rocket
  title: Orion shields the Rocket
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 12, missile_shield: project-orion, in_rocket_stack: true}}
  expect: {verdict: legal, cites: [Q2.7.4], figures: {outcome: unharmed}, says: The target is in a shielded}
- id: hf3-fire-orion-shields-no-other-stack
  title: Orion shields no other stack
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 7, rad_hardness: 4, missile_shield: project-orion, in_rocket_stack: false}}
  expect: {verdict: legal, cites: [Q2.7.4], figures: {outcome: decommissioned}, says: A total of 7 beats 4}
- id: hf3-fire-dead-shield-does-nothing
  title: A dead shield does nothing
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 7, rad_hardness: 4, missile_shield: n-6li-microfission, shield_operational: false}}
  expect: {verdict: legal, cites: [Q2.3.2], figures: {outcome: decommissioned}}
- id: hf3-fire-winners-buggy-may-attack
  title: The winner's buggy may attack
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy}}
  expect: {verdict: legal, cites: [J5.2], says: The winner of the breakthrough check}
- id: hf3-fire-buggy-beats-six-with-no-human
  title: A buggy beats six with no human
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 7, opposing_human: false, rad_hardness: 9}}
  expect: {verdict: legal, cites: [J5.2.1], figures: {outcome: decommissioned, odds: 7/12}, says: A total of 7 beats 6}
- id: hf3-fire-human-raises-it-to-eight
  title: A human raises it to eight
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 8, opposing_human: true, stated_hit: true}}
  expect: {verdict: illegal, cites: [J5.2.1], figures: {defense: 8}}
- id: hf3-fire-buggy-steals-fft
  title: A buggy steals an FFT
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 7, opposing_human: false, target: fft}}
  expect: {verdict: legal, cites: [J5.2.1], figures: {outcome: stolen}}
- id: hf3-fire-card-guards-factory
  title: A card guards the factory
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: factory, opposing_cards: cards}}
  expect: {verdict: illegal, cites: [J5.2.1]}
- id: hf3-fire-ffts-do-not-guard-it
  title: FFTs do not guard it
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: factory, opposing_cards: only-ffts, roll: 7, opposing_human: false, stated_outcome: captured}}
  expect: {verdict: legal, cites: [J2.6, J5.3.2], says: FFTs do not guard a cube}
- id: hf3-fire-colony-falls-first
  title: The colony falls first
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: factory, opposing_cards: no-cards, roll: 9, colony_on_factory: true, stated_outcome: captured}}
  expect: {verdict: illegal, cites: [J5.3.1, J5.3.2], figures: {outcome: only-the-colony-captured}}
- id: hf3-fire-mobile-factory-is-captured
  title: A Mobile Factory is captured
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: mobile-factory, opposing_cards: no-cards, freighter_promoted: true, stated_outcome: captured}}
  expect: {verdict: legal, cites: [J5.3.3]}
- id: hf3-fire-that-needs-promoted-freighter
  title: That needs a promoted Freighter
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: mobile-factory, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [J5.3.3]}
- id: hf3-fire-capture-needs-pieces
  title: A capture needs pieces
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: factory, pieces_at_hand: false}}
  expect: {verdict: illegal, cites: [J5.3]}
- id: hf3-fire-no-buggy-attack-on-tie
  title: No buggy attack on a tie
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, check_won_by: nobody}}
  expect: {verdict: illegal, cites: [J5.1.3]}
- id: hf3-fire-only-nominated-stack-attacks
  title: Only the nominated stack attacks
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, in_nominated_stack: false}}
  expect: {verdict: illegal, cites: [J5.2]}
- id: hf3-fire-one-target-for-buggy
  title: One target for a buggy
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, other_targets: [fft]}}
  expect: {verdict: illegal, cites: [J5.2.1]}
- id: hf3-fire-fired-missile-is-not-kept
  title: A fired missile is not kept
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, missile_kept: true}}
  expect: {verdict: illegal, cites: [J4.2]}
- id: hf3-fire-fired-missile-is-spent
  title: A fired missile is spent
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, missile_kept: false}}
  expect: {verdict: legal, cites: [J4.2]}
- id: hf3-fire-tied-check-stops-buggy
  title: A tied check stops the buggy
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, net_thrust: 2, opponent_thrust: 2}}
  expect: {verdict: illegal, cites: [J5.1.3]}
- id: hf3-fire-fft-is-as-hard-as-factory
  title: An FFT is as hard as a factory
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, target: fft, roll: 9, stated_total: 9, stated_defense: 8, stated_hit: true}}
  expect: {verdict: legal, cites: [J2.6], figures: {roll_needed: 9, odds: 5/18}, says: A total of 9 beats 8}
- id: hf3-fire-two-dice-can-show-two
  title: Two dice can show two
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, target: factory, roll: 2, factories: 2}}
  expect: {verdict: legal, cites: [J4.1, J6.2], figures: {track: 8}, says: A total of 2 does not}
- id: hf3-fire-buggys-figures
  title: A buggy's figures
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 12, opposing_human: false, factories: 1}}
  expect: {verdict: legal, cites: [J5.2.1], figures: {dice: 2, total: 12, losses: 1, roll_needed: 7, track: 10}, says: A total of 12 beats 6}
- id: hf3-fire-buggy-can-roll-two
  title: A buggy can roll two
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 2, opposing_human: false}}
  expect: {verdict: legal, cites: [J5.2.1], figures: {hit: false}, says: A total of 2 does not}
- id: hf3-fire-raygun-can-roll-one
  title: A raygun can roll one
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 1, rad_hardness: 0}}
  expect: {verdict: legal, cites: [J3.1], figures: {hit: true}, says: A total of 1 beats 0}
- id: hf3-fire-card-that-stayed-put-raises-question-of-site
  title: A card that stayed put raises the question of a site
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5, rad_hardness: 3, there_since_turn_began: true, stated_outcome: decommissioned}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: on_site}
- id: hf3-fire-kill-claimed-against-rad-hardness-needs-its-roll
  title: A kill claimed against a rad-hardness needs its roll
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 3, stated_outcome: decommissioned}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: roll}
- id: hf3-fire-claimed-total-needs-its-roll
  title: A claimed total needs its roll
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 4, stated_total: 6}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: roll}
- id: hf3-fire-promoted-freighter-may-show-two-dice
  title: A promoted Freighter may show two dice
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: promoted-freighter, two_dice_card: true, roll: 9, rad_hardness: 4}}
  expect: {verdict: legal, cites: [J3.1], figures: {dice: 2}}
- id: hf3-fire-shield-over-towed-freighter-is-open
  title: The shield over a towed Freighter is open
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 9, rad_hardness: 5, missile_shield: project-orion, target: freighter, stack: towed-with-it, stated_outcome: decommissioned}}
  expect: {verdict: undecidable, cites: [J2.8]}
- id: hf3-fire-bare-factory-has-no-human
  title: A bare factory has no human
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 7, target: factory, opposing_cards: only-ffts, stated_outcome: captured}}
  expect: {verdict: legal, cites: [J5.3.2], figures: {defense: 6}}
- id: hf3-fire-human-on-bare-factory-is-its-colony
  title: A human on a bare factory is its colony
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 9, target: factory, opposing_cards: no-cards, opposing_human: true, stated_outcome: captured}}
  expect: {verdict: illegal, cites: [J5.3.1]}
- id: hf3-fire-buggy-ratings-raise-question-of-site
  title: Buggy ratings raise the question of a site
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, net_thrust: 0, buggy_isru: [2], opponent_thrust: 1}}
  expect: {verdict: needs-facts, cites: [J5.1.3], asks: on_site}
- id: hf3-fire-buggies-that-win-on-ground-need-no-thruster
  title: Buggies that win on the ground need no thruster
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, on_site: true, buggy_isru: [2], opponent_thrust: 1}}
  expect: {verdict: legal, cites: [J5.1.3]}
- id: hf3-fire-no-mobile-factory-fires-without-freighters
  title: No Mobile Factory fires without Freighters
  move: {ruleset: hf3, action: fire, without: [freighter], facts: {weapon: raygun, component: mobile-factory}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-corner-missile-spent
  title: A fired missile is given up
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, missile_kept: false}}
  expect: {verdict: legal, cites: [J4.2]}
- id: hf3-corner-six-can-hit
  title: One die can still beat rad-hardness 5
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 5, stated_hit: true}}
  expect: {verdict: needs-facts, asks: roll, cites: [J3.1], figures: {roll_needed: 6}}
- id: hf3-corner-buggy-ties
  title: A buggy whose ground speed only ties does not attack
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, on_site: true, buggy_isru: [2], net_thrust: 0, opponent_thrust: 2, target: card}}
  expect: {verdict: illegal, cites: [J5.1.3]}
- id: hf3-100
  title: Buggies drive through and destroy a refinery
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, on_site: true, net_thrust: 0, buggy_isru: [2, 3], opponent_thrust: 0, stated_check_thrust: 2, rad_hardness: 9, opposing_human: false, roll: 7, stated_outcome: decommissioned}}
  expect: {verdict: legal, cites: [J5.1.2.1, J5.2.1], figures: {check_thrust: 2}}
  figure_names: {net_thrust: check_thrust}
- id: hf3-r1-31
  title: A six does not beat an entrenched four
  move:
    ruleset: hf3
    action: fire
    facts: {politics: war, weapon: raygun, roll: 6, on_site: true, rad_hardness: 4,
      there_since_turn_began: true, stated_outcome: decommissioned}
  expect: {verdict: illegal, cites: [J2.5, J3.1], figures: {defense: 6}}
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
- id: hf3-r3-25
  title: Entrenchment turns away a 6
  move:
    ruleset: hf3
    action: fire
    facts: {weapon: raygun, roll: 6, on_site: true, rad_hardness: 4, there_since_turn_began: true,
      stated_outcome: decommissioned, politics: war}
  expect: {verdict: illegal, cites: [J2.5|J3.1]}
- id: hf3-r3-27
  title: No loose cube is captured without a promoted Freighter
  move:
    ruleset: hf3
    action: fire
    facts: {weapon: buggy, roll: 10, target: mobile-factory, check_won_by: you, opposing_cards: no-cards,
      opposing_human: false, freighter_promoted: false, stated_outcome: captured}
  expect: {verdict: illegal, cites: [J5.3.3]}
- id: hf3-fire-factory-bonus
  title: A factory gets no Colonist's bonus
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: factory, colonist: soldier-caste, roll: 3, rad_hardness: 4, stated_hit: true}}
  expect: {verdict: illegal, cites: [J3.1]}
- id: hf3-a-captured-dome-no-longer-guards-the-factory
  title: A captured dome no longer guards the factory
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, target: factory, opposing_cards: no-cards, colony_on_factory: true, opposing_human: false, roll: 7, stated_outcome: captured}}
  expect: {verdict: legal, cites: [J5.3.2]}
- id: hf3-a-factory-fights-on-a-site
  title: A factory fights on a site
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: factory, rad_hardness: 3, there_since_turn_began: true, roll: 5, stated_hit: true}}
  expect: {verdict: illegal, cites: [J2.5]}
- id: hf3-a-cube-needs-a-promoted-freighter-to-fire
  title: A cube needs a promoted Freighter to fire
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: mobile-factory, freighter_promoted: false, roll: 5, rad_hardness: 3}}
  expect: {verdict: illegal, cites: [J2.2]}
- id: hf3-a-missile-aimed-at-no-stack-spares-the-cards
  title: A missile aimed at no stack spares the cards
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, rad_hardness: 3, roll: 10, stacks_targeted: 0, stated_outcome: decommissioned}}
  expect: {verdict: illegal, cites: [J4.1]}
