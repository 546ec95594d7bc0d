# Model-written cases.
- id: hf4-find-bloc-purple-starts-loyalist
  title: Purple starts Loyalist
  move: {ruleset: hf4, action: find-bloc, facts: {player: purple}}
  expect: {verdict: legal, cites: [3B2c, 3Cb, 3C3a], figures: {bloc: loyalist}}
- id: hf4-find-bloc-a-defector
  title: A defector
  move: {ruleset: hf4, action: find-bloc, facts: {player: red, defection: forced, opponent: green, stated_enemies: true}}
  expect: {verdict: legal, says: "You are enemies: yes, as stated", cites: [3Cc], figures: {bloc: loyalist, enemies: true}}
- id: hf4-find-bloc-no-second-extremist
  title: No second extremist
  move: {ruleset: hf4, action: find-bloc, facts: {new_extremist: true}}
  expect: {verdict: illegal, cites: [3B2b, 3B2a]}
- id: hf4-find-bloc-no-blocs-for-pirates
  title: No blocs for pirates
  move: {ruleset: hf4, action: find-bloc, with: [age-of-piracy], facts: {player: red}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-flip-propaganda-a-bare-chit
  title: A bare chit
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, extremist: false}}
  expect: {verdict: legal, cites: [3D9a, 3B3a, 3B3], says: flips one enemy chit}
- id: hf4-flip-propaganda-a-bare-chit-comes-first
  title: A bare chit comes first
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, extremist: true, bare_enemy_chits: 1}}
  expect: {verdict: illegal, cites: [3D9a], remedy: {extremist: false}}
- id: hf4-flip-propaganda-the-example-of-the-last-extremist
  title: The example of the last extremist
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, harm: damage, extremist: true, bare_enemy_chits: 0}}
  expect: {verdict: legal, cites: [3B2b]}
- id: hf4-flip-propaganda-anothers-extremist
  title: Another's extremist
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, extremist: true, bare_enemy_chits: 0, defeated_players_chit: false}}
  expect: {verdict: illegal, cites: [3D9a]}
- id: hf4-flip-propaganda-the-flip-is-compulsory
  title: The flip is compulsory
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, chits_flipped: 0}}
  expect: {verdict: illegal, cites: [3D9a]}
- id: hf4-flip-propaganda-not-for-a-defender
  title: Not for a defender
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, role: defender}}
  expect: {verdict: illegal, cites: [3D9]}
- id: hf4-flip-propaganda-no-flip-after-a-miss
  title: No flip after a miss
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, harm: nothing, chits_flipped: 0, extremist: true, bare_enemy_chits: 1}}
  expect: {verdict: legal, cites: [3D9]}
- id: hf4-flip-propaganda-by-a-vote
  title: By a vote
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: diplomacy, politics: peace, extremist: false}}
  expect: {verdict: legal, cites: [3B3b, 3B2d], says: lets you flip}
- id: hf4-flip-propaganda-not-an-extremist
  title: Not an extremist
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: diplomacy, politics: peace, extremist: true}}
  expect: {verdict: illegal, cites: [3B3b]}
- id: hf4-flip-propaganda-not-in-war
  title: Not in War
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: diplomacy, politics: war}}
  expect: {verdict: illegal, cites: [3B3b]}
- id: hf4-flip-propaganda-not-centrist
  title: Not centrist
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: diplomacy, politics: peace, ideology: centrist}}
  expect: {verdict: illegal, cites: [3B3b]}
- id: hf4-flip-propaganda-declining-is-always-allowed
  title: Declining is always allowed
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: diplomacy, politics: war, extremist: true, chits_flipped: 0}}
  expect: {verdict: legal, cites: [3B3]}
- id: hf4-defect-a-factory-is-lost
  title: A Factory is lost
  move: {ruleset: hf4, action: defect, facts: {has_extremist: true, uncolonized_factories: 1, stated_factories_forfeited: 0}}
  expect: {verdict: illegal, cites: [3B3c], figures: {factories_forfeited: 1}}
- id: hf4-defect-none-to-lose
  title: None to lose
  move: {ruleset: hf4, action: defect, facts: {has_extremist: true, uncolonized_factories: 0}}
  expect: {verdict: legal, cites: [3B3c], figures: {factories_forfeited: 0}}
- id: hf4-defect-a-surrender-loses-none
  title: A surrender loses none
  move: {ruleset: hf4, action: defect, facts: {forced: true, stated_factories_forfeited: 0}}
  expect: {verdict: legal, cites: [3B3c]}
- id: hf4-defect-only-once
  title: Only once
  move: {ruleset: hf4, action: defect, facts: {has_extremist: false}}
  expect: {verdict: illegal, cites: [3B2b]}
- id: hf4-defect-only-on-your-turn
  title: Only on your Turn
  move: {ruleset: hf4, action: defect, facts: {own_turn: false}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-defect-not-in-combat
  title: Not in combat
  move: {ruleset: hf4, action: defect, facts: {during_movement: true}}
  expect: {verdict: illegal, cites: [3D8a]}
- id: hf4-defect-not-to-an-ally
  title: Not to an ally
  move: {ruleset: hf4, action: defect, facts: {recipient: ally}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-defect-the-example-of-capitulation
  title: The example of capitulation
  move: {ruleset: hf4, action: defect, facts: {has_extremist: true, last_of_bloc: true, stated_war_ends: true}}
  expect: {verdict: legal, says: "The War ends: yes, as stated", cites: [3F4], figures: {war_ends: true}}
- id: hf4-cross-republic-flip
  title: A Space Republic has no propaganda to flip
  move: {ruleset: hf4, action: flip-propaganda,
    facts: {politics: space-republic, cause: diplomacy, extremist: false}}
  expect: {verdict: illegal, cites: ["3F5a"]}
- id: hf4-cross-variant-defect
  title: Nobody defects without extremists
  move: {ruleset: hf4, action: defect, with: [modified-future-wars],
    facts: {uncolonized_factories: 0}}
  expect: {verdict: illegal, cites: ["3Ae"]}
- id: hf4-grounds-no-diplomacy
  title: A diplomatic flip may be declined
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: diplomacy, chits_flipped: 0}}
  expect: {verdict: legal, cites: [3B3b], says: never forces}
- id: hf4-grounds-last-chit
  title: The last enemy chit may be an extremist's
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, extremist: true, bare_enemy_chits: 0}}
  expect: {verdict: legal, cites: [3D9a, 3B2b], says: flips one enemy chit}
- id: hf4-035
  title: A Factory is owed
  move: {ruleset: hf4, action: defect, facts: {politics: war, has_extremist: true, uncolonized_factories: 1, stated_factories_forfeited: 0}}
  expect: {verdict: illegal, cites: [3B3c], figures: {factories_forfeited: 1}}
- id: hf4-069
  title: The bare chit first
  move: {ruleset: hf4, action: flip-propaganda, facts: {politics: war, cause: attack, harm: damage, ideology: unity, extremist: true, bare_enemy_chits: 1}}
  expect: {verdict: illegal, cites: [3D9a]}
- id: hf4-r1-09
  title: Diplomacy leaves an extremist's chit alone
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: peace, cause: diplomacy, ideology: honor, extremist: true, law_moved_there: true}
  expect: {verdict: illegal, cites: ["3B3b"]}
- id: hf4-r1-10
  title: A defector keeps colonized Factories
  move:
    ruleset: hf4
    action: defect
    facts: {politics: war, has_extremist: true, uncolonized_factories: 0, stated_factories_forfeited: 0}
  expect: {verdict: legal, cites: ["3B3c"]}
- id: hf4-r1-35
  title: A bare chit flips before an extremist's
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: war, cause: attack, ideology: unity, extremist: true, bare_enemy_chits: 1,
      defeated_players_chit: true}
  expect: {verdict: illegal, cites: ["3D9a|3B3a"]}
- id: hf4-r2-36
  title: With no bare chit left, the defeated player's extremist is flipped
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: war, cause: attack, extremist: yes, bare_enemy_chits: 0, defeated_players_chit: yes,
            ideology: unity}
  expect: {verdict: legal, cites: ["3D9a|3B3a"]}
- id: hf4-r3-06
  title: Diplomacy leaves an extremist's chit alone
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: peace, cause: diplomacy, ideology: honor, extremist: true, law_moved_there: true}
  expect: {verdict: illegal, cites: ["3B3b"]}
- id: hf4-r3-07
  title: A defector with only colonized Factories keeps them
  move:
    ruleset: hf4
    action: defect
    facts: {politics: war, has_extremist: true, own_turn: true, uncolonized_factories: 0, stated_factories_forfeited: 0}
  expect: {verdict: legal, cites: ["3B3c"]}
- id: hf4-r3-27
  title: A defender flips no chit
  move:
    ruleset: hf4
    action: flip-propaganda
    facts: {politics: war, cause: attack, role: defender, harm: decommission, extremist: false, enemy_chit: true}
  expect: {verdict: illegal, cites: ["3D9|3D9a"]}
- id: hf4-centrist-chit-by-attack
  title: An attack flips a centrist chit, which does not exist
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: attack, politics: war, ideology: centrist, extremist: false, harm: damage}}
  expect: {verdict: illegal, cites: [3A2f]}
- id: hf4-defect-mid-move
  title: Nobody defects in mid-move
  move: {ruleset: hf4, action: defect, facts: {has_extremist: true, during_movement: true}}
  expect: {verdict: illegal, cites: [H1c]}
- id: hf4-forced-defection-in-peace
  title: No attack forces a defection in peace
  move: {ruleset: hf4, action: defect, facts: {politics: peace, forced: true}}
  expect: {verdict: illegal, cites: [3B3a]}
- id: hf4-flip-propaganda-with-no-bare-chit-left-an-extremists-is-flipped
  title: With no bare chit left, an extremist's is flipped
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: attack, politics: war, extremist: false, bare_enemy_chits: 0}}
  expect: {verdict: illegal, cites: [3D9a]}
- id: hf4-flip-propaganda-diplomacy-ends-the-moment-anarchy-begins
  title: Diplomacy ends the moment Anarchy begins
  move: {ruleset: hf4, action: flip-propaganda, facts: {cause: diplomacy, politics: anarchy, began_this_turn: true, extremist: false}}
  expect: {verdict: illegal, cites: [3B3b]}
