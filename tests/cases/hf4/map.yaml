# Model-written cases.
- id: hf4-check-adjacency-adjacent-across-a-lander-burn
  title: Adjacent across a lander burn
  move: {ruleset: hf4, action: check-adjacency, facts: {between: lander-burns}}
  expect: {verdict: legal, cites: [B7]}
- id: hf4-check-adjacency-not-across-an-aerobrake
  title: Not across an aerobrake
  move: {ruleset: hf4, action: check-adjacency, facts: {between: aerobrake}}
  expect: {verdict: illegal, cites: [B7]}
- id: hf4-check-adjacency-not-along-a-buggy-road
  title: Not along a buggy road
  move: {ruleset: hf4, action: check-adjacency, facts: {between: buggy-road}}
  expect: {verdict: illegal, cites: [H9a]}
- id: hf4-drive-buggy-road-a-crew-is-driven
  title: A Crew is driven
  move: {ruleset: hf4, action: drive-buggy-road, facts: {rider: crew, has_buggy: true}}
  expect: {verdict: legal, cites: [H9b]}
- id: hf4-drive-buggy-road-no-buggy
  title: No buggy
  move: {ruleset: hf4, action: drive-buggy-road, facts: {rider: crew, has_buggy: false}}
  expect: {verdict: illegal, cites: [H9b, B7f]}
- id: hf4-drive-buggy-road-no-freight-by-road
  title: No freight by road
  move: {ruleset: hf4, action: drive-buggy-road, facts: {rider: other, has_buggy: true}}
  expect: {verdict: illegal, cites: [H9b]}
- id: hf4-drive-buggy-road-one-trip-in-a-turn
  title: One trip in a Turn
  move: {ruleset: hf4, action: drive-buggy-road, facts: {rider: crew, has_buggy: true, drives: 1}}
  expect: {verdict: illegal, cites: [H9b]}
