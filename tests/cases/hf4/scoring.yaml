# Model-written cases.
- id: hf4-score-a-truce
  title: A truce
  move: {ruleset: hf4, action: score, facts: {result: truce, factories: [{stock_price: 8}, {stock_price: 5, elevator: true}], claim_disks: 2, bribes: 3}}
  expect: {verdict: legal, cites: [3G1, 3G, 3B1b], figures: {stock_vp: 6, bribe_vp: 6, token_vp: 4, politics_vp: 0, vp: 16}}
- id: hf4-score-a-loyalist-victory
  title: A Loyalist victory
  move: {ruleset: hf4, action: score, facts: {result: loyalist, printed_glory: 5, bribes: 2, own_delegates: 2, stated_vp: 5}}
  expect: {verdict: illegal, cites: [3G1], figures: {glory_vp: 10, bribe_vp: 0, vp: 10}}
- id: hf4-score-individuality
  title: Individuality
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: individuality, bribes: 3, hazardous_tokens: 1, other_tokens: 1}}
  expect: {verdict: legal, cites: [3G1], figures: {bribe_total: 6, politics_vp: 4, vp: 8}}
- id: hf4-score-the-example-of-damage
  title: The example of damage
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: freedom, factories: [{stock_price: 8, damaged: true}], colonies: [{location: astrobiology, damaged: true}], claim_disks: 1}}
  expect: {verdict: legal, cites: [3E7g, 3E7c], figures: {token_vp: 1, stock_vp: 8, colony_vp: 1, vp: 10}}
- id: hf4-score-corrupt-delegates
  title: Corrupt delegates
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: equality, own_delegates: 3, corrupt_delegates: 1}}
  expect: {verdict: legal, cites: [3D2], figures: {vp: 4}}
- id: hf4-score-heroism-under-unity
  title: Heroism under unity
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: unity, heroism_chits: 2, colonies: [{location: submarine}]}}
  expect: {verdict: legal, cites: [3B1a], figures: {bribe_vp: 0, politics_vp: 3, vp: 6}}
- id: hf4-score-anothers-cube
  title: Another's cube
  move: {ruleset: hf4, action: score, facts: {result: loyalist, claim_disks: 1, factories: [{maverick: anothers-cube}]}}
  expect: {verdict: legal, cites: ["3E8"], figures: {vp: 1}}
- id: hf4-score-bernals
  title: Bernals
  move: {ruleset: hf4, action: score, facts: {result: war, home_bernal: true, dirtside_hydration: 3, promoted_cancer_hospital: true, colonies: [{location: bernal}], cycler_dirtsides: 2, future_vp: 12}}
  expect: {verdict: legal, cites: [3G1], figures: {hydration_vp: 9, bernal_vp: 5, vp: 29}}
- id: hf4-score-the-law-is-asked
  title: The Law is asked
  move: {ruleset: hf4, action: score, facts: {result: independence, claim_disks: 4}}
  expect: {verdict: needs-facts, cites: [3G1], asks: active_law}
- id: hf4-score-no-war-at-all
  title: No War at all
  move: {ruleset: hf4, action: score, facts: {result: no-war, bribes: 2, stated_bribe_vp: 2}}
  expect: {verdict: undecidable, cites: [3G1]}
- id: hf4-break-tie-gold-decides
  title: Gold decides
  move: {ruleset: hf4, action: break-tie, facts: {aqua: 2, gold_beads: 1, opponent_aqua: 11}}
  expect: {verdict: legal, cites: [3G1], figures: {winner: you, wealth: 12, opponent_wealth: 11}}
- id: hf4-break-tie-level-is-shared
  title: Level is shared
  move: {ruleset: hf4, action: break-tie, facts: {aqua: 10, opponent_aqua: 0, opponent_gold_beads: 1, stated_winner: you}}
  expect: {verdict: illegal, cites: [3G1], figures: {winner: shared}}
- id: hf4-cross-no-diplomats
  title: A dissolved assembly scores nothing for the SSO Diplomatic
  move: {ruleset: hf4, action: score,
    facts: {result: loyalist, sso_delegates: 2, stated_bernal_vp: 2}}
  expect: {verdict: illegal, cites: ["3G1"]}
- id: hf4-score-honor-counts-chits
  title: The honor Law asks how many chits the glory is
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: honor, printed_glory: 3, stated_vp: 5}}
  expect: {verdict: needs-facts, cites: ["3G1"], asks: glory_chits}
- id: hf4-score-honor-without-glory
  title: The honor Law gives nothing without glory
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: honor, claim_disks: 1}}
  expect: {verdict: legal, cites: ["3G1"], figures: {vp: 1}}
- id: hf4-score-modules-off
  title: No stars or elevators score without Modules 1 and 2
  move: {ruleset: hf4, action: score, without: [module-1, module-2], facts: {result: loyalist, factories: [{stock_price: 8, elevator: true}], future_vp: 12}}
  expect: {verdict: legal, cites: ["3G1"], figures: {vp: 9}}
- id: hf4-break-tie-no-gold
  title: No gold breaks a tie without Module 1
  move: {ruleset: hf4, action: break-tie, without: [module-1], facts: {aqua: 2, gold_beads: 1, opponent_aqua: 3}}
  expect: {verdict: legal, cites: ["3G1"], figures: {winner: opponent}}
- id: hf4-079
  title: A truce
  move: {ruleset: hf4, action: score, facts: {result: truce, bribes: 3, factories: [{stock_price: 5}, {stock_price: 5}], stated_bribe_vp: 6, stated_stock_vp: 4}}
  expect: {verdict: legal, cites: [3G1], figures: {bribe_vp: 6, stock_vp: 4}}
  figure_names: {stock_price_vp: stock_vp}
- id: hf4-080
  title: Bribes under the Loyalists
  move: {ruleset: hf4, action: score, facts: {result: loyalist, bribes: 3, stated_bribe_vp: 3}}
  expect: {verdict: illegal, cites: [3G1], figures: {bribe_vp: 0}}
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
- id: hf4-r2-01
  title: A Loyalist win doubles glory and voids bribes; a damaged Factory keeps its stock price
  move:
    ruleset: hf4
    action: score
    facts: {result: loyalist, claim_disks: 4, factories: [{stock_price: 8, damaged: yes}, {stock_price: 5},
            {stock_price: 5}], colonies: [{location: astrobiology}], other_tokens: 1, printed_glory: 3,
            bribes: 2, stated_vp: 33}
  expect: {verdict: legal, cites: ["3G1|3G", "3E7g|3G"], figures: {vp: 33}}
- id: hf4-r2-02
  title: A truce flattens stock prices and doubles bribes
  move:
    ruleset: hf4
    action: score
    facts: {result: truce, claim_disks: 3, factories: [{stock_price: 8}, {stock_price: 4}, {stock_price: 4}],
            own_delegates: 2, corrupt_delegates: 1, bribes: 3, printed_glory: 2, stated_vp: 31,
            stated_stock_vp: 16}
  expect: {verdict: illegal, cites: ["3G1|3G"], figures: {vp: 21}}
- id: hf4-r2-03
  title: Individuality scores hazards and bribes beside a doubled stock price
  move:
    ruleset: hf4
    action: score
    facts: {result: independence, active_law: individuality, claim_disks: 2, factories: [{stock_price: 8,
            elevator: yes}], own_delegates: 1, bribes: 2, hazardous_tokens: 2, stated_vp: 26}
  expect: {verdict: legal, cites: ["3G1"], figures: {vp: 26}}
- id: hf4-r2-04
  title: Equality passes over corrupt delegates
  move:
    ruleset: hf4
    action: score
    facts: {result: independence, active_law: equality, claim_disks: 2, factories: [], own_delegates: 5,
            corrupt_delegates: 2, bribes: 0, stated_vp: 10}
  expect: {verdict: illegal, cites: ["3G1", "3G|3D2"], figures: {vp: 8}}
- id: hf4-r2-05
  title: An Independence score waits for the final Law
  move:
    ruleset: hf4
    action: score
    facts: {result: independence, claim_disks: 3, factories: [{stock_price: 5}, {stock_price: 5}], own_delegates: 1,
            bribes: 1, stated_vp: 19}
  expect: {verdict: needs-facts, cites: ["3G1"]}
- id: hf4-r2-06
  title: Gold beads break the tie
  move:
    ruleset: hf4
    action: break-tie
    facts: {aqua: 23, opponent_aqua: 4, opponent_gold_beads: 2, stated_winner: you}
  expect: {verdict: illegal, cites: ["3G1"]}
- id: hf4-score-the-cancer-hospital-scores-no-stand-in-dome
  title: The Cancer Hospital scores no stand-in dome
  move: {ruleset: hf4, action: score, facts: {result: independence, active_law: centrist, promoted_cancer_hospital: true, colonies: [{stand_in: true}], stated_bernal_vp: 0}}
  expect: {verdict: legal, cites: [B8]}
- id: hf4-score-stars-are-left-out-without-futures
  title: Stars are left out without Futures
  move: {ruleset: hf4, action: score, without: [futures], facts: {result: independence, active_law: centrist, future_vp: 8, stated_vp: 0}}
  expect: {verdict: legal, cites: [A2d]}
