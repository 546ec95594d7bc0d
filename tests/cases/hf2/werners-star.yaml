# Model-written moves for: age-colonist, werner-operation, win-werners-star.

- id: hf2-age-colonist-roll-equal-to-new-age
  title: A roll equal to the new age survives
  move: {ruleset: hf2, action: age-colonist, with: [werners-star], facts: {cause: senility-threshold, age: 2, roll: 3, stated_survives: true}}
  expect: {verdict: legal, cites: [22.4A], figures: {age: 3}, says: "Does the human survive: yes, as stated"}
- id: hf2-age-colonist-roll-below-it-kills
  title: A roll below it kills
  move: {ruleset: hf2, action: age-colonist, with: [werners-star], facts: {cause: failed-radiation-roll, age: 2, roll: 2, stated_survives: true}}
  expect: {verdict: illegal, cites: [22.4A], figures: {destination: out-of-play}}
- id: hf2-r2-30
  title: In Werner's Star radiation ages a human
  move:
    ruleset: hf2
    action: age-colonist
    with: [werners-star]
    facts: {cause: failed-radiation-roll, age: 2, roll: 3, stated_age: 3, stated_survives: true}
  expect: {verdict: legal, cites: [22.4A]}
- id: hf2-werner-operation-self-promotion-needs-less-than
  title: Self-promotion needs less than the age
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 3, operation: self-promotion, roll: 3, stated_success: false}}
  expect: {verdict: legal, cites: [22.4A], figures: {cost: 1, age: 3}, says: "Does the attempt succeed: no, as stated"}
- id: hf2-werner-operation-parenthood-needs-more-than-age
  title: Parenthood needs more than the age
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 3, operation: parenthood, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [22.4A], figures: {cost: 3}}
- id: hf2-werner-operation-robots-are-sterile
  title: Robots are sterile
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 3, operation: parenthood, card: robot-colonist}}
  expect: {verdict: illegal, cites: [22.4A]}
- id: hf2-werner-operation-newborn-stays
  title: A newborn stays
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 0, operation: leave-bernal}}
  expect: {verdict: illegal, cites: [22.4A]}
- id: hf2-r1-27
  title: Parenthood turns on the parent's age
  move:
    ruleset: hf2
    action: werner-operation
    with: [werners-star]
    facts: {operation: parenthood, card: colonist, in_bernal: true, roll: 3, stated_success: true}
  expect: {verdict: needs-facts, cites: ["22.4A"], asks: age}
- id: hf2-r3-29
  title: A claimed child turns on the roll
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {operation: parenthood, age: 3, in_bernal: true, stated_success: true}}
  expect: {verdict: needs-facts, cites: ["22.4A"]}
- id: hf2-werner-operation-self-promotion-needs-its-wt
  title: Self-promotion needs its WT
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {operation: self-promotion, age: 3, wt: 0}}
  expect: {verdict: illegal, cites: [22.4A]}
- id: hf2-werner-operation-parenthood-takes-cards-operation
  title: Parenthood takes the card's operation
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {operation: parenthood, age: 2, already_operated: true}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-win-werners-star-four-disks-are-young-enough
  title: Four disks are young enough
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star], facts: {tw_future: true, age: 4}}
  expect: {verdict: legal, cites: [22.4B]}
- id: hf2-win-werners-star-five-are-too-old
  title: Five are too old
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star], facts: {tw_future: true, age: 5}}
  expect: {verdict: illegal, cites: [22.4B]}
- id: hf2-win-werners-star-son-may-win-it
  title: The son may win it
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star, interstellar], facts: {tw_future: false, son_arrived: true}}
  expect: {verdict: legal, cites: [22.4C]}
- id: hf2-win-werners-star-every-module-needed
  title: Every module is needed
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star], without: [bernal], facts: {tw_future: true, age: 3}}
  expect: {verdict: illegal, cites: ['22.4']}
- id: hf2-whether-werner-must-outlive-the-voyage-is-open
  title: Whether Werner must outlive the voyage is open
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star, interstellar], facts: {tw_future: false, age: 3, werner_lost: true, son_arrived: true}}
  expect: {verdict: undecidable, cites: [22.4C]}
