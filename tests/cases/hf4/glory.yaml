# Model-written cases.
- id: hf4-claim-glory-a-first-landing
  title: A first landing
  move: {ruleset: hf4, action: claim-glory, without: [module-1, module-2, module-3, futures],
    facts: {human_on_site: true, stated_face: low}}
  expect: {verdict: legal, cites: [G5, L, B3]}
- id: hf4-claim-glory-not-from-orbit
  title: Not from orbit
  move: {ruleset: hf4, action: claim-glory, without: [module-1, module-2, module-3, futures],
    facts: {human_on_site: false}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf4-claim-glory-not-where-humans-have-been
  title: Not where Humans have been
  move: {ruleset: hf4, action: claim-glory, without: [module-1, module-2, module-3, futures],
    facts: {human_on_site: true, visited_before: true}}
  expect: {verdict: illegal, cites: [L]}
- id: hf4-claim-glory-one-chit-at-a-time
  title: One chit at a time
  move: {ruleset: hf4, action: claim-glory, without: [module-1, module-2, module-3, futures],
    facts: {human_on_site: true, chits_carried: 1}}
  expect: {verdict: illegal, cites: [G5a]}
- id: hf4-bank-glory-a-parade
  title: A parade
  move: {ruleset: hf4, action: bank-glory, without: [module-1, module-2, module-3, futures],
    facts: {carrier: leo, stated_face: high}}
  expect: {verdict: legal, cites: [La]}
- id: hf4-bank-glory-a-tragedy
  title: A tragedy
  move: {ruleset: hf4, action: bank-glory, without: [module-1, module-2, module-3, futures],
    facts: {carrier: decommissioned, stated_face: low}}
  expect: {verdict: legal, cites: [Lb]}
- id: hf4-bank-glory-the-chit-is-kept
  title: The chit is kept
  move: {ruleset: hf4, action: bank-glory, without: [module-1, module-2, module-3, futures],
    facts: {carrier: decommissioned, chit_lost: true}}
  expect: {verdict: illegal, cites: [Lb]}
- id: hf4-bank-glory-no-parade-in-war
  title: No parade in War
  move: {ruleset: hf4, action: bank-glory, without: [module-3],
    facts: {carrier: leo, politics: war, stated_face: high}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-award-heroism-a-majority
  title: A majority
  move: {ruleset: hf4, action: award-heroism, without: [module-1, module-2, module-3, futures],
    facts: {votes_for: 2, votes_against: 1, nominates_self: true}}
  expect: {verdict: legal, cites: [Lc]}
- id: hf4-award-heroism-a-tie-goes-with-the-1st-player
  title: A tie goes with the 1st Player
  move: {ruleset: hf4, action: award-heroism, without: [module-1, module-2, module-3, futures],
    facts: {votes_for: 2, votes_against: 2, first_player_for: false}}
  expect: {verdict: illegal, cites: [Lc]}
- id: hf4-award-heroism-not-with-two-players
  title: Not with two players
  move: {ruleset: hf4, action: award-heroism, without: [module-1, module-2, module-3, futures],
    facts: {votes_for: 2, votes_against: 0}}
  expect: {verdict: illegal, cites: [Lc]}
- id: hf4-award-heroism-not-in-the-last-year
  title: Not in the last year
  move: {ruleset: hf4, action: award-heroism, without: [module-1, module-2, module-3, futures],
    facts: {last_year: true}}
  expect: {verdict: illegal, cites: [Lc]}
