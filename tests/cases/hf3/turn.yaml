# Model-written cases from the book.
- id: hf3-take-turn-paying-right-total
  title: Paying the right total
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: boost, by: colonist}, {do: refuel, by: colonist}], paid: 3}}
  expect: {verdict: legal, cites: [I1.5], says: The extra operations cost 3 WT}
- id: hf3-take-turn-book-mixed-turn
  title: The book's mixed turn
  move: {ruleset: hf3, action: take-turn, facts: {steps: [boost, move-rocket, free-action, move-bernal, {do: prospect, by: colonist}], colonists: 1, wt: 1}}
  expect: {verdict: legal, cites: [F, I1.1, I1.2], figures: {cost: 1, operations: 2}, says: Your Crew and each Colonist in}
- id: hf3-take-turn-book-three-science-and-one
  title: The book's three science and one finance
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: research, by: colonist}, {do: prospect, by: colonist}, {do: promote, by: colonist}, {do: free-market, by: colonist}]}}
  expect: {verdict: legal, cites: [I1.5], figures: {cost: 7}}
- id: hf3-take-turn-income-counts-under-chosen-specialty
  title: Income counts under the chosen specialty
  move: {ruleset: hf3, action: take-turn, facts: {steps: [prospect, {do: prospect, by: colonist}, {do: income, by: colonist, specialty: science}], paid: 2}}
  expect: {verdict: illegal, cites: [I1.5], figures: {cost: 3}}
- id: hf3-take-turn-extra-operations-beyond-purse
  title: Extra operations beyond the purse
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: boost, by: colonist}, {do: refuel, by: colonist}], wt: 2}}
  expect: {verdict: illegal, cites: [I1.5]}
- id: hf3-take-turn-income-first-may-pay-for
  title: Income first may pay for the rest
  move: {ruleset: hf3, action: take-turn, facts: {steps: [income, {do: refuel, by: colonist}], wt: 0}}
  expect: {verdict: legal, cites: [F]}
- id: hf3-take-turn-income-cannot-pay-for-itself
  title: Income cannot pay for itself
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: income, by: colonist, specialty: finance}], wt: 0}}
  expect: {verdict: illegal, cites: [I1.5]}
- id: hf3-take-turn-rocket-moves-once
  title: The rocket moves once
  move: {ruleset: hf3, action: take-turn, facts: {steps: [move-rocket, income, move-rocket]}}
  expect: {verdict: illegal, cites: [F, H]}
- id: hf3-take-turn-two-mobile-factories-each-move
  title: Two Mobile Factories each move
  move: {ruleset: hf3, action: take-turn, facts: {steps: [move-mobile-factory, move-mobile-factory]}}
  expect: {verdict: legal, cites: [F], says: "Moves, operations and free actions may be taken in any order"}
- id: hf3-take-turn-one-mobile-factory-moves-twice
  title: One Mobile Factory moves twice
  move: {ruleset: hf3, action: take-turn, facts: {steps: [move-mobile-factory, {do: move-mobile-factory, again: true}]}}
  expect: {verdict: illegal, cites: [F]}
- id: hf3-take-turn-crew-operates-once
  title: The Crew operates once
  move: {ruleset: hf3, action: take-turn, facts: {steps: [income, boost]}}
  expect: {verdict: illegal, cites: [I1.2]}
- id: hf3-take-turn-more-operations-than-colonists
  title: More operations than Colonists
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: boost, by: colonist}, {do: refuel, by: colonist}], colonists: 1}}
  expect: {verdict: illegal, cites: [I1.2]}
- id: hf3-take-turn-research-and-recruit-together
  title: Research and Recruit together
  move: {ruleset: hf3, action: take-turn, facts: {steps: [research, {do: recruit, by: colonist}]}}
  expect: {verdict: illegal, cites: [I3.1, I1.1]}
- id: hf3-take-turn-only-last-player-moves-sunspot
  title: Only the last player moves the Sunspot
  move: {ruleset: hf3, action: take-turn, facts: {steps: [], moves_sunspot: true, last_player: false}}
  expect: {verdict: illegal, cites: [F, L]}
- id: hf3-take-turn-no-extras-without-colonists
  title: No extras without Colonists
  move: {ruleset: hf3, action: take-turn, without: [colonist], facts: {steps: [income, {do: boost, by: colonist}]}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-turn-income-falls-short
  title: Income does not pay for everything after it
  move: {ruleset: hf3, action: take-turn, facts: {wt: 0, steps: [income, {do: prospect, by: colonist},
    {do: promote, by: colonist}]}}
  expect: {verdict: illegal, cites: [I1.5]}
- id: hf3-turn-income-just-enough
  title: Income and 1 WT pay for two extra operations
  move: {ruleset: hf3, action: take-turn, facts: {wt: 1, steps: [income, {do: prospect, by: colonist},
    {do: promote, by: colonist}]}}
  expect: {verdict: legal, cites: [I1.5]}
- id: hf3-turn-boost-spends-the-surcharge
  title: A boost leaves nothing for the extra operation
  move: {ruleset: hf3, action: take-turn, facts: {wt: 4, steps: [{do: boost, spends: 4}, {do: prospect,
    by: colonist}]}}
  expect: {verdict: illegal, cites: [I1.5]}
- id: hf3-turn-sale-decides
  title: What a sale brings is asked when it decides
  move: {ruleset: hf3, action: take-turn, facts: {wt: 0, steps: [free-market, {do: prospect,
    by: colonist}]}}
  expect: {verdict: needs-facts, cites: [I1.5]}
- id: hf3-turn-swap-module-off
  title: A turn holds no Digital Swap without Freighters
  move: {ruleset: hf3, action: take-turn, without: [freighter], facts: {steps: [digital-swap]}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-corner-takings-just-pay
  title: Income earlier in the turn just pays for the extra operations
  move: {ruleset: hf3, action: take-turn, facts: {colonists: 2, wt: 1, steps: [income, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: science}]}}
  expect: {verdict: legal, cites: [I1.5], figures: {cost: 3}}
- id: hf3-001
  title: Three science and one finance operation
  move: {ruleset: hf3, action: take-turn, facts: {colonists: 4, wt: 7, paid: 7, steps: [income, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: science}, {do: other-operation, by: colonist, specialty: finance}]}}
  expect: {verdict: legal, cites: [I1.5], figures: {cost: 7}}
- id: hf3-the-crew-does-not-act-again
  title: The Crew does not act again
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: boost, again: true}]}}
  expect: {verdict: illegal, cites: [I1.2]}
- id: hf3-the-rocket-does-not-move-again
  title: The Rocket does not move again
  move: {ruleset: hf3, action: take-turn, facts: {steps: [{do: move-rocket, again: true}]}}
  expect: {verdict: illegal, cites: [F]}
