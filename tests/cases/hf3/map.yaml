# Model-written from the rulebook.
- id: hf3-adjacent-through
  title: Skulls and Lander Burns do not count
  move: {ruleset: hf3, action: check-adjacency, facts: {between: [crash-hazard, lander-burn]}}
  expect: {verdict: legal, cites: [B1], says: adjacent to itself}
- id: hf3-adjacent-blocked
  title: A parachute does
  move: {ruleset: hf3, action: check-adjacency, facts: {between: [lander-burn, aerobrake]}}
  expect: {verdict: illegal, cites: [B1, B22]}
- id: hf3-adjacent-road
  title: A buggy road rules it out
  move: {ruleset: hf3, action: check-adjacency, facts: {between: [lander-burn], buggy_road: true}}
  expect: {verdict: illegal, cites: [B1]}
- id: hf3-adjacent-itself
  title: A space is adjacent to itself
  move: {ruleset: hf3, action: check-adjacency, facts: {same_space: true}}
  expect: {verdict: legal, cites: [B1]}
- id: hf3-adjacent-elevator
  title: An elevator's ends share their neighbors
  move: {ruleset: hf3, action: check-adjacency, facts: {between: [], space_elevator: true}}
  expect: {verdict: legal, cites: [M2.3, Q1.10]}
- id: hf3-map-game-end
  title: The map's game end is misprinted
  move: {ruleset: hf3, action: follow-map, facts: {marking: map-game-end}}
  expect: {verdict: illegal, cites: [O3], says: two more events}
- id: hf3-map-placard
  title: The placard is right
  move: {ruleset: hf3, action: follow-map, facts: {marking: placard}}
  expect: {verdict: legal, cites: [O3, Q1], says: placard is right}
- id: hf3-map-signpost
  title: A signpost binds nobody
  move: {ruleset: hf3, action: follow-map, facts: {marking: signpost}}
  expect: {verdict: illegal, cites: [Q1.7]}
- id: hf3-map-rabbithole
  title: The rabbithole is a picture
  move: {ruleset: hf3, action: follow-map, facts: {marking: rabbithole}}
  expect: {verdict: illegal, cites: [Q1.9]}
- id: hf3-map-text
  title: Labels are flavor
  move: {ruleset: hf3, action: follow-map, facts: {marking: map-text}}
  expect: {verdict: illegal, cites: [Q1.12]}
