- id: hf2-event-which-roll-gives-which-event
  title: Which roll gives which event is on the end page
  move: {ruleset: hf2, action: event, facts: {event: glitch, table_disputed: true}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-enforce-policy-politys-color-on-end-page
  title: A polity's color is on the end page
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, color_disputed: true}}
  expect: {verdict: undecidable, cites: ['14.4']}
- id: hf2-free-market-named-politys-value-on-end
  title: A named polity's value is on the end page
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, politics: capitalism, stated_price: 5}}
  expect: {verdict: undecidable, cites: [14.4A]}
- id: hf2-free-market-players-chart-settles-value
  title: The player's chart settles the value
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, politics: capitalism, chart_price: 6, stated_price: 5}}
  expect: {verdict: illegal, cites: [14.4A], figures: {price: 6}}
- id: hf2-free-market-unnamed-politys-value-asked
  title: An unnamed polity's value is asked
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, stated_price: 5}}
  expect: {verdict: needs-facts, cites: [14.4A], asks: chart_price}
- id: hf2-claim-future-later-stars-are-on-end
  title: Later stars are on the end page
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, colonists_in_space: 5, stated_vp: 10}}
  expect: {verdict: undecidable, cites: [22.0A]}
- id: hf2-starship-event-event-row-on-map
  title: The Event Row is on the map
  move: {ruleset: hf2, action: starship-event, with: [interstellar], facts: {event: meteoroid, table_disputed: true}}
  expect: {verdict: undecidable, cites: [24.7B]}
- id: hf2-move-starship-speeds-are-on-speed-track
  title: Speeds are on the Speed Track
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 3, base_thrust: 3, track_disputed: true}}
  expect: {verdict: undecidable, cites: [24.6B]}
- id: hf2-launch-starship-oort-speed-on-speed-track
  title: The Oort speed is on the Speed Track
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: oort, stated_speed: 1}}
  expect: {verdict: undecidable, cites: [24.1D]}
- id: hf2-launch-starship-neptune-starts-at-rest
  title: Neptune starts at rest
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: neptune, stated_speed: 1}}
  expect: {verdict: illegal, cites: [24.1D]}
- id: hf2-brake-pilots-second-kind-brake-open
  title: A pilot's second kind of brake is open
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: beam-core, mass_class: lighter, mass_burned: 10, pilot_braked: true}}
  expect: {verdict: undecidable, cites: [24.3D]}
