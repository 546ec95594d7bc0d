# Figures from the other model-written cases, now claimed rightly: the ruling opens by upholding the claim.
- id: hf4-count-colonists-right-colonist-limit
  title: A right claim stands (Colonist limit)
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, colonists_in_play: 3, anchored_bernals: 1, unanchored_bernals: 1, promoted_unanchored: 1, stated_colonist_limit: 3}}
  expect: {verdict: legal, cites: [3A3g], says: 'Colonist limit: 3, as stated'}
- id: hf4-count-colonists-right-discards
  title: A right claim stands (Colonists to Discard)
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, colonists_in_play: 2, prisoners: 1, anchored_bernals: 1, stated_discards: 0}}
  expect: {verdict: legal, cites: [3F4f], says: 'Colonists to Discard: 0, as stated'}
- id: hf4-use-bank-right-place
  title: A right claim stands (The place)
  move: {ruleset: hf4, action: use-bank, facts: {home: home-bernal, stated_place: home-bernal}}
  expect: {verdict: legal, cites: [3A3j], says: 'The place: home-bernal, as stated'}
- id: hf4-use-gold-right-change
  title: A right claim stands (Change in Aqua)
  move: {ruleset: hf4, action: use-gold, facts: {use: pay, price: 7, stated_change: 3}}
  expect: {verdict: legal, cites: [3B5b], says: 'Change in Aqua: 3, as stated'}
- id: hf4-war-outbreak-right-total
  title: A right claim stands (Total)
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, roll: 6, seniority_disks: 3, stock_price: 8, stated_total: 9}}
  expect: {verdict: legal, cites: [3C1], says: 'Total: 9, as stated'}
- id: hf4-war-outbreak-right-chance
  title: A right claim stands (Chance of War)
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, seniority_disks: 5, stock_price: 4, stated_chance: 1}}
  expect: {verdict: legal, cites: [3C1], says: 'Chance of War: 1, as stated'}
- id: hf4-event-right-combat-optional
  title: A right claim stands (Combat is optional)
  move: {ruleset: hf4, action: event, facts: {event: war, stated_combat_optional: false}}
  expect: {verdict: legal, cites: [3C3], says: 'Combat is optional: no, as stated'}
- id: hf4-use-ability-right-profit
  title: A right claim stands (Profit in Aqua)
  move: {ruleset: hf4, action: use-ability, facts: {ability: home-profit, politics: war, home: et-home-bernal, stated_profit: 1}}
  expect: {verdict: legal, cites: [3F1d], says: 'Profit in Aqua: 1, as stated'}
- id: hf4-sabotage-right-bribe-cost
  title: A right claim stands (Cost in bribes)
  move: {ruleset: hf4, action: sabotage, facts: {politics: war, player: gray, opponent: yellow, kind: hazard, bribes: 1, bribe_paid: true, stated_bribe_cost: 1}}
  expect: {verdict: legal, cites: [3D1b], says: 'Cost in bribes: 1, as stated'}
- id: hf4-suborn-right-bribe-cost
  title: A right claim stands (Cost in bribes)
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, own: true, bribes: 1, stated_bribe_cost: 1}}
  expect: {verdict: legal, cites: [3D2b], says: 'Cost in bribes: 1, as stated'}
- id: hf4-pay-finao-right-cost
  title: A right claim stands (Cost in Aqua)
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, launcher_anchored: true, et_home_anchored: true, paid: 8}}
  expect: {verdict: legal, cites: [3D5e], says: 'Cost in Aqua: 8, as stated'}
- id: hf4-pay-finao-right-multiplier
  title: A right claim stands (Times the core cost)
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, launcher_anchored: true, et_home_anchored: true, stated_multiplier: 2}}
  expect: {verdict: legal, cites: [3D5e], says: 'Times the core cost: 2, as stated'}
- id: hf4-move-dropstone-right-strike-turn
  title: A right claim stands (Turn in which it can strike there)
  move: {ruleset: hf4, action: move-dropstone, facts: {origin: himalia-moonlet, zone: jupiter, turn: 2, stated_strike_turn: 2}}
  expect: {verdict: legal, cites: [3D7f], says: 'Turn in which it can strike there: 2, as stated'}
- id: hf4-combat-order-right-first
  title: A right claim stands (First to fire)
  move: {ruleset: hf4, action: combat-order, facts: {raygun: true, stated_first: attacker}}
  expect: {verdict: legal, cites: [3D8e], says: 'First to fire: attacker, as stated'}
- id: hf4-decommission-right-destination
  title: A right claim stands (The card)
  move: {ruleset: hf4, action: decommission, facts: {component: heavy-radiator, stated_destination: turns-to-light-side}}
  expect: {verdict: legal, cites: [3E2f], says: 'The card: turns-to-light-side, as stated'}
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
- id: hf4-claim-future-right-outbreak
  title: A right claim stands (War breaks out)
  move: {ruleset: hf4, action: claim-future, facts: {future: secession, stated_outbreak: true}}
  expect: {verdict: legal, cites: [3C2], says: 'War breaks out: yes, as stated'}
- id: hf4-claim-future-right-comet-busted
  title: A right claim stands (The comet is busted)
  move: {ruleset: hf4, action: claim-future, facts: {future: footfall, stated_comet_busted: true}}
  expect: {verdict: legal, cites: [3F2g], says: 'The comet is busted: yes, as stated'}
- id: hf4-claim-future-right-genocide
  title: A right claim stands (It is genocide)
  move: {ruleset: hf4, action: claim-future, facts: {future: footfall, stated_genocide: true}}
  expect: {verdict: legal, cites: [3F2g], says: 'It is genocide: yes, as stated'}
- id: hf4-break-tie-right-winner
  title: A right claim stands (Winner of the tie)
  move: {ruleset: hf4, action: break-tie, facts: {aqua: 2, gold_beads: 1, opponent_aqua: 11, stated_winner: you}}
  expect: {verdict: legal, cites: [3G1], says: 'Winner of the tie: you, as stated'}
- id: hf4-score-right-token-vp
  title: A right claim stands (Token VP)
  move: {ruleset: hf4, action: score, facts: {result: truce, factories: [{stock_price: 8}, {stock_price: 5, elevator: true}], claim_disks: 2, bribes: 3, stated_token_vp: 4}}
  expect: {verdict: legal, cites: [3G], says: 'Token VP: 4, as stated'}
- id: hf4-score-right-stock-vp
  title: A right claim stands (Stock price VP)
  move: {ruleset: hf4, action: score, facts: {result: truce, factories: [{stock_price: 8}, {stock_price: 5, elevator: true}], claim_disks: 2, bribes: 3, stated_stock_vp: 6}}
  expect: {verdict: legal, cites: [3G1], says: 'Stock price VP: 6, as stated'}
- id: hf4-score-right-colony-vp
  title: A right claim stands (Colony location VP)
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: freedom, factories: [{stock_price: 8, damaged: true}], colonies: [{location: astrobiology, damaged: true}], claim_disks: 1, stated_colony_vp: 1}}
  expect: {verdict: legal, cites: [3G1], says: 'Colony location VP: 1, as stated'}
- id: hf4-score-right-glory-vp
  title: A right claim stands (Glory VP)
  move: {ruleset: hf4, action: score, facts: {result: loyalist, printed_glory: 5, bribes: 2, own_delegates: 2, stated_glory_vp: 10}}
  expect: {verdict: legal, cites: [3G1], says: 'Glory VP: 10, as stated'}
- id: hf4-score-right-hydration-vp
  title: A right claim stands (Hydration and Home Bernal VP)
  move: {ruleset: hf4, action: score, facts: {result: war, home_bernal: true, dirtside_hydration: 3, promoted_cancer_hospital: true, colonies: [{location: bernal}], cycler_dirtsides: 2, future_vp: 12, stated_hydration_vp: 9}}
  expect: {verdict: legal, cites: [3G1], says: 'Hydration and Home Bernal VP: 9, as stated'}
- id: hf4-score-right-politics-vp
  title: A right claim stands (Politics VP)
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: unity, heroism_chits: 2, colonies: [{location: submarine}], stated_politics_vp: 3}}
  expect: {verdict: legal, cites: [3G1], says: 'Politics VP: 3, as stated'}
- id: hf4-score-right-bribe-vp
  title: A right claim stands (Bribe VP)
  move: {ruleset: hf4, action: score, facts: {result: loyalist, bribes: 3, stated_bribe_vp: 0}}
  expect: {verdict: legal, cites: [3G1], says: 'Bribe VP: 0, as stated'}
- id: hf4-score-right-bernal-vp
  title: A right claim stands (Bernal VP)
  move: {ruleset: hf4, action: score, facts: {result: war, home_bernal: true, dirtside_hydration: 3, promoted_cancer_hospital: true, colonies: [{location: bernal}], cycler_dirtsides: 2, future_vp: 12, stated_bernal_vp: 5}}
  expect: {verdict: legal, cites: [3G1], says: 'Bernal VP: 5, as stated'}
- id: hf4-score-right-bribe-total
  title: A right claim stands (Bribe VP with the Law's bonus)
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: individuality, bribes: 3, hazardous_tokens: 1, other_tokens: 1, stated_bribe_total: 6}}
  expect: {verdict: legal, cites: [3G1], says: 'Bribe VP with the Law''s bonus: 6, as stated'}
- id: hf4-score-right-vp
  title: A right claim stands (Total VP)
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: honor, claim_disks: 1, stated_vp: 1}}
  expect: {verdict: legal, cites: [3G1], says: 'Total VP: 1, as stated'}
