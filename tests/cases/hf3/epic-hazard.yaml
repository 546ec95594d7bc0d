# Model-written cases from the book.
- id: hf3-epic-hazard-only-six-succeeds
  title: Only a six succeeds
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, roll: 6, factory_letters: 3}}
  expect: {verdict: legal, cites: [P1.4, I17, P1.5], figures: {odds: 1/6, success: true}, says: An Epic Hazard takes an operation}
- id: hf3-epic-hazard-five-disaster
  title: A five is a disaster
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, roll: 5, comet_claims: 1, comet_science_dirtside: true}}
  expect: {verdict: legal, cites: [P1.5.2], figures: {success: false}}
- id: hf3-epic-hazard-four-letters-improve-odds
  title: Four letters improve the odds
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, roll: 2, factory_letters: 4, stated_success: true}}
  expect: {verdict: legal, cites: [P1.5.1], figures: {odds: 5/6}, says: A TNO Lab}
- id: hf3-epic-hazard-two-comets-improve-odds
  title: Two comets improve the odds
  move: {ruleset: hf3, action: epic-hazard, facts: {roll: 1, comet_claims: 2, comet_science_dirtside: true, stated_success: true}}
  expect: {verdict: illegal, cites: [P1.5], figures: {odds: 5/6}}
- id: hf3-epic-hazard-any-specialty-will-do
  title: Any specialty will do
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, crew_specialties: [finance]}}
  expect: {verdict: legal, cites: [P1.4.1]}
- id: hf3-epic-hazard-unless-future-names-one
  title: Unless the Future names one
  move: {ruleset: hf3, action: epic-hazard, facts: {named_specialty: science, crew_specialties: [finance]}}
  expect: {verdict: illegal, cites: [I1.3]}
- id: hf3-epic-hazard-future-card-elsewhere
  title: The Future's card is elsewhere
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: false}}
  expect: {verdict: illegal, cites: [P1.4.2, I1.4.2]}
- id: hf3-epic-hazard-card-not-promoted
  title: The card is not promoted
  move: {ruleset: hf3, action: epic-hazard, facts: {promoted: false}}
  expect: {verdict: illegal, cites: [P1.1]}
- id: hf3-epic-hazard-card-not-operational
  title: The card is not operational
  move: {ruleset: hf3, action: epic-hazard, facts: {non_operational: true}}
  expect: {verdict: illegal, cites: [P1.4.2]}
- id: hf3-epic-hazard-colonist-need-not-operational
  title: A Colonist need not be operational
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, non_operational: true, colonist_future: true}}
  expect: {verdict: legal, cites: [P1.1], says: A Colonist's Future can be used}
- id: hf3-epic-hazard-not-by-remote-control
  title: Not by remote control
  move: {ruleset: hf3, action: epic-hazard, facts: {performer_elsewhere: true}}
  expect: {verdict: illegal, cites: [P1.4.3, I1.4.2]}
- id: hf3-epic-hazard-condition-outstanding
  title: A condition is outstanding
  move: {ruleset: hf3, action: epic-hazard, facts: {conditions_left: 1}}
  expect: {verdict: illegal, cites: [P1.4.4]}
- id: hf3-epic-hazard-no-star-left
  title: No Star is left
  move: {ruleset: hf3, action: epic-hazard, facts: {stars_left: 0}}
  expect: {verdict: illegal, cites: [P1.4.4, P1.3.1]}
- id: hf3-epic-hazard-second-future-kind
  title: A second Future of a kind
  move: {ruleset: hf3, action: epic-hazard, facts: {scored_same_kind: true}}
  expect: {verdict: illegal, cites: [P1.4.4, P1.3.2]}
- id: hf3-epic-hazard-two-futures-at-once
  title: Two Futures at once
  move: {ruleset: hf3, action: epic-hazard, facts: {futures_served: 2}}
  expect: {verdict: illegal, cites: [P1.4.5]}
- id: hf3-epic-hazard-paying-skip
  title: Paying to skip
  move: {ruleset: hf3, action: epic-hazard, facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [P1.5]}
- id: hf3-epic-hazard-not-without-endgame
  title: Not without the endgame
  move: {ruleset: hf3, action: epic-hazard, without: [endgame], facts: {}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-epic-hazard-comet-dirtside-raises-count-of-comets
  title: A comet Dirtside raises the count of comets
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, comet_science_dirtside: true, roll: 5, stated_success: true}}
  expect: {verdict: needs-facts, cites: [P1.5], asks: comet_claims}
- id: hf3-108
  title: Where the Future's card is
  move: {ruleset: hf3, action: epic-hazard, facts: {player: orange, performer: colonist, colonist_specialties: [science], wt: 5, stated_surcharge: 1}}
  expect: {verdict: needs-facts, cites: ["P1.4.2|I1.4.2"], asks: future_card_there}
- id: hf3-no-dirtside-improves-the-odds-without-bernals
  title: No Dirtside improves the odds without Bernals
  move: {ruleset: hf3, action: epic-hazard, without: [bernal], facts: {future_card_there: true, comet_science_dirtside: true, comet_claims: 2, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-two-comets-raise-the-better-odds
  title: Two comets raise the better odds
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, comet_claims: 2, roll: 3, stated_success: true}}
  expect: {verdict: needs-facts, cites: [P1.5], asks: comet_science_dirtside}
