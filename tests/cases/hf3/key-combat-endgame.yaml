# The key's entries on combat and the endgame, model-encoded.
- id: hf3-096
  title: No attack in LEO
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, operational: true, space: leo, opponent_has: stack, moves_later: false, earlier_combat: none}}
  expect: {verdict: illegal, cites: [J1.5]}
- id: hf3-097
  title: The interceptor is the Defender and fires first
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, interception: true, component: bernal, passage: exiting, earlier_combat: none, stated_first: you}}
  expect: {verdict: legal, cites: [J1.2, J2.1, J3|J2.9]}
- id: hf3-118
  title: No attack without the module
  move: {ruleset: hf3, action: declare-combat, without: [combat], facts: {politics: war, component: isru-card, operational: true, opponent_has: factory, moves_later: false}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-100
  title: Buggies drive through and destroy a refinery
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, on_site: true, net_thrust: 0, buggy_isru: [2, 3], opponent_thrust: 0, stated_check_thrust: 2, rad_hardness: 9, opposing_human: false, roll: 7, stated_outcome: decommissioned}}
  expect: {verdict: legal, cites: [J5.1.2.1, J5.2.1], figures: {check_thrust: 2}}
  figure_names: {net_thrust: check_thrust}
- id: hf3-105
  title: Time Vault with a TNO Lab
  move: {ruleset: hf3, action: claim-future, facts: {future: time-vault, performer: colonist, colonist_specialties: [science], at_bernal: true, neptune_dirtside: true, tno_lab: true, wt: 5, stated_surcharge: 1, roll: 2, stars_left: 4, highest_star: true}}
  expect: {verdict: legal, cites: [P1.5.1, P2.2], figures: {success_in_6: 5}}
- id: hf3-106
  title: A second Colonist Future
  move: {ruleset: hf3, action: claim-future, facts: {future: neo-mines, neo_claims: 3, scored_same_kind: true, stars_left: 3}}
  expect: {verdict: illegal, cites: [P1.3.2]}
- id: hf3-107
  title: What Footfall does is not in the book
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: false, turns_since: 12, tw_thruster: true, factory_removed: false}, site: {synodic_comet: true, factory: you}}}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-119
  title: The sixth factory triggers the end
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {call: end-is-triggered, players: 3, factories: 6, stated_rounds: 1, final_election: false}}
  expect: {verdict: legal, cites: [R7.1, R7], figures: {trigger: 6}}
  figure_names: {factories_needed: trigger}
