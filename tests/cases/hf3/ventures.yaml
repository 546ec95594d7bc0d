# Model-written cases from the book.
- id: hf3-claim-venture-three-m-claims-for-printing
  title: Three M claims for Printing
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-3d-printing, claims: 3, wt: 5, paid: 5}}
  expect: {verdict: legal, cites: [M2.2, M2.1, G9], figures: {cost: 5}, says: It takes claims on 3 M}
- id: hf3-claim-venture-three-c-claims-are-too-few
  title: Three C claims are too few
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-elevator, claim_letters: [C, C, C, S]}}
  expect: {verdict: illegal, cites: [M2.3]}
- id: hf3-claim-venture-four-c-claims-for-elevator
  title: Four C claims for the Elevator
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-elevator, claims: 4}}
  expect: {verdict: legal, cites: [M2.3], says: It takes claims on 4 C}
- id: hf3-claim-venture-two-s-claims-are-too-few
  title: Two S claims are too few
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-pharmacy, claims: 2}}
  expect: {verdict: illegal, cites: [M2.4]}
- id: hf3-claim-venture-lost-claims-still-count
  title: Lost claims still count
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 2, earlier_claims: 3}}
  expect: {verdict: legal, cites: [M2.5, M2.1], says: It takes claims on 3 V}
- id: hf3-claim-venture-only-first-can-have-it
  title: Only the first can have it
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 4, opponent_first: true}}
  expect: {verdict: illegal, cites: [M2.1]}
- id: hf3-claim-venture-it-costs-five
  title: It costs five
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 3, wt: 4}}
  expect: {verdict: illegal, cites: [M2.1]}
- id: hf3-claim-venture-it-may-be-paid-for-later
  title: It may be paid for later
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 3, wt: 0, payment_deferred: true}}
  expect: {verdict: legal, cites: [M2.1], figures: {cost: 0}}
- id: hf3-venture-income-printing-pays-for-each-operation
  title: Printing pays for each operation
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-3d-printing], et_productions: 2, digital_swaps: 1, stated_income: 3}}
  expect: {verdict: legal, cites: [M2.2], says: Space 3D Printing pays 1 WT}
- id: hf3-venture-income-pharmacy-and-tourism-add-up
  title: Pharmacy and Tourism add up
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-pharmacy, space-tourism], researched: true, politics: start}}
  expect: {verdict: legal, cites: [M2.4, M2.5], figures: {income: 2}, says: Space Pharmacy pays 1 WT in}
- id: hf3-venture-income-pharmacy-pays-for-no-recruit
  title: Pharmacy pays for no Recruit
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-pharmacy], researched: false, stated_income: 1}}
  expect: {verdict: illegal, cites: [M2.4]}
- id: hf3-venture-income-tourism-stops-in-anarchy
  title: Tourism stops in Anarchy
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-tourism], politics: anarchy}}
  expect: {verdict: illegal, cites: [M2.5]}
- id: hf3-venture-income-unpaid-venture-gives-nothing
  title: An unpaid Venture gives nothing
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-tourism], unpaid: [space-tourism], stated_income: 1}}
  expect: {verdict: illegal, cites: [M2.1]}
- id: hf3-venture-income-they-pay-at-end-of-turn
  title: They pay at the end of the turn
  move: {ruleset: hf3, action: venture-income, facts: {end_of_turn: false}}
  expect: {verdict: illegal, cites: [M2]}
- id: hf3-venture-income-yellow-abilities-are-open
  title: The yellow abilities are open
  move: {ruleset: hf3, action: venture-income, without: [endgame], facts: {ventures: [space-tourism]}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-use-elevator-owner-rides
  title: The owner rides
  move: {ruleset: hf3, action: use-elevator, facts: {use: cross-as-a-free-action, owner: you}}
  expect: {verdict: legal, cites: [M2.3], says: The owner may treat an elevator's}
- id: hf3-use-elevator-nobody-else-does
  title: Nobody else does
  move: {ruleset: hf3, action: use-elevator, facts: {use: cross-during-a-move, owner: opponent}}
  expect: {verdict: illegal, cites: [M2.3]}
- id: hf3-use-elevator-debris-reaches-l2
  title: The debris reaches L2
  move: {ruleset: hf3, action: use-elevator, facts: {use: keep-l2-out-of-a-pad-explosion, owner: you}}
  expect: {verdict: illegal, cites: [M2.3, L2.3]}
- id: hf3-claim-venture-lost-m-claims-still-count
  title: Lost M claims still count
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-3d-printing, claims: 0, earlier_claims: 3}}
  expect: {verdict: legal, cites: [M2.2, M2.1]}
- id: hf3-claim-venture-lost-c-claims-still-count
  title: Lost C claims still count
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-elevator, claims: 0, earlier_claims: 4}}
  expect: {verdict: legal, cites: [M2.3]}
- id: hf3-claim-venture-lost-s-claims-still-count
  title: Lost S claims still count
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-pharmacy, claims: 0, earlier_claims: 3}}
  expect: {verdict: legal, cites: [M2.4], says: It takes claims on 3 S}
- id: hf3-claim-venture-three-s-claims-for-pharmacy
  title: Three S claims for Pharmacy
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-pharmacy, claims: 3}}
  expect: {verdict: legal, cites: [M2.4]}
- id: hf3-claim-venture-three-v-claims-for-tourism
  title: Three V claims for Tourism
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 3}}
  expect: {verdict: legal, cites: [M2.5]}
- id: hf3-use-elevator-yellow-side-may-have-another-ability
  title: The yellow side may have another ability
  move: {ruleset: hf3, action: use-elevator, without: [endgame], facts: {use: cross-as-a-free-action, owner: you}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-claim-venture-card-set-aside-is-said-to-wait
  title: A card set aside is said to wait
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 3, payment_deferred: true, wt: 2}}
  expect: {verdict: legal, cites: [M2.1], says: gives nothing until you pay}
- id: hf3-venture-income-dry-turn-is-explained
  title: A dry turn is explained
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-tourism], politics: anarchy}}
  expect: {verdict: illegal, cites: [M2.5], says: does not pay in Anarchy or War}
- id: hf3-venture-income-no-swap-is-paid-without-freighters
  title: No swap is paid without Freighters
  move: {ruleset: hf3, action: venture-income, without: [freighter], facts: {ventures: [space-3d-printing], et_productions: 0, digital_swaps: 1}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-corner-printing-no-swaps
  title: 3D Printing pays for ET Production with no Freighters in the game
  move: {ruleset: hf3, action: venture-income, without: [freighter], facts: {ventures: [space-3d-printing], et_productions: 1, digital_swaps: 0}}
  expect: {verdict: legal, cites: [M2.2], figures: {income: 1}}
- id: hf3-r2-30
  title: A Venture is paid for after a claim is lost
  move:
    ruleset: hf3
    action: claim-venture
    facts: {venture: space-pharmacy, claims: 2, earlier_claims: 3, opponent_first: false, wt: 5, paid: 5}
  expect: {verdict: legal, cites: [M2.1], figures: {cost: 5}}
- id: hf3-r3-30
  title: A Venture outlives the claim that earned it
  move:
    ruleset: hf3
    action: claim-venture
    facts: {venture: space-pharmacy, claims: 2, earlier_claims: 3, wt: 5}
  expect: {verdict: legal, cites: [M2.1], figures: {cost: 5}}
- id: hf3-ffts-open-the-check-of-the-price
  title: FFTs open the check of the price
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 3, home_ffts: 2}}
  expect: {verdict: needs-facts, cites: [M2.1], asks: wt}
